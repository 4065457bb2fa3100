package org.ripplescope.render.page;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.StyleSettings.AxisSettings;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A figure being drawn. The title, the legend and the colour bar each take their part of it. */
public final class Page {
  private static final double MARGIN = 0.7;

  public final Graphics2D g;
  public final Style style;
  public final Progress progress;

  private final @Nullable BufferedImage image;
  private final Rectangle2D free;
  private Figure figure = new Figure("", Message.NONE, Message.NONE, new Panels(List.of()));

  /** The keys of a legend that stands inside the plot, and so is drawn after it. */
  private List<Legend.Key> cornerKeys = List.of();

  private @Nullable List<Legend.Key> sharedKeys;
  private final Map<AxisSettings, Axis> scales = new HashMap<>();
  private Coordinates coordinates;

  private Page(
      Graphics2D g,
      @Nullable BufferedImage image,
      Style style,
      Rectangle2D free,
      Progress progress) {
    this.g = g;
    this.image = image;
    this.style = style;
    this.free = free;
    this.progress = progress;
    coordinates = new Coordinates.Fractions(free.getBounds2D());
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
  }

  /** A figure's sheet as vector graphics. */
  public static Page vector(Graphics2D g, Figure figure, PageSize sheet, Progress progress) {
    Style style = Style.print(figure, sheet.fontSize());
    g.setPaint(style.theme().background());
    g.fill(new Rectangle2D.Double(0, 0, sheet.width(), sheet.height()));
    return new Page(g, null, style, inside(sheet.width(), sheet.height(), style), progress);
  }

  /**
   * A figure's sheet on an image of int pixels, {@code density} of them to a point.
   *
   * @param opaque false leaves the background clear, for drawing over something else
   */
  public static Page printed(
      BufferedImage image,
      double density,
      Figure figure,
      PageSize sheet,
      boolean opaque,
      Progress progress) {
    Style style = Style.print(figure, sheet.fontSize());
    return new Page(
        cleared(image, density, style, opaque),
        image,
        style,
        inside(sheet.width(), sheet.height(), style),
        progress);
  }

  /** A page that fills such an image, whatever its shape. */
  public static Page on(BufferedImage image, double density, Style style, boolean opaque) {
    Rectangle2D free = inside(image.getWidth() / density, image.getHeight() / density, style);
    return new Page(cleared(image, density, style, opaque), image, style, free, Progress.NONE);
  }

  private static Graphics2D cleared(
      BufferedImage image, double density, Style style, boolean opaque) {
    Arrays.fill(pixels(image), opaque ? style.theme().background().getRGB() : 0);
    Graphics2D g = image.createGraphics();
    g.scale(density, density);
    return g;
  }

  /** What the margins leave of a page of this size. */
  public static Rectangle2D inside(double width, double height, Style style) {
    double margin = style.em(MARGIN);
    return new Rectangle2D.Double(margin, margin, width - 2 * margin, height - 2 * margin);
  }

  /** A page for one panel. */
  public Page part(Rectangle2D area, Style own) {
    return new Page(g, image, own, area, progress);
  }

