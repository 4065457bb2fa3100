package org.ripplescope.render.chart;

import java.awt.Color;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Column;
import org.ripplescope.report.Heatmap;
import org.ripplescope.task.Message;

/** Draws a coloured matrix with its colour bar. */
public final class HeatmapPainter implements HitMap {
  /** A matrix with more cells is an image, also in a vector file. */
  private static final int MOST_SHAPES = 10_000;

  private static final int SHADES = 256;

  private final Heatmap map;
  private final Page page;
  private final int columns;
  private final int rows;
  private final Scale colour;
  private final List<Color> ramp;
  private final PlotArea panel;

  private HeatmapPainter(Heatmap map, Page page) {
    this.map = map;
    this.page = page;
    columns = map.columns().size();
    rows = map.rows().size();
    colour = Scale.covering(map.colour(), positions(map), 0);
    Style style = page.style;
    ramp =
        IntStream.range(0, SHADES).mapToObj(s -> style.scheme().shade(s / (SHADES - 1.0))).toList();
    ChartAxis bar = ChartAxis.numbers(map.colour().label(), colour, style, false);
    Rectangle2D free = page.free();
    double longest = 0.3 * Math.min(free.getWidth(), 1.2 * free.getHeight());
    double width = free.getWidth() - style.em(6.5) - bar.labelWidth(free.getHeight());
    // Each side's labels take room from the other, so the rows are sized a second time.
    CellNames up = names(map.rows(), false, free.getHeight(), longest);
    CellNames across =
        names(
            map.columns(),
            true,
            width - up.axis().labelWidth(free.getHeight()) - style.em(1.5),
            longest);
    double height =
        free.getHeight()
            - across.axis().findMaximumTickLabelHeight(List.of(), page.g, free, false)
            - style.em(3.6);
    up = names(map.rows(), false, height, longest);
    paintNote(Math.max(up.stride(), across.stride()));
    panel = Plots.draw(page, across.axis(), up.axis(), bar, ramp, false);
  }

  public static HitMap paint(Heatmap map, Page page) {
    if (positions(map).allMatch(Double::isNaN)) {
      return page.nothing();
    }
    HeatmapPainter painter = new HeatmapPainter(map, page);
    if (map.values().size() > MOST_SHAPES) {
      painter.paintImage();
    } else {
      painter.paintShapes();
      painter.paintValues();
    }
    painter.selfPairs().forEach(painter::cross);
    return painter;
  }

  /** The height, in font sizes, of a plot that names every row, if they are not too many. */
  public static double height(Heatmap map) {
    int named =
        map.rows() instanceof Heatmap.Categories side && side.size() <= 60 ? side.size() : 0;
    return 11 + Math.max(5, Math.min(1.05 * named, 12 + 0.5 * named));
  }

  @Override
  public Optional<Spot> at(double x, double y) {
    if (!panel.area().contains(x, y)) {
      return Optional.empty();
    }
    int column = index(panel.across(), panel.positionAcross(x), columns);
    int row = index(panel.up(), panel.positionUp(y), rows);
    String user = user(map.rows(), row);
    return Optional.of(
        Spot.over(
            cells(column, row, 1, 1),
            user.isEmpty() ? user(map.columns(), column) : user,
            describe(map.rows(), panel.up().scale(), row),
            describe(map.columns(), panel.across().scale(), column),
            map.values().has(row * columns + column)
                ? Spot.reading(map.colour().label(), value(column, row))
                : Message.NONE));
  }

  @Override
  public List<Spot> of(String user) {
    return Stream.concat(
            IntStream.range(0, rows)
                .filter(row -> user(map.rows(), row).equals(user))
                .mapToObj(row -> Spot.over(cells(0, row, columns, 1), user)),
            IntStream.range(0, columns)
                .filter(column -> user(map.columns(), column).equals(user))
                .mapToObj(column -> Spot.over(cells(column, 0, 1, rows), user)))
        .toList();
  }

  private static DoubleStream positions(Heatmap map) {
    return map.values().stream().map(value -> Scale.position(map.colour(), value));
  }

  private CellNames names(Heatmap.Side side, boolean horizontal, double length, double longest) {
    Style style = page.style;
    return switch (side) {
      case Heatmap.Categories named ->
          horizontal
              ? CellNames.columns(named, style, length, longest)
              : CellNames.rows(named, style, length, longest);
      case Heatmap.Bins(Axis axis, int _) ->
          new CellNames(
              ChartAxis.numbers(
                  axis.label(), Scale.covering(axis, DoubleStream.empty(), 0), style, horizontal),
              1);
    };
  }

  /** Says below the plot what a reader could not tell from it. */
  private void paintNote(int stride) {
    List<String> notes = new ArrayList<>();
    if (selfPairs().findAny().isPresent()) {
      notes.add(Message.of("render.same-user").format());
    }
    if (stride > 1) {
      notes.add(Message.of("render.some-names", stride).format());
    }
    if (!notes.isEmpty()) {
      Rectangle2D free = page.free();
      TextRenderer note = page.style.text(String.join(" ", notes), 0.8).within(free.getWidth());
      page.g.setPaint(page.style.theme().muted());
      note.draw(page.g, free.getX(), free.getMaxY() - page.style.em(0.5));
      page.take(0, 0, page.style.em(1.2));
    }
  }

  /** The blank cells whose row and column are one user. */
  private IntStream selfPairs() {
    return IntStream.range(0, map.pairsUsers() ? rows * columns : 0)
        .filter(cell -> !map.values().has(cell))
        .filter(
            cell -> user(map.rows(), cell / columns).equals(user(map.columns(), cell % columns)));
  }

