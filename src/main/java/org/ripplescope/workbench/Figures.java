package org.ripplescope.workbench;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ripplescope.analysis.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Edit;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.render.Settings;
import org.ripplescope.render.Styling;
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
    return new Report(
        report.facts(), report.notes(), styled(entry, report, report.items(), Map.of()));
  }

  /**
   * Some items of such a report, with {@code overrides} on top of the stored styles. Among several
   * figures, each takes the overrides that apply to its kind.
   */
  public static List<Item> styled(
      Entry entry, Report report, List<Item> items, Map<String, String> overrides) {
    Styling styling = new Styling(report.tables());
    Set<String> unused = new HashSet<>(overrides.keySet());
    items.stream()
        .filter(Figure.class::isInstance)
        .forEach(item -> unused.removeAll(names((Figure) item)));
    if (!overrides.isEmpty() && items.stream().noneMatch(Figure.class::isInstance)) {
      throw InputException.of("style.error.no-figure");
    }
    return items.stream()
        .map(
            item -> {
              if (!(item instanceof Figure figure)) {
                return item;
              }
              Figure stored = stored(entry, figure, styling);
              Map<String, String> own = new HashMap<>(overrides);
              // One that applies to no figure stays, and so is refused.
              own.keySet()
                  .removeIf(name -> !unused.contains(name) && !names(figure).contains(name));
              return styling.settled(own.isEmpty() ? stored : styling.with(stored, own));
            })
        .toList();
  }

  /** The figure with those of its stored settings that suit it. */
  public static Figure stored(Entry entry, Figure figure, Styling styling) {
    Figure whole =
        figure.plot() instanceof Panels panels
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
   * Adds a result. Its figures take the styles of their namesakes in the earlier results of that
   * analysis on that data: those of the same method count most, then the latest.
   */
  static Entry addResult(Edit edit, String name, Content.Result result) {
    Map<String, Map<String, String>> styles = new HashMap<>();
    edit.state().ofKind(result.getClass()).stream()
        .filter(earlier -> question(earlier.as(Content.Result.class)).equals(question(result)))
        .sorted(Comparator.comparing(earlier -> method(earlier.content()).equals(method(result))))
        .forEach(earlier -> styles.putAll(earlier.styles()));
    return edit.replace(edit.add(name, result).withStyles(styles));
  }

  private static List<String> question(Content.Result result) {
    Origin origin = result.origin();
    return Stream.concat(
            Stream.of(origin.analysis()), origin.datasets().stream().map(Origin.Input::id))
        .toList();
  }

  private static String method(Content content) {
    return content instanceof Content.StoredRun run ? run.method() : "";
  }

  private static List<String> names(Figure figure) {
    return Settings.of(figure.plot()).stream().map(Option::name).toList();
  }
}
