package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.workbench.Combinations;
import org.ripplescope.workbench.Combinations.Pick;

/** Chooses the panels of a combined figure from all the figures of the project, and their order. */
final class CombineDialog {
  private final ProjectView view;
  private final Project project;
  private final List<Pick> brought;
  private final ListView<Pick> offered = Controls.named("combine-offered", new ListView<>());
  private final ListView<Pick> chosen = Controls.named("combine-chosen", new ListView<>());
  private final TextField name = Controls.named("combine-name", new TextField());
  private final LatestTaskRunner listing = new LatestTaskRunner();

  /** The figure whose panels are being chosen; empty for a new one. */
  private final ComboBox<Optional<Entry>> target;

  /** The target whose own panels are in the list, so that none is lost by saving too early. */
  private Optional<Entry> loaded = Optional.empty();

  private CombineDialog(ProjectView view, @Nullable Entry existing, List<Pick> brought) {
    this.view = view;
    this.brought = brought;
    project = view.workspace().project();
    Manifest manifest = view.workspace().manifest().get();
    List<Optional<Entry>> targets =
        Stream.concat(
                Stream.of(Optional.<Entry>empty()),
                manifest.ofKind(Content.StoredFigure.class).stream().map(Optional::of))
            .toList();
    target =
        Controls.named(
            "combine-target",
            Choices.of(
                targets,
                Optional.ofNullable(existing).flatMap(entry -> manifest.withId(entry.id())),
                entry -> entry.map(Entry::name).orElse(Controls.say("panels.new"))));
    name.setText(manifest.freeName(Controls.say("panels.first-name")));
    offered.setPlaceholder(Controls.label(Controls.say("window.loading"), Styles.TEXT_MUTED));
    offered.setCellFactory(_ -> new Line(false));
    chosen.setCellFactory(_ -> new Line(true));
    offered.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.SPACE) {
            add(offered.getSelectionModel().getSelectedItem());
          }
        });
    target.valueProperty().subscribe(this::load);
  }

  /** Opens on a new figure or an {@code existing} one, to which {@code brought} is added. */
  static void show(ProjectView view, @Nullable Entry existing, List<Pick> brought) {
    new CombineDialog(view, existing, brought).open();
  }

  private void open() {
    Node naming =
        Controls.shownWhen(
            Controls.grow(Controls.field(Controls.say("panels.name"), "", name)),
            target.valueProperty().map(Optional::isEmpty));
    Node into =
        Controls.shownWhen(
            Controls.grow(Controls.field(Controls.say("panels.into"), "", target)),
            new SimpleBooleanProperty(target.getItems().size() > 1));
    VBox order = Controls.field(Controls.say("panels.chosen"), "", chosen);
    order
        .getChildren()
        .add(
            Controls.row(
                Controls.iconButton(Controls.say("panels.up"), Feather.ARROW_UP, () -> move(-1)),
                Controls.iconButton(Controls.say("panels.down"), Feather.ARROW_DOWN, () -> move(1)),
                Controls.iconButton(Controls.say("panels.remove"), Feather.TRASH_2, this::remove)));
    HBox lists = new HBox(12);
    for (VBox column :
        List.of(
            Controls.field(
                Controls.say("panels.offered"),
                Controls.say("panels.offered.help"),
                Controls.grow(offered)),
            order)) {
      column.setPrefWidth(1);
      lists.getChildren().add(Controls.grow(column));
    }
    FormDialog dialog =
        new FormDialog(
            view.window(),
            Controls.say("panels.title"),
            Controls.say("panels.confirm"),
            Controls.styled(new VBox(Controls.row(into, naming), lists), "form"),
            this::save);
    Controls.styled(dialog.getDialogPane(), "combine-dialog");
    dialog.setOnHidden(_ -> listing.cancel());
    // The figures of the page that the user comes from are the likeliest.
    offer(
        view.workspace().manifest().get().entries().stream()
            .filter(
                entry ->
                    !(entry.content() instanceof Content.StoredFigure
                        || entry.content() instanceof Content.StoredReference))
            .sorted(
                Comparator.comparing(
                    entry ->
                        brought.stream().noneMatch(pick -> pick.source().equals(entry.name()))))
            .toList());
    dialog.showGradually();
  }

  /** Lists the entries' figures one entry after another, since a large one takes a while. */
  private void offer(List<Entry> entries) {
    if (entries.isEmpty()) {
      return;
    }
    Runnable onward = () -> offer(entries.subList(1, entries.size()));
    listing.submit(
        progress -> {
          List<Pick> picks = Combinations.picks(project, entries.getFirst());
          progress.checkCancelled();
          return picks;
        },
        picks -> {
          offered.getItems().addAll(picks);
          onward.run();
        },
        cause -> {
          view.session().tell(Notice.Level.ERROR, cause);
          onward.run();
        });
  }

  private void load(Optional<Entry> entry) {
    chosen.getItems().setAll(brought);
    loaded = Optional.empty();
    entry.ifPresent(
        existing ->
            view.session()
                .jobs()
                .load(
                    () -> Combinations.picks(project, existing),
                    panels -> {
                      if (entry.equals(target.getValue()) && loaded.isEmpty()) {
                        chosen.getItems().addAll(0, panels);
                        loaded = entry;
                      }
                    }));
  }

  private void add(@Nullable Pick pick) {
    if (pick != null) {
      chosen.getItems().add(pick);
      chosen.getSelectionModel().selectLast();
    }
  }

  private void move(int by) {
    int from = chosen.getSelectionModel().getSelectedIndex();
    if (from >= 0 && from + by >= 0 && from + by < chosen.getItems().size()) {
      Collections.swap(chosen.getItems(), from, from + by);
      chosen.getSelectionModel().select(from + by);
    }
  }

  private void remove() {
    int place = chosen.getSelectionModel().getSelectedIndex();
    if (place >= 0) {
      chosen.getItems().remove(place);
    }
  }

  private void save(FormDialog dialog) {
    if (!loaded.equals(target.getValue())) {
      dialog.refuse(Message.of("window.loading"));
      return;
    }
    Entry existing = loaded.orElse(null);
    String called = existing == null ? name.getText() : existing.name();
    List<Pick> picks = List.copyOf(chosen.getItems());
    view.session()
        .jobs()
        .start(
            Message.of("panels.change", called),
            view.workspace()
                .changing(_ -> Combinations.save(project, existing, called, picks, Map.of())),
            entry -> {
              dialog.close();
              view.pages().open(entry);
            },
            dialog::refuse);
  }

  /** A figure's title with the name of its source. A click on one that is offered adds it. */
  private final class Line extends ListCell<Pick> {
    private final boolean lettered;

    Line(boolean lettered) {
      this.lettered = lettered;
      setPrefWidth(0);
      setOnMouseClicked(click -> add(lettered || click.getClickCount() > 1 ? null : getItem()));
    }

    @Override
    protected boolean isItemChanged(@Nullable Pick before, @Nullable Pick after) {
      // The letter follows the place, and comparing two large networks is slow.
      return true;
    }

    @Override
    protected void updateItem(@Nullable Pick pick, boolean empty) {
      super.updateItem(pick, empty);
      String letter = lettered && !empty ? Panels.letter(getIndex()) + " " : "";
      setText(
          pick == null
              ? ""
              : letter
                  + Controls.say(
                      "panels.line",
                      StyleSettings.title(pick.figure()).format().isBlank()
                          ? pick.figure().title()
                          : StyleSettings.title(pick.figure()),
                      pick.source()));
      setGraphic(
          pick == null
              ? null
              : Controls.icon(lettered ? ItemView.icon(pick.figure()) : Feather.PLUS));
    }
  }
}