  /** The image's own array, row by row. */
  public static int[] pixels(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  public Optional<BufferedImage> image() {
    return Optional.ofNullable(image);
  }

  /** The part that nothing has taken yet. */
  public Rectangle2D free() {
    return new Rectangle2D.Double(
        free.getX(), free.getY(), Math.max(1, free.getWidth()), Math.max(1, free.getHeight()));
  }

  /** Starts on a figure by drawing its title, after the letter that it has as a panel. */
  public void begin(Figure drawn, String letter) {
    progress.checkCancelled();
    figure = drawn;
    g.setPaint(style.theme().ink());
    FigureHeading heading = FigureHeading.of(drawn, letter, style, free().getWidth());
    heading.draw(g, free.getX(), free.getY());
    take(0, heading.height(), 0);
  }

  /** Those of the plot that has been drawn; fractions of the page if it has no axes. */
  public Coordinates coordinates() {
    return coordinates;
  }

  public void setCoordinates(Coordinates drawn) {
    coordinates = drawn;
  }

  /** The range of each numeric axis and colour scale that has been drawn. */
  public Map<AxisSettings, Axis> scales() {
    return scales;
  }

  /** The figure that is being drawn. */
  public Figure figure() {
    return figure;
  }

  /** Draws the entries that have a label where the figure's style puts them. */
  public void legend(List<Legend.Key> keys) {
    if (sharedKeys != null) {
      sharedKeys.addAll(keys);
    } else {
      reserveLegend(keys).accept(keys);
    }
  }

  /** Takes the room for a legend like this one, and gives what draws the real one there. */
  public Consumer<List<Legend.Key>> reserveLegend(List<Legend.Key> like) {
    Rectangle2D room = free();
    StyleSettings.Place place = StyleSettings.get(figure, StyleSettings.LEGEND);
    return switch (place) {
      case TOP, BOTTOM -> {
        double height =
            Legend.of(like, style, room.getWidth(), 0.45 * room.getHeight(), false).height();
        double taken = height > 0 ? height + style.em(0.4) : 0;
        boolean above = place == StyleSettings.Place.TOP;
        take(0, above ? taken : 0, above ? 0 : taken);
        yield keys -> {
          Legend legend = Legend.of(keys, style, room.getWidth(), height, false);
          legend.draw(
              g,
              room.getCenterX() - legend.width() / 2,
              above ? room.getY() : room.getMaxY() - legend.height());
        };
      }
      case RIGHT -> {
        double width =
            Legend.of(like, style, 0.4 * room.getWidth(), room.getHeight(), true).width();
        take(width + style.em(0.4), 0, 0);
        yield keys ->
            Legend.of(keys, style, 0.4 * room.getWidth(), room.getHeight(), true)
                .draw(g, room.getMaxX() - width, room.getY());
      }
      case TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT -> keys -> cornerKeys = keys;
      case NONE -> _ -> {};
    };
  }

  /** Makes a panel hand its keys to a legend that it shares with others, and draw none. */
  public void shareLegend(List<Legend.Key> keys) {
    sharedKeys = keys;
  }

  /** What a legend inside this plot area covers; empty if there is none. */
  public Rectangle2D cornerBox(Rectangle2D area) {
    Legend legend = cornerLegend(area);
    if (legend.height() == 0) {
      return new Rectangle2D.Double();
    }
    StyleSettings.Place place = StyleSettings.get(figure, StyleSettings.LEGEND);
    double gap = style.em(0.3);
    double width = legend.width() + 2 * gap;
    double height = legend.height() + 2 * gap;
    boolean left =
        place == StyleSettings.Place.TOP_LEFT || place == StyleSettings.Place.BOTTOM_LEFT;
    boolean top = place == StyleSettings.Place.TOP_LEFT || place == StyleSettings.Place.TOP_RIGHT;
    return new Rectangle2D.Double(
        left ? area.getX() + gap : area.getMaxX() - gap - width,
        top ? area.getY() + gap : area.getMaxY() - gap - height,
        width,
        height);
  }

  /** Draws that legend, over a finished plot. */
  public void finish(Rectangle2D area) {
    Rectangle2D box = cornerBox(area);
    if (!box.isEmpty()) {
      g.setPaint(Palette.translucent(style.theme().background(), 0.85));
      g.fill(box);
      g.setPaint(style.theme().muted());
      g.setStroke(style.line(0.07));
      g.draw(box);
      cornerLegend(area).draw(g, box.getX() + style.em(0.3), box.getY() + style.em(0.3));
    }
  }

  private Legend cornerLegend(Rectangle2D area) {
    return Legend.of(
        cornerKeys, style, 0.7 * area.getWidth(), area.getHeight() - style.em(1.2), true);
  }

  /** Says that there is nothing to draw, in place of a plot. */
  public HitMap nothing() {
    TextRenderer text = style.text(Message.of("render.nothing").format(), 1);
    g.setPaint(style.theme().muted());
    text.draw(g, free.getCenterX() - text.width() / 2, free.getCenterY());
    return HitMap.BLANK;
  }

  /** Runs {@code paint} with drawing confined to {@code area}. */
  public void within(Rectangle2D area, Runnable paint) {
    Shape outer = g.getClip();
    g.clip(area);
    paint.run();
    g.setClip(outer);
  }

  /** Gives up strips of the free part. */
  public void take(double right, double top, double bottom) {
    free.setRect(
        free.getX(), free.getY() + top, free.getWidth() - right, free.getHeight() - top - bottom);
  }

  /** Gives up this much on either side of what is free. */
  public void narrow(double margin) {
    free.setRect(free.getX() + margin, free.getY(), free.getWidth() - 2 * margin, free.getHeight());
  }
}
