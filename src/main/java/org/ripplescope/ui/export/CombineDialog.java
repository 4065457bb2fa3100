package org.ripplescope.ui.export;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.report.ItemView;
import org.ripplescope.workbench.Combinations.Pick;

/** Chooses the panels of a combined figure from all the figures of the project, and their order. */
public final class CombineDialog {
  private final ProjectContext context;
  private final EntryController controller;
  private final List<Pick> brought;
  private final ListView<Pick> offered = Controls.named("combine-offered", new ListView<>());
  private final ListView<Pick> chosen = Controls.named("combine-chosen", new ListView<>());
  private final TextField name = Controls.named("combine-name", new TextField());
  private final LatestTaskRunner listing = new LatestTaskRunner();

  /** The figure whose panels are being chosen; empty for a new one. */
  private final ComboBox<Optional<Entry>> target;

  /** The target whose own panels are in the list, so that none is lost by saving too early. */
  private Optional<Entry> loaded = Optional.empty();

  private CombineDialog(ProjectContext context, @Nullable Entry existing, List<Pick> brought) {
    this.context = context;
    this.brought = brought;
    controller = new EntryController(context);
    Manifest manifest = context.manifest();
    List<Optional<Entry>> targets =
        Stream.concat(
                Stream.of(Optional.<Entry>empty()),
                manifest.entries().stream().filter(Entry::isCombined).map(Optional::of))
            .toList();
    target =
        Controls.named(
            "combine-target",
            Choices.of(
                targets,
                Optional.ofNullable(existing).flatMap(entry -> manifest.withId(entry.id())),
                entry -> entry.map(Entry::name).orElse(say("panels.new"))));
    name.setText(manifest.freeName(say("panels.first-name")));
    offered.setPlaceholder(Controls.label(say("window.loading"), Styles.TEXT_MUTED));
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
  public static void show(ProjectContext context, @Nullable Entry existing, List<Pick> brought) {
    new CombineDialog(context, existing, brought).open();
  }

  private void open() {
    Node naming =
        Controls.shownWhen(
            Controls.grow(Controls.field(say("panels.name"), "", name)),
            target.valueProperty().map(Optional::isEmpty));
    Node into =
        Controls.shownWhen(
            Controls.grow(Controls.field(say("panels.into"), "", target)),
            new SimpleBooleanProperty(target.getItems().size() > 1));
    VBox order = Controls.field(say("panels.chosen"), "", chosen);
    order
        .getChildren()
        .add(
            Controls.row(
                Controls.iconButton(say("panels.up"), Feather.ARROW_UP, () -> move(-1)),
                Controls.iconButton(say("panels.down"), Feather.ARROW_DOWN, () -> move(1)),
                Controls.iconButton(say("panels.remove"), Feather.TRASH_2, this::remove)));
    HBox lists = new HBox(12);
    for (VBox column :
        List.of(
            Controls.field(
                say("panels.offered"), say("panels.offered.help"), Controls.grow(offered)),
            order)) {
      column.setPrefWidth(1);
      lists.getChildren().add(Controls.grow(column));
    }
    FormDialog dialog =
        FormDialog.of(
            context.window(),
            "panels",
            Controls.styled(new VBox(Controls.row(into, naming), lists), "form"),
            this::save);
    Controls.styled(dialog.getDialogPane(), "combine-dialog");
    dialog.setOnHiding(_ -> listing.cancel());
    // The figures of the page that the user comes from are the likeliest.
    offer(
        context.manifest().entries().stream()
            .filter(
                entry ->
                    !(entry.isCombined()
                        || entry.content() instanceof Content.StoredPins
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
      offered.setPlaceholder(null);
      return;
    }
    Runnable onward = () -> offer(entries.subList(1, entries.size()));
    listing.submit(
        progress -> {
          List<Pick> picks = controller.figuresOf(entries.getFirst());
          progress.checkCancelled();
          return picks;
        },
        picks -> {
          offered.getItems().addAll(picks);
          onward.run();
        },
        cause -> {
          context.session().fail(cause);
          onward.run();
        });
  }

  private void load(Optional<Entry> entry) {
    chosen.getItems().setAll(brought);
    loaded = Optional.empty();
    entry.ifPresent(
        existing ->
            context
                .jobs()
                .load(
                    () -> controller.figuresOf(existing),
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
    controller.combine(existing, called, List.copyOf(chosen.getItems()), dialog);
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
                  + say(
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
