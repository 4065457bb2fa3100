package org.ripplescope.render.page;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jfree.chart.util.ShapeUtils;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.style.Hatch;
import org.ripplescope.render.style.SeriesLook;
import org.ripplescope.render.style.Style;
import org.ripplescope.task.Message;

/** The keys of a figure, laid out in rows within a given room. What does not fit is counted. */
public final class Legend {
  private static final double ROW = 1.25;
  private static final double TEXT = 0.95;
  private static final double BETWEEN = 1.1;

  /** An entry with a marker, a line, or both; {@code hatch} is the marker's pattern. */
  public record Key(
      Message label, Color colour, @Nullable Shape marker, @Nullable Stroke line, int hatch) {
    public Key(Message label, Color colour, @Nullable Shape marker, @Nullable Stroke line) {
      this(label, colour, marker, line, 0);
    }

    public Key labelled(Message other) {
      return new Key(other, colour, marker, line, hatch);
    }
  }

  /**
   * A key with its lines of text, and its place; {@code sign} is the room for its marker and line.
   */
  private record Placed(Key key, List<TextRenderer> lines, double left, double sign, double top) {}

  private final Style style;
  private final List<Placed> placed = new ArrayList<>();
  private double width;
  private double height;

  /** Lays the keys out side by side, or one under another if {@code stacked}. */
  private Legend(List<Key> keys, Style style, double room, boolean stacked) {
    this.style = style;
    boolean anyLine = keys.stream().anyMatch(key -> key.line() != null);
    double left = 0;
    double top = 0;
    for (Key key : keys) {
      double sign = style.em((stacked ? anyLine : key.line() != null) ? 2.2 : 1.1);
      List<TextRenderer> lines =
          style.text(key.label().format(), TEXT).lines(room - sign - style.em(0.35), 2);
      double wide =
          sign + style.em(0.35) + lines.stream().mapToDouble(TextRenderer::width).max().orElse(0);
      if (stacked || left + wide > room) {
        left = 0;
        top = height;
      }
      placed.add(new Placed(key, lines, left, sign, top));
      width = Math.max(width, left + wide);
      height = Math.max(height, top + style.em(ROW * lines.size()));
      left += wide + style.em(BETWEEN);
    }
  }

  /** The keys that have a label, as many as fit in {@code width} by {@code height}. */
  public static Legend of(
      List<Key> keys, Style style, double width, double height, boolean stacked) {
    SeriesLook look = style.series();
    List<Key> named =
        keys.stream()
            .sorted(Comparator.comparingInt(key -> look.place(key.label())))
            .map(key -> key.labelled(look.name(key.label())))
            .filter(key -> !key.label().format().isBlank())
            .toList();
    for (int shown = named.size(); shown > 0; shown -= 1 + shown / 10) {
      List<Key> kept = new ArrayList<>(named.subList(0, shown));
      if (shown < named.size()) {
        kept.add(new Key(Message.of("render.more", named.size() - shown), Color.GRAY, null, null));
      }
      Legend legend = new Legend(kept, style, width, stacked);
      if (legend.height <= height) {
        return legend;
      }
    }
    return new Legend(List.of(), style, width, stacked);
  }

  double width() {
    return width;
  }

  public double height() {
    return height;
  }

  void draw(Graphics2D g, double left, double top) {
    for (Placed entry : placed) {
      Key key = entry.key();
      double start = left + entry.left();
      double middle = top + entry.top() + style.em(ROW / 2);
      g.setPaint(key.colour());
      if (key.line() != null) {
        g.setStroke(key.line());
        g.draw(new Line2D.Double(start, middle, start + entry.sign(), middle));
      }
      if (key.marker() != null) {
        Hatch.fill(
            g,
            ShapeUtils.createTranslatedShape(key.marker(), start + entry.sign() / 2, middle),
            key.colour(),
            key.hatch(),
            style);
      }
      g.setPaint(style.theme().ink());
      double text = start + entry.sign() + style.em(0.35);
      for (int line = 0; line < entry.lines().size(); line++) {
        entry.lines().get(line).draw(g, text, middle + style.em(ROW * line));
      }
    }
  }
}