  private void cross(int cell) {
    Rectangle2D box = cells(cell % columns, cell / columns, 1, 1);
    double arm = Math.min(page.style.em(0.25), 0.3 * Math.min(box.getWidth(), box.getHeight()));
    double x = box.getCenterX();
    double y = box.getCenterY();
    page.g.setPaint(page.style.theme().background());
    page.g.fill(box);
    page.g.setPaint(page.style.theme().muted());
    page.g.setStroke(page.style.line(0.07));
    page.g.draw(new Line2D.Double(x - arm, y - arm, x + arm, y + arm));
    page.g.draw(new Line2D.Double(x - arm, y + arm, x + arm, y - arm));
  }

  private double value(int column, int row) {
    return map.values().get(row * columns + column);
  }

  /** An index into the ramp; -1 for a blank cell. */
  private int shade(int column, int row) {
    double fraction = colour.fraction(Scale.position(map.colour(), value(column, row)));
    return Double.isNaN(fraction) ? -1 : Math.clamp((long) (fraction * SHADES), 0, SHADES - 1);
  }

  private Rectangle2D cells(int column, int row, int wide, int high) {
    Scale across = panel.across().scale();
    Scale up = panel.up().scale();
    return panel.box(
        across.positionAt((double) column / columns),
        up.positionAt((double) row / rows),
        across.positionAt((double) (column + wide) / columns),
        up.positionAt((double) (row + high) / rows));
  }

  private void paintShapes() {
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (shade(column, row) >= 0) {
          // A cell runs on under later ones, since viewers show a seam between shapes that touch.
          Rectangle2D cell = cells(column, row, 1, 1);
          double lap = 0.7;
          double right = column + 1 < columns && shade(column + 1, row) >= 0 ? lap : 0;
          double onward = row + 1 < rows && shade(column, row + 1) >= 0 ? lap : 0;
          double top = cell.getY() - (panel.up().isInverted() ? 0 : onward);
          cell.setRect(cell.getX(), top, cell.getWidth() + right, cell.getHeight() + onward);
          page.g.setPaint(ramp.get(shade(column, row)));
          page.g.fill(cell);
        }
      }
    }
  }

  /** Writes the values in the cells, if every one of them fits. */
  private void paintValues() {
    Rectangle2D first = cells(0, 0, 1, 1);
    if (map.rows() instanceof Heatmap.Bins || first.getHeight() < page.style.em(1.4)) {
      return;
    }
    List<TextRenderer> texts =
        map.values().stream().mapToObj(value -> page.style.text(brief(value), 0.8)).toList();
    if (texts.stream().anyMatch(text -> text.width() > first.getWidth() - page.style.em(0.6))) {
      return;
    }
    for (int i = 0; i < texts.size(); i++) {
      int shade = shade(i % columns, i / columns);
      Rectangle2D cell = cells(i % columns, i / columns, 1, 1);
      page.g.setPaint(shade < 0 ? page.style.theme().muted() : Palette.inkOn(ramp.get(shade)));
      texts.get(i).draw(page.g, cell.getCenterX() - texts.get(i).width() / 2, cell.getCenterY());
    }
  }

  private static String brief(double value) {
    return Math.abs(value) < 10 && Math.abs(value) >= 1e-6 && value != Math.rint(value)
        ? new BigDecimal(value, new MathContext(2)).toPlainString()
        : Column.Numbers.readable(value);
  }

  private void paintImage() {
    // Several pixels to a cell keep its edges sharp in viewers that smooth images.
    int wide = Math.ceilDiv(800, columns);
    int high = Math.ceilDiv(800, rows);
    BufferedImage image =
        new BufferedImage(columns * wide, rows * high, BufferedImage.TYPE_INT_RGB);
    int[] pixels = Page.pixels(image);
    int blank = page.style.theme().background().getRGB();
    for (int row = 0; row < rows; row++) {
      int top = (panel.up().isInverted() ? row : rows - 1 - row) * high;
      for (int column = 0; column < columns; column++) {
        int shade = shade(column, row);
        for (int line = top; line < top + high; line++) {
          int from = (line * columns + column) * wide;
          Arrays.fill(pixels, from, from + wide, shade < 0 ? blank : ramp.get(shade).getRGB());
        }
      }
    }
    Rectangle2D area = panel.area();
    AffineTransform place = AffineTransform.getTranslateInstance(area.getX(), area.getY());
    place.scale(area.getWidth() / image.getWidth(), area.getHeight() / image.getHeight());
    page.g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    page.g.drawImage(image, place, null);
  }

  private static int index(ChartAxis ruler, double position, int count) {
    return Math.clamp((long) (ruler.scale().fraction(position) * count), 0, count - 1);
  }

  private static String user(Heatmap.Side side, int index) {
    return side instanceof Heatmap.Categories categories ? categories.users().get(index) : "";
  }

  private static Message describe(Heatmap.Side side, Scale scale, int index) {
    return switch (side) {
      case Heatmap.Categories c -> Spot.reading(c.label(), c.names().shown(index));
      case Heatmap.Bins bins ->
          Message.of(
              "render.range",
              bins.axis().label(),
              Column.Numbers.readable(scale.value(scale.positionAt((double) index / bins.size()))),
              Column.Numbers.readable(scale.value(scale.positionAt((index + 1.0) / bins.size()))));
    };
  }
}
