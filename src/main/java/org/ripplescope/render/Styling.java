package org.ripplescope.render;

import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.render.font.Typeface;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.network.NetworkStyle;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.render.style.Axes;
import org.ripplescope.render.style.LengthUnit;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.UserMatrix;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Column;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Names;

/**
 * Gives figures their styles. Settings that the user gives now are refused with a message if they
 * do not suit the figure; stored ones, which may have been made for an earlier run, are left out.
 *
 * @param tables those of the figure's report, whose columns can size and colour a network
 */
public record Styling(List<Table> tables) {
  private static final double LEAST_SIDE = LengthUnit.MM.points(20);
  private static final double MOST_SIDE = LengthUnit.MM.points(1200);

  /** Fewer lines of text than this leave no room for a plot beside its labels. */
  private static final double LEAST_EMS = 7;

  private static final double MOST_PIXELS = 100e6;

  /**
   * The figure with these settings changed. Another preset resets the sizes that it gives, and
   * other node colours reset what was said about the groups.
   */
  public Figure with(Figure figure, Map<String, String> changes) {
    Map<String, String> merged = untouched(figure.style(), changes);
    merged.putAll(changes);
    for (StyleSettings.AxisSettings which : List.of(StyleSettings.X, StyleSettings.Y)) {
      Axis axis = Axes.styled(figure.withStyle(Map.of()), which);
      for (Option<?> bound : List.of(which.min(), which.max())) {
        // The ends of an axis of dates are typed as dates, and stored as seconds.
        merged.computeIfPresent(
            bound.name(),
            (_, text) ->
                axis.clock() == null || text.strip().matches("(?i)auto|0|-\\d+|\\d{9,}(\\.\\d+)?")
                    ? text
                    : Column.Numbers.exact(Axes.read(axis, text)));
      }
    }
    Figure dressed = dressed(figure.withStyle(merged));
    List<Option<?>> declared = StyleSettings.of(dressed.plot());
    List<String> names = declared.stream().map(Option::name).toList();
    for (String name : merged.keySet()) {
      if (!names.contains(name)) {
        throw InputException.of(
            "style.error.unknown", name, figure.name(), String.join(", ", names));
      }
    }
    Map<String, String> style = new HashMap<>(Options.resolve(declared, merged).values());
    Figure spelled = figure.withStyle(style);
    for (Option<Optional<String>> side : List.of(StyleSettings.WIDTH, StyleSettings.HEIGHT)) {
      StyleSettings.get(spelled, side)
          .ifPresent(
              text ->
                  style.put(
                      side.name(),
                      length(side, text, StyleSettings.get(spelled, StyleSettings.UNIT))));
    }
    for (Option<String> setting : StyleSettings.SERIES) {
      style.computeIfPresent(
          setting.name(), (_, list) -> Series.canonical(dressed.plot(), setting, list));
    }
    style.computeIfPresent(
        StyleSettings.ANNOTATIONS.name(), (_, _) -> Annotations.reworded(spelled, label -> label));
    StyleSettings.get(spelled, StyleSettings.FONT)
        .ifPresent(font -> style.put(StyleSettings.FONT.name(), family(font)));
    declared.forEach(option -> style.remove(option.name(), option.defaultText()));
    check(dressed.withStyle(style));
    return figure.withStyle(style);
  }

  /**
   * What to store once {@code changes} have made {@code changed} of a figure. The stored settings
   * that were left out stay, since they may suit another computer or a later run.
   */
  public static Map<String, String> toStore(
      Map<String, String> stored, Map<String, String> changes, Figure changed) {
    Map<String, String> style = untouched(stored, changes);
    style.putAll(changed.style());
    return style;
  }

  /** The settings that these changes neither give nor reset. */
  private static Map<String, String> untouched(
      Map<String, String> style, Map<String, String> changes) {
    Map<String, String> rest = new HashMap<>(style);
    rest.keySet().removeAll(changes.keySet());
    if (changes.containsKey(StyleSettings.SIZE.name())) {
      List.of(StyleSettings.WIDTH, StyleSettings.HEIGHT, StyleSettings.FONT_SIZE)
          .forEach(size -> rest.remove(size.name()));
    }
    if (changes.containsKey(StyleSettings.COLOUR_BY.name())) {
      StyleSettings.SERIES.forEach(setting -> rest.remove(setting.name()));
    }
    return rest;
  }

