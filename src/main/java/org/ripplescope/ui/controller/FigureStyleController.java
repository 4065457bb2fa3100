package org.ripplescope.ui.controller;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Entry;
import org.ripplescope.render.Styling;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.ui.figure.FigureEditor;
import org.ripplescope.ui.figure.FigureHost;
import org.ripplescope.ui.figure.StylePanel;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Combinations.Pick;
import org.ripplescope.workbench.Figures;

/**
 * The controller for the figures on an entry's page: it stores their styles, and opens their panel.
 */
public final class FigureStyleController implements FigureHost {
  private final ProjectContext context;
  private final ExportController exports;
  private final BiConsumer<@Nullable Entry, List<Pick>> combiner;
  private final Supplier<Report> report;
  private final ObjectProperty<Entry> entry;
  private final ObjectProperty<@Nullable FigureEditor> edited = new SimpleObjectProperty<>();

  /** Styles that show already but are not stored: not yet, or never in a read-only project. */
  private final Map<String, Map<String, String>> unstored = new HashMap<>();

  private Entry stored;
  private boolean storing;
  private boolean lookingOnly = true;
  private @Nullable FigureEditor primary;
  private @Nullable Node panel;
  private boolean inFront;

  /** Whether the user wants the panel open, so that it goes with them from figure to figure. */
  private boolean styling;

  /** {@code combiner} offers to add panels to a combined figure, or with null to a new one. */
  public FigureStyleController(
      Entry first,
      ExportController exports,
      Supplier<Report> report,
      BiConsumer<@Nullable Entry, List<Pick>> combiner) {
    this.context = exports.context();
    this.exports = exports;
    this.combiner = combiner;
    this.report = report;
    stored = first;
    entry = new SimpleObjectProperty<>(first);
  }

  /** Takes the entry as the project now has it. */
  public void update(Entry latest) {
    stored = latest;
    entry.set(latest.withStyles(unstored));
  }

  /** The panel belongs to the page in front. */
  public void setInFront(boolean front) {
    inFront = front;
    edit(Optional.ofNullable(edited.get()).orElse(primary));
  }

  @Override
  public ObservableValue<Entry> entry() {
    return entry;
  }

  @Override
  public void store(String figure, Map<String, String> style, boolean looking) {
    store(Map.of(figure, style), looking);
  }

  @Override
  public ObservableValue<@Nullable FigureEditor> edited() {
    return edited;
  }

  @Override
  public void toggleStyle(FigureEditor editor) {
    if (editor.equals(edited.get())) {
      stopStyling();
    } else {
      styling = true;
      edit(editor);
      context.navigator().revealSide();
    }
  }

  @Override
  public void shown(FigureEditor editor, boolean onScreen) {
    if (onScreen) {
      primary = editor.isPrimary() ? editor : primary;
      if (editor.isPrimary() || edited.get() == null) {
        edit(editor);
      }
    } else {
      primary = editor.equals(primary) ? null : primary;
      if (editor.equals(edited.get())) {
        edit(primary);
      }
    }
  }

  @Override
  public void combine(Figure figure) {
    if (stored.isCombined()) {
      combiner.accept(stored, List.of());
    } else {
      combiner.accept(null, Pick.of(figure, stored).apart().toList());
    }
  }

  @Override
  public void copy(Figure figure) {
    context.jobs().start(Message.of("style.copying"), exports.copy(figure, "png"), Runnable::run);
  }

  @Override
  public Figure styled(Entry styles, Figure figure, Styling rules) {
    return Figures.stored(styles, figure, rules);
  }

  private void stopStyling() {
    styling = false;
    edit(null);
  }

  /**
   * While the user is styling, the tab stays even with no figure, so that the page does not jump.
   */
  private void edit(@Nullable FigureEditor editor) {
    Node old = panel;
    if (!styling || !inFront) {
      edited.set(null);
      panel = null;

      Optional.ofNullable(old).ifPresent(context.navigator().side()::hideStyle);
    } else if (old == null || !Objects.equals(editor, edited.get())) {
      edited.set(editor);
      panel =
          editor == null
              ? Controls.placeholder(Feather.EDIT_3, say("style.no-figure"))
              : new StylePanel(editor, this::giveToAll, new SavedStyleMenu(context, editor));
      context.navigator().side().showStyle(panel, this::stopStyling);
    }
  }

  private void giveToAll(Figure model) {
    Entry now = entry.get();
    Report all = report.get();
    context
        .jobs()
        .load(
            () -> Figures.withLookOf(model, now, all),
            styles -> {
              store(styles, false);
              context.session().succeed("style.given", styles.size(), now.name());
            });
  }

  private void store(Map<String, Map<String, String>> styles, boolean looking) {
    unstored.putAll(styles);
    lookingOnly &= looking;
    update(stored);
    write();
  }

  /** One write at a time: what changes meanwhile goes into the next. */
  private void write() {
    if (storing || unstored.isEmpty()) {
      return;
    }
    Map<String, Map<String, String>> styles = Map.copyOf(unstored);
    boolean looking = lookingOnly;
    Entry target = stored;

    storing = true;
    lookingOnly = true;
    context.change(
        project ->
            looking
                ? Figures.storeView(project, target, styles)
                : Figures.store(project, target, styles),
        written -> {
          storing = false;
          styles.forEach(unstored::remove);
          update(context.manifest().withId(written.id()).orElse(written));
          write();
        },
        cause -> {
          storing = false;
          // Looking around a read-only project is no fault.
          if (!looking) {
            context.session().fail(cause);
          }
        });
  }
}
