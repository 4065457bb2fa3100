package org.ripplescope.workbench;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Edit;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The styles of a project's figures. A figure that comes from here carries its style, so whatever
 * writes it, in any format, writes it as the window shows it.
 */
public final class Figures {
  private Figures() {}

  /** All that the entry has to show, with its figures in their stored styles. */
  public static Report report(Project project, Entry entry) {
    return styled(entry, Entries.report(project, entry));
  }

  /**
   * A report about the entry, stored or made on demand, with its figures in their stored styles.
   */
  public static Report styled(Entry entry, Report report) {
    return report.withItems(styled(entry, report, report.items(), Map.of()));
  }

  /**
   * Some items of such a report, with {@code overrides} on top of the stored styles. Among several
   * figures, each takes the overrides that apply to its kind.
   */
  public static List<Item> styled(
      Entry entry, Report report, List<Item> items, Map<String, String> overrides) {
    Styling styling = new Styling(report.tables());
    Map<String, Figure> restyled =
        restyled(entry, styling, new Report(List.of(), List.of(), items).figures(), overrides);
    return items.stream()
        .map(
            item ->
                restyled.containsKey(item.name())
                    ? styling.settled(restyled.get(item.name()))
                    : item)
        .toList();
  }

  /**
   * Some figures by name, with {@code changes} on top of their stored styles, each where it
   * applies.
   */
  public static Map<String, Figure> restyled(
      Entry entry, Styling styling, List<Figure> figures, Map<String, String> changes) {
    if (!changes.isEmpty() && figures.isEmpty()) {
      throw InputException.of("style.error.no-figure");
    }
    Set<String> applying =
        figures.stream().flatMap(figure -> names(figure).stream()).collect(Collectors.toSet());
    Map<String, Figure> restyled = new LinkedHashMap<>();
    for (Figure figure : figures) {
      Map<String, String> own = new HashMap<>(changes);
      // One that applies to no figure stays, and so is refused.
      own.keySet().removeIf(name -> applying.contains(name) && !names(figure).contains(name));
      Figure stored = stored(entry, figure, styling);
      restyled.put(figure.name(), own.isEmpty() ? stored : styling.with(stored, own));
    }
    return restyled;
  }

  /** The styles that give every figure of the report the look of {@code model}. */
  public static Map<String, Map<String, String>> withLookOf(
      Figure model, Entry entry, Report report) {
    Styling styling = new Styling(report.tables());
    return report.figures().stream()
        .collect(
            Collectors.toMap(
                Figure::name,
                figure ->
                    Styling.toStore(
                        StyleSettings.taking(
                            entry.style(figure.name()), StyleSettings.LOOK, Map.of()),
                        Map.of(),
                        styling.withLookOf(model, stored(entry, figure, styling)))));
  }

  /** The styles that these figures have once a saved one is applied to them. */
  public static Map<String, Map<String, String>> withSaved(
      Map<String, String> saved, Entry entry, Styling styling, List<Figure> figures) {
    return figures.stream()
        .collect(
            Collectors.toMap(
                Figure::name,
                figure -> styling.withSaved(saved, stored(entry, figure, styling)).style()));
  }

  /** The figure with those of its stored settings that suit it. */
  public static Figure stored(Entry entry, Figure figure, Styling styling) {
    Figure whole =
        figure.plot() instanceof Panels panels && panels.kind() == Panels.Kind.ASSORTED
            ? figure.withPlot(
                new Panels(
                    panels.figures().stream()
                        .map(panel -> styling.settled(stored(entry, panel, styling)))
                        .toList()))
            : figure;
    return styling.withStored(whole, entry.style(figure.name()));
  }

  /** Stores the styles of these figures of an entry, as one step that can be undone. */
  public static Entry store(Project project, Entry entry, Map<String, Map<String, String>> styles) {
    return project.change(
        Message.of("style.change", entry.name()),
        edit -> edit.replace(Entries.current(edit, entry).withStyles(styles)));
  }

  /**
   * The same for how a network is seen. Looking around counts as one step, however long it takes.
   */
  public static Entry storeView(
      Project project, Entry entry, Map<String, Map<String, String>> styles) {
    return project.amend(
        Message.of("style.change-view", entry.name()),
        edit -> edit.replace(Entries.current(edit, entry).withStyles(styles)));
  }

  /**
   * Adds a result whose figures have the styles of their namesakes in the result that it runs
   * again.
   */
  static Entry addResult(Edit edit, Request request, String name, Content.Result result) {
    Map<String, Map<String, String>> styles =
        Optional.ofNullable(request.earlier())
            .flatMap(edit.state()::withId)
            .map(Entry::styles)
            .orElseGet(() -> inherited(edit.state(), result));
    return edit.replace(edit.add(name, result).withStyles(styles));
  }

  /**
   * Where no such result is named, those of the same method on the same data stand in for it, the
   * latest first. Another method's titles and ranges could mislead.
   */
  private static Map<String, Map<String, String>> inherited(
      Manifest manifest, Content.Result result) {
    Map<String, Map<String, String>> styles = new HashMap<>();
    manifest.ofKind(result.getClass()).stream()
        .filter(earlier -> question(earlier.as(Content.Result.class)).equals(question(result)))
        .forEach(earlier -> styles.putAll(earlier.styles()));
    return styles;
  }

  private static List<String> question(Content.Result result) {
    Origin origin = result.origin();
    String method = result instanceof Content.StoredRun run ? run.method() : "";
    return Stream.concat(
            Stream.of(origin.analysis(), method), origin.datasets().stream().map(Origin.Input::id))
        .toList();
  }

  private static List<String> names(Figure figure) {
    return StyleSettings.of(figure.plot()).stream().map(Option::name).toList();
  }
}