  /** The figure with those of the stored settings that suit it. */
  public Figure withStored(Figure figure, Map<String, String> stored) {
    if (stored.isEmpty()) {
      return figure;
    }
    try {
      return with(figure, stored);
    } catch (InputException someDoNotSuit) {
      Figure styled = figure;
      // Twice, since a setting may need a later one: a narrow figure needs a small font.
      for (int pass = 0; pass < 2; pass++) {
        for (Option<?> option : StyleSettings.of(dressed(styled).plot())) {
          String value = stored.get(option.name());
          if (value != null && !styled.style().containsKey(option.name())) {
            styled = ifSuits(styled, option.name(), value);
          }
        }
      }
      return styled;
    }
  }

  /** The figure with a network's nodes sized and coloured as its style says. */
  public Figure dressed(Figure figure) {
    return NetworkStyle.dressed(figure, tables);
  }

  /** The figure made independent of its tables and of users' ids, ready to be written. */
  public Figure settled(Figure figure) {
    if (figure.plot() instanceof Heatmap map) {
      return UserMatrix.settled(figure, map);
    }
    if (figure.style().isEmpty() || !(dressed(figure).plot() instanceof Network network)) {
      return figure;
    }
    return NetworkStyle.settled(figure.withPlot(network), new NetworkScene(network));
  }

  /** The figure with the size, font and colours of another, where they suit it. */
  public Figure withLookOf(Figure model, Figure figure) {
    return withStored(
        figure.withStyle(Map.of()),
        StyleSettings.taking(figure.style(), StyleSettings.LOOK, model.style()));
  }

  /**
   * The figure with a saved style in place of those of its settings that one can hold, where it
   * suits.
   */
  public Figure withSaved(Map<String, String> saved, Figure figure) {
    Map<String, String> fitting = StyleSettings.only(saved, StyleSettings.PORTABLE);
    StyleSettings.SERIES.forEach(setting -> fitting.remove(setting.name()));
    fitting.putAll(Series.fitting(saved, dressed(figure).plot()));
    return withStored(
        figure.withStyle(Map.of()),
        StyleSettings.taking(figure.style(), StyleSettings.PORTABLE, fitting));
  }

  private static String family(String font) {
    return Fonts.named(font)
        .map(Typeface::family)
        .orElseThrow(
            () -> InputException.of("style.error.font", font, String.join(", ", Fonts.families())));
  }

  private Figure ifSuits(Figure figure, String name, String value) {
    try {
      return with(figure, Map.of(name, value));
    } catch (InputException doesNotSuit) {
      return figure;
    }
  }

  private void check(Figure figure) {
    PageSize sheet = Renderer.size(figure);
    LengthUnit unit = StyleSettings.get(figure, StyleSettings.UNIT);
    Style style = Style.print(figure, sheet.fontSize());
    Rectangle2D inside = Page.inside(sheet.width(), sheet.height(), style);
    List<Rectangle2D> cells =
        figure.plot() instanceof Panels panels
            ? PanelsPainter.cells(figure, panels, style, inside)
            : List.of(inside);
    if (cells.stream()
        .anyMatch(cell -> Math.min(cell.getWidth() / 2, cell.getHeight()) < style.em(LEAST_EMS))) {
      throw InputException.of(
          "style.error.crowded",
          sheet.fontSize(),
          unit.format(sheet.width()),
          unit.format(sheet.height()),
          Names.of(unit));
    }
    int dpi = StyleSettings.get(figure, StyleSettings.DPI);
    double pixels = sheet.width() * sheet.height() * Math.pow(PageSize.density(dpi), 2);
    if (pixels > MOST_PIXELS) {
      throw InputException.of(
          "style.error.pixels", dpi, Math.round(pixels / 1e6), MOST_PIXELS / 1e6);
    }
    int series = Series.labels(figure.plot()).size();
    if (series > 0
        && Series.hidden(figure).size() == series
        && !(figure.plot() instanceof Contours)) {
      throw InputException.of("style.error.all-hidden");
    }
    StyleSettings.AXES.forEach(axis -> Axes.check(figure, axis));
    if (figure.plot() instanceof Network network) {
      NetworkStyle.check(figure, network);
    } else if (figure.plot() instanceof Heatmap map) {
      UserMatrix.check(figure, map);
    }
  }

  /** A length with its unit, so that it stays the same when the figure's unit changes. */
  private static String length(Option<?> side, String text, LengthUnit unit) {
    double points = unit.parse(text);
    if (!(points >= LEAST_SIDE && points <= MOST_SIDE)) {
      throw InputException.of("style.error.length", side.name(), text);
    }
    String plain = text.toLowerCase(Locale.ROOT).replace(" ", "");
    return Character.isLetter(plain.charAt(plain.length() - 1)) ? plain : plain + Names.of(unit);
  }
}
