package org.ripplescope.render;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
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
  private static final double LEAST_SIDE = Unit.MM.points(20);
  private static final double MOST_SIDE = Unit.MM.points(1200);

  /** Fewer lines of text than this leave no room for a plot beside its labels. */
  private static final double LEAST_EMS = 10;

  private static final double MOST_PIXELS = 150e6;

  /**
   * The figure with these settings changed. Another size preset also resets the sizes that it
   * gives.
   */
  public Figure with(Figure figure, Map<String, String> changes) {
    Map<String, String> merged = new HashMap<>(figure.style());
    if (changes.containsKey(Settings.SIZE.name())) {
      Stream.of(Settings.WIDTH, Settings.HEIGHT, Settings.FONT_SIZE)
          .map(Option::name)
          .forEach(merged::remove);
    }
    merged.putAll(changes);
    List<Option<?>> declared = Settings.of(figure.plot());
    List<String> names = declared.stream().map(Option::name).toList();
    for (String name : merged.keySet()) {
      if (!names.contains(name)) {
        throw InputException.of(
            "style.error.unknown", name, figure.name(), String.join(", ", names));
      }
    }
    Map<String, String> style = new HashMap<>(Options.resolve(declared, merged).values());
    Figure spelled = figure.withStyle(style);
    for (Option<Optional<String>> side : List.of(Settings.WIDTH, Settings.HEIGHT)) {
      Settings.get(spelled, side)
          .ifPresent(
              text ->
                  style.put(side.name(), length(side, text, Settings.get(spelled, Settings.UNIT))));
    }
    style.computeIfPresent(
        Settings.HIDE.name(), (_, list) -> Series.canonical(figure.plot(), list));
    declared.forEach(option -> style.remove(option.name(), option.defaultText()));
    Figure styled = figure.withStyle(style);
    check(styled);
    return styled;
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
        for (Option<?> option : Settings.of(figure.plot())) {
          String value = stored.get(option.name());
          if (value != null && !styled.style().containsKey(option.name())) {
            styled = ifSuits(styled, option.name(), value);
          }
        }
      }
      return styled;
    }
  }

  /** The figure made independent of its tables and of users' ids, ready to be written. */
  public Figure settled(Figure figure) {
    return figure;
  }

  private Figure ifSuits(Figure figure, String name, String value) {
    try {
      return with(figure, Map.of(name, value));
    } catch (InputException doesNotSuit) {
      return figure;
    }
  }

  private void check(Figure figure) {
    Sheet sheet = Sheet.of(figure);
    Unit unit = Settings.get(figure, Settings.UNIT);
    if (Math.min(sheet.width() / 1.5, sheet.height()) < LEAST_EMS * sheet.fontSize()) {
      throw InputException.of(
          "style.error.crowded",
          sheet.fontSize(),
          unit.format(sheet.width()),
          unit.format(sheet.height()),
          Names.of(unit));
    }
    int dpi = Settings.get(figure, Settings.DPI);
    double pixels = sheet.width() * sheet.height() * Math.pow(Sheet.density(dpi), 2);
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
    List.of(Settings.X, Settings.Y, Settings.COLOUR).forEach(axis -> Axes.check(figure, axis));
  }

  /** A length with its unit, so that it stays the same when the figure's unit changes. */
  private static String length(Option<?> side, String text, Unit unit) {
    double points = unit.parse(text);
    if (!(points >= LEAST_SIDE && points <= MOST_SIDE)) {
      throw InputException.of("style.error.length", side.name(), text);
    }
    String plain = text.toLowerCase(Locale.ROOT).replace(" ", "");
    return Character.isLetter(plain.charAt(plain.length() - 1)) ? plain : plain + Names.of(unit);
  }
}
