package org.ripplescope.ui.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.figure.FigureEditor;
import org.ripplescope.ui.figure.FigureHost;
import org.ripplescope.ui.figure.StylePanel;
import org.ripplescope.ui.kit.ClipboardText;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.workbench.Combinations;
import org.ripplescope.workbench.Figures;

/**
 * The controller for the figures on an entry's page: it stores their styles, and opens their panel.
 */
final class FigureStyleController implements FigureHost {
  private final ProjectView view;
  private final ExportDialogs exports;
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

  private Subscription room = Subscription.EMPTY;

  FigureStyleController(
      ProjectView view, Entry first, ExportDialogs exports, Supplier<Report> report) {
    this.exports = exports;
    this.view = view;
    this.report = report;
    stored = first;
    entry = new SimpleObjectProperty<>(first);
  }

  /** Takes the entry as the project now has it. */
  void update(Entry latest) {
    stored = latest;
    entry.set(latest.withStyles(unstored));
  }

  /** The panel belongs to the page in front. */
  void setInFront(boolean front) {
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
      view.revealSide();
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
    if (stored.content() instanceof Content.StoredFigure) {
      CombineDialog.show(view, stored, List.of());
    } else {
      CombineDialog.show(view, null, List.of(Combinations.Pick.of(figure, stored)));
    }
  }

  @Override
  public void copy(Figure figure) {
    Function<Progress, Pseudonymiser> naming = exports.naming();
    view.session()
        .jobs()
        .start(
            Message.of("style.copying"),
            progress -> ClipboardText.content(naming.apply(progress).item(figure), "png", progress),
            content -> {
              Clipboard.getSystemClipboard().setContent(content);
              view.session().tell(Notice.Level.SUCCESS, Message.of("export.copied"));
            });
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
      room.unsubscribe();
      room = Subscription.EMPTY;
      Optional.ofNullable(old).ifPresent(view.side()::hideStyle);
    } else if (old == null || !Objects.equals(editor, edited.get())) {
      edited.set(editor);
      panel =
          editor == null
              ? Controls.placeholder(Feather.EDIT_3, Controls.say("style.no-figure"))
              : new StylePanel(editor, this::giveToAll);
      view.side().showStyle(panel, this::stopStyling);
      room = old == null ? view.makeRoom() : room;
    }
  }

  private void giveToAll(Figure model) {
    Entry now = entry.get();
    Report all = report.get();
    view.session()
        .jobs()
        .load(
            () -> Figures.withLookOf(model, now, all),
            styles -> {
              store(styles, false);
              view.session()
                  .tell(Notice.Level.SUCCESS, Message.of("style.given", styles.size(), now.name()));
            });
  }

  private void store(Map<String, Map<String, String>> styles, boolean looking) {
    unstored.putAll(styles);
    lookingOnly &= looking;
    update(stored);
    write();
  }

  /** One write at a time, so that they reach the disk in order. */
  private void write() {
    if (storing || unstored.isEmpty()) {
      return;
    }
    Map<String, Map<String, String>> styles = Map.copyOf(unstored);
    boolean looking = lookingOnly;
    Entry target = stored;
    Project project = view.workspace().project();
    storing = true;
    lookingOnly = true;
    Function<Progress, Entry> work =
        view.workspace()
            .changing(
                _ ->
                    looking
                        ? Figures.storeView(project, target, styles)
                        : Figures.store(project, target, styles));
    view.session()
        .jobs()
        .load(
            () -> work.apply(Progress.NONE),
            written -> {
              storing = false;
              styles.forEach(unstored::remove);
              update(view.workspace().manifest().get().withId(written.id()).orElse(written));
              write();
            },
            cause -> {
              storing = false;
              // Looking around a read-only project is no fault.
              if (!looking) {
                view.session().tell(Notice.Level.ERROR, cause);
              }
            });
  }
}
