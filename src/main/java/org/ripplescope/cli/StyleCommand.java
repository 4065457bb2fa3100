package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Combinations;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.SavedStyles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "style")
final class StyleCommand extends FigureCommand {
  @Parameters(index = "1", paramLabel = "NAME")
  private String name = "";

  @Parameters(index = "2", arity = "0..1", paramLabel = "ITEM")
  private @Nullable String item;

  @Option(names = "--reset")
  private boolean reset;

  @Option(names = "--apply", paramLabel = "STYLE")
  private @Nullable String applied;

  @Option(names = "--save", paramLabel = "STYLE")
  private @Nullable String saved;

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Entry entry = project.manifest().named(name);
    Report report = report(project, entry);
    Styling styling = new Styling(report.tables());
    String chosen =
        item == null && entry.content() instanceof Content.StoredFigure ? Combinations.WHOLE : item;
    List<Figure> figures = chosen == null ? report.figures() : List.of(figure(report, chosen));
    if (figures.isEmpty()) {
      throw InputException.of("style.error.no-figure");
    }
    Map<String, Map<String, String>> styles = new HashMap<>();
    figures.forEach(figure -> styles.put(figure.name(), Map.of()));
    SavedStyles kept = new SavedStyles(Path.of(System.getProperty("user.home")));
    if (saved != null && figures.size() > 1) {
      throw InputException.of(
          "style.error.which",
          figures.stream().map(Figure::name).collect(Collectors.joining(", ")));
    }
    Entry cleared = reset ? entry.withStyles(styles) : entry;
    Entry base =
        applied == null
            ? cleared
            : cleared.withStyles(Figures.withSaved(kept.read(applied), cleared, styling, figures));
    Collection<Figure> styled = Figures.restyled(base, styling, figures, settings).values();
    styled.forEach(
        figure ->
            styles.put(
                figure.name(), Styling.toStore(base.style(figure.name()), settings, figure)));
    if (saved != null) {
      terminal.tell(Message.of("cli.wrote", kept.save(saved, styled.iterator().next())));
    }
    boolean changing = reset || applied != null || !settings.isEmpty();
    if (changing) {
      Figures.store(project, entry, styles);
    }
    for (Figure figure : styled) {
      terminal.print(
          Message.of(
              "cli.pair",
              figure.name(),
              figure.style().isEmpty() ? Message.of("style.default") : pairs(figure.style())));
      Map<String, String> unsuited = new TreeMap<>(styles.get(figure.name()));
      unsuited.keySet().removeAll(figure.style().keySet());
      if (!unsuited.isEmpty()) {
        terminal.tell(Message.of("style.unsuited", pairs(unsuited)));
      }
      if (!changing && saved == null && chosen != null) {
        list(styling.dressed(figure));
      }
    }
  }

  private void list(Figure figure) {
    for (org.ripplescope.option.Option<?> option : StyleSettings.of(figure.plot())) {
      String value = figure.style().getOrDefault(option.name(), option.defaultText());
      Object accepted =
          StyleSettings.SERIES.stream().anyMatch(option::equals)
              ? String.join(", ", Series.ids(figure.plot()))
              : option.domain().describe();
      terminal.print(Message.of("cli.option", option.name(), value, accepted, option.help()));
    }
  }

  private static String pairs(Map<String, String> style) {
    return style.entrySet().stream().map(Object::toString).collect(Collectors.joining("  "));
  }
}
