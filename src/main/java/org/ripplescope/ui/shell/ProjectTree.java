package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.task.Message;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.Navigator;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.entry.AnalysisPages;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.model.Workspace;

/** The left side: everything in the project, by kind. */
final class ProjectTree extends VBox {
  private final TreeView<Object> tree = new TreeView<>(new TreeItem<>());
  private final Navigator navigator;
  private final EntryController entries;

  ProjectTree(ProjectContext context, Runnable chooseFiles) {
    navigator = context.navigator();
    entries = new EntryController(context);
    Workspace workspace = context.workspace();
    getStyleClass().add("project-tree");
    tree.setShowRoot(false);
    tree.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    tree.setCellFactory(_ -> new Cell());
    tree.setAccessibleText(workspace.project().name());
    tree.addEventFilter(KeyEvent.KEY_PRESSED, this::type);
    ContextMenu menu = new ContextMenu();
    tree.setOnContextMenuRequested(
        request ->
            selected()
                .ifPresent(
                    entry -> {
                      menu.getItems().setAll(entries.menu(entry));
                      menu.show(getScene().getWindow(), request.getScreenX(), request.getScreenY());
                    }));
    Label name = Controls.label(workspace.project().name(), Styles.TEXT_BOLD);
    Button add = Controls.iconButton(say("window.menu.import"), Feather.PLUS, chooseFiles);
    getChildren()
        .addAll(
            Controls.styled(Controls.row(name, Controls.spacer(), add), "panel-header"),
            Controls.grow(tree));
    FrameScheduler.fill(this);
    workspace.manifest().subscribe(this::fill);
    navigator.current().subscribe(this::select);
    // The contents of a page arrive after it, and take half of the room.
    heightProperty().subscribe(this::reveal);
  }

  static Ikon icon(Entry entry) {
    return switch (entry.content()) {
      case Content.StoredDataset _ -> Feather.DATABASE;
      case Content.StoredReference _ -> Feather.LIST;
      case Content.StoredRun run -> AnalysisPages.icon(run.origin().analysis());
      case Content.StoredComparison _ -> Feather.BAR_CHART_2;
      case Content.StoredPins _ -> Feather.BOOKMARK;
      case Content.StoredFigure figure ->
          figure.chart() == null ? Feather.COLUMNS : Feather.TRENDING_UP;
    };
  }

  private void type(KeyEvent key) {
    selected()
        .ifPresent(
            entry -> {
              switch (key.getCode()) {
                case ENTER -> navigator.open(entry);
                case DELETE -> entries.delete(entry);
                case F2 -> entries.rename(entry);
                default -> {
                  return;
                }
              }
              key.consume();
            });
  }

  private void fill(Manifest manifest) {
    tree.getRoot().getChildren().clear();
    group("window.tree.datasets", manifest.ofKind(Content.StoredDataset.class));

    group("window.tree.runs", manifest.ofKind(Content.StoredRun.class));
    group("window.tree.comparisons", manifest.ofKind(Content.StoredComparison.class));
    group("panels.tree", manifest.ofKind(Content.StoredFigure.class));
    group("pins.tree", manifest.ofKind(Content.StoredPins.class));
    group("window.tree.tables", manifest.ofKind(Content.StoredReference.class));
    select(navigator.current().get());
  }

  private void group(String key, List<Entry> members) {
    if (!members.isEmpty()) {
      TreeItem<Object> group = new TreeItem<>(Message.of(key));
      members.forEach(entry -> group.getChildren().add(new TreeItem<>(entry)));
      group.setExpanded(true);
      tree.getRoot().getChildren().add(group);
    }
  }

  private void select(Optional<Entry> entry) {
    tree.getSelectionModel().clearSelection();
    tree.getRoot().getChildren().stream()
        .flatMap(group -> group.getChildren().stream())
        .filter(item -> entry.filter(item.getValue()::equals).isPresent())
        .forEach(tree.getSelectionModel()::select);
    reveal();
  }

  private void reveal() {
    int row = tree.getSelectionModel().getSelectedIndex();
    if (row >= 0 && tree.getScene() != null) {

      Focus.afterLayout(
          tree.getScene(),
          () -> {
            if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
              rows.scrollTo(row);
            }
          });
    }
  }

  private Optional<Entry> selected() {
    TreeItem<Object> item = tree.getSelectionModel().getSelectedItem();
    return item != null && item.getValue() instanceof Entry entry
        ? Optional.of(entry)
        : Optional.empty();
  }

  private final class Cell extends TreeCell<Object> {
    private static final PseudoClass GROUP = PseudoClass.getPseudoClass("group");
    private static final double INDENT = 26;

    Cell() {
      setPrefWidth(0);
      setOnMouseEntered(
          _ ->
              setTooltip(
                  getItem() instanceof Entry entry
                      ? Controls.tooltip(
                          Stream.of(
                                  EntryController.title(entry),
                                  entry.name(),
                                  EntryController.details(entry))
                              .distinct()
                              .collect(Collectors.joining("\n")))
                      : null));
      setOnMouseClicked(
          event -> {
            if (event.getButton() == MouseButton.PRIMARY && getItem() instanceof Entry entry) {
              navigator.open(entry);
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Object item, boolean empty) {
      super.updateItem(item, empty);
      pseudoClassStateChanged(GROUP, item instanceof Message);
      setAccessibleText(null);
      setId(item instanceof Entry entry ? "entry-" + entry.name() : null);
      if (item instanceof Entry entry && entry.content() instanceof Content.Result) {
        VBox words =
            new VBox(
                Controls.label(EntryController.title(entry)),
                Controls.label(EntryController.details(entry), "details"));
        words.setMinWidth(0);
        HBox row = Controls.row(Controls.icon(icon(entry)), words);
        row.prefWidthProperty().bind(widthProperty().subtract(INDENT));
        setText("");
        setGraphic(row);
        setAccessibleText(EntryController.title(entry));
      } else if (item instanceof Entry entry) {
        setText(entry.name());
        setGraphic(Controls.icon(icon(entry)));

      } else {
        setText(item instanceof Message title ? title.format() : "");
        setGraphic(null);
      }
    }
  }
}
