package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content.StoredFigure;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.PanelStyles;
import org.ripplescope.render.style.Preset;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Figures of several panels, which a project keeps as entries of their own. */
public final class Combinations {
  /** The name of the whole figure among the items of its entry. */
  public static final String WHOLE = "figure";

  /**
   * A figure that is to be a panel.
   *
   * @param figure with its style, and as {@link Styling#dressed} leaves it
   * @param source the name of the entry that it comes from
   * @param datasets those behind that entry
   */
  public record Pick(Figure figure, String source, List<Origin.Input> datasets) {
    public static Pick of(Figure figure, Entry source) {
      if (source.content() instanceof StoredFigure whole && whole.chart() == null) {
        for (StoredFigure.Part part : whole.panels()) {
          if (part.name().equals(figure.name())) {
            return new Pick(figure, part.source(), part.datasets());
          }
        }
      }
      return new Pick(figure, source.name(), source.datasets());
    }

    /** Small multiples join a figure one by one. */
    public Stream<Pick> apart() {
      return figure.plot() instanceof Panels panels && panels.kind() == Panels.Kind.MULTIPLES
          ? PanelStyles.of(figure).stream()
              .map(
                  panel ->
                      figure
                          .named(panel.name(), panel.title(), Message.NONE)
                          .withPlot(panel.plot())
                          .withStyle(panel.style()))
              .map(panel -> new Pick(panel, source, datasets))
          : Stream.of(this);
    }
  }

  private Combinations() {}

  /** Every figure of an entry in its stored style; of a combined figure, its panels. */
  public static List<Pick> picks(Project project, Entry entry) {
    Report report = Entries.report(project, entry);
    Styling styling = new Styling(report.tables());
    return report.figures().stream()
        .filter(figure -> !(Panels.typical(figure.plot()) instanceof Panels))
        .flatMap(
            figure ->
                Pick.of(styling.dressed(Figures.stored(entry, figure, styling)), entry).apart())
        .toList();
  }

  /**
   * Stores these as the panels of a combined figure, as one step that can be undone.
   *
   * @param existing the figure whose panels they replace; null makes a new one called {@code name}
   * @param style settings to change in the style of the whole
   */
  public static Entry save(
      Project project,
      @Nullable Entry existing,
      String name,
      List<Pick> chosen,
      Map<String, String> style) {
    List<Pick> picks = chosen.stream().flatMap(Pick::apart).toList();
    if (existing != null && !existing.isCombined()) {
      throw InputException.of("panels.error.not-combined", existing.name());
    }
    if (picks.isEmpty() || picks.size() > Panels.MOST) {
      throw InputException.of("panels.error.count", Panels.MOST, picks.size());
    }
    if (picks.stream().anyMatch(pick -> pick.figure().plot() instanceof Panels)) {
      throw InputException.of("panels.error.nested");
    }
    return project.change(
        Message.of("panels.change", name),
        edit -> {
          Map<String, String> before;
          if (existing == null) {
            edit.state().checkFree(name);
            before = firstStyle(picks.getFirst().figure());
          } else {
            before = Entries.current(edit, existing).style(WHOLE);
          }
          Styling styling = new Styling(List.of());
          Figure whole =
              styling.withStored(whole(picks.stream().map(Pick::figure).toList()), before);
          Map<String, Map<String, String>> styles = new HashMap<>();
          styles.put(
              WHOLE,
              Styling.toStore(
                  existing == null ? Map.of() : before, style, styling.with(whole, style)));
          List<StoredFigure.Part> parts = new ArrayList<>();
          for (Pick pick : picks) {
            Figure figure = pick.figure();
            String free = figure.name();
            for (int n = 2; styles.containsKey(free); n++) {
              free = figure.name() + "-" + n;
            }
            // The plot has its sizes and colours already, and their tables stay behind.
            styles.put(
                free,
                StyleSettings.without(
                        figure, List.of(StyleSettings.SIZE_BY, StyleSettings.COLOUR_BY))
                    .style());
            parts.add(
                new StoredFigure.Part(
                    free, edit.put(figure.withStyle(Map.of())), pick.source(), pick.datasets()));
          }
          StoredFigure content = new StoredFigure(parts, null);
          Entry entry =
              existing == null ? edit.add(name, content) : Entries.current(edit, existing);
          return edit.replace(
              new Entry(entry.id(), entry.name(), entry.created(), content, styles));
        });
  }

  /** The whole figure, then each panel by itself. */
  static Report report(Project project, Entry entry) {
    List<Figure> panels = new ArrayList<>();
    for (StoredFigure.Part part : entry.as(StoredFigure.class).panels()) {
      Figure kept = project.read(part.file(), Figure.class, entry.name());
      if (!entry.isCombined()) {
        return Report.of(kept);
      }
      Message from = Message.of("panels.from", Panels.letter(panels.size()), part.source());
      panels.add(kept.named(part.name(), kept.title(), from));
    }
    return Report.of(Stream.concat(Stream.of(whole(panels)), panels.stream()).toArray(Item[]::new));
  }

  private static Figure whole(List<Figure> panels) {
    return new Figure(WHOLE, Message.of("panels.whole"), Message.NONE, new Panels(panels));
  }

  /** Two columns wide, in the font and palette of the first panel. */
  private static Map<String, String> firstStyle(Figure first) {
    Map<String, String> style =
        StyleSettings.only(
            first.style(),
            List.of(StyleSettings.FONT, StyleSettings.PALETTE, StyleSettings.SHOW_TITLE));
    style.put(StyleSettings.SIZE.name(), Names.of(Preset.TWO_COLUMN));
    return style;
  }
}
