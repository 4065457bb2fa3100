package org.ripplescope.ui.imports;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Preview;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.project.Content;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.ImportController;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.FormDialog;

/** Shows how dropped or chosen files will be read, lets the user change it, and imports them. */
public final class ImportDialog {
  private final ImportController controller;
  private final LatestTaskRunner previewing = new LatestTaskRunner();
  private final BorderPane body =
      Controls.styled(new BorderPane(Controls.loading()), "import-body");
  private final ListView<Preview> tables = Controls.styled(new ListView<>(), "import-tables");
  private final TextField name = new TextField();
  private final ComboBox<String> target = new ComboBox<>();
  private final FormDialog dialog;
  private final ProfileControls profiles;
  private ImportOptions options;

  /** A question that only came up beyond the previewed rows. */
  private Optional<Question> late = Optional.empty();

  private ImportDialog(Window owner, ImportController controller) {
    this.controller = controller;
    options = controller.defaultOptions();
    profiles =
        new ProfileControls(
            controller, () -> options, file -> change(all -> all.withProfiles(file)));
    tables.setId("import-tables");
    tables.setAccessibleText(Controls.say("window.contents.tables"));
    tables.setCellFactory(_ -> new TableCell());
    tables.getSelectionModel().selectedItemProperty().subscribe(this::display);
    VBox content = Controls.styled(new VBox(Controls.grow(body), destination()), "form");
    dialog =
        new FormDialog(
            owner,
            Controls.say("imports.title"),
            Controls.say("imports.confirm"),
            Controls.grow(content),
            _ -> submit());
    dialog.getDialogPane().setId("import-dialog");
  }

  public static void show(Window owner, ImportController controller) {
    ImportDialog view = new ImportDialog(owner, controller);
    view.refresh();
    view.dialog.setOnHiding(_ -> view.previewing.cancel());
    view.dialog.showGradually();
  }

  private Node destination() {
    target.setId("import-target");
    target.getItems().add(Controls.say("imports.new"));
    controller
        .session()
        .workspace()
        .get()
        .ifPresent(
            open ->
                open.manifest()
                    .get()
                    .ofKind(Content.StoredDataset.class)
                    .forEach(entry -> target.getItems().add(entry.name())));
    target.getSelectionModel().selectFirst();
    name.setId("import-name");
    name.setPromptText(controller.defaultName());
    name.disableProperty().bind(target.getSelectionModel().selectedIndexProperty().greaterThan(0));
    return Controls.styled(
        Controls.row(
            Controls.field(Controls.say("imports.into"), Controls.say("imports.into.help"), target),
            Controls.field(Controls.say("imports.name"), Controls.say("window.name.help"), name),
            Controls.spacer(),
            profiles),
        "import-fields");
  }

  private void change(UnaryOperator<ImportOptions> change) {
    options = change.apply(options);
    late = Optional.empty();
    refresh();
  }

  private void refresh() {
    ImportOptions asked = options;
    confirm().setDisable(true);
    previewing.submit(
        progress -> Importer.preview(controller.files(), asked, progress),
        previews -> {
          if (asked.equals(options)) {
            list(previews);
          }
        },
        cause -> body.setCenter(Controls.failure(cause)));
  }

  private void list(List<Preview> previews) {
    Scene scene = body.getScene();
    String focused =
        scene == null || scene.getFocusOwner() == null ? null : scene.getFocusOwner().getId();
    Preview before = tables.getSelectionModel().getSelectedItem();
    tables.getSelectionModel().clearSelection();
    tables.getItems().setAll(previews);
    body.setLeft(previews.size() > 1 ? tables : null);

    body.setCenter(Controls.placeholder(Feather.INBOX, Controls.say("imports.nothing")));
    previews.stream()
        .filter(preview -> before == null ? !preview.ready() : preview.name().equals(before.name()))
        .findFirst()
        .or(() -> previews.stream().filter(preview -> preview.kind() != TableKind.SKIP).findFirst())
        .or(() -> previews.stream().findFirst())
        .ifPresent(tables.getSelectionModel()::select);
    confirm().setDisable(previews.isEmpty() || !previews.stream().allMatch(Preview::ready));
    if (scene != null) {
      Focus.intoNew(scene, () -> toFocus(focused));
    }
  }

  /**
   * The preview is built anew at each change. The focus goes to an open question, or back to where
   * it was.
   */
  private Optional<Node> toFocus(@Nullable String id) {
    Node pane = dialog.getDialogPane();
    boolean answered = id == null || id.startsWith("answer");
    return Optional.ofNullable(pane.lookup(".import-open"))
        .or(() -> Optional.ofNullable(answered ? confirm() : pane.lookup("#" + id)));
  }

  private void display(@Nullable Preview preview) {
    if (preview != null) {
      Optional<Question> question =
          preview.question().or(() -> late.filter(asked -> asked.table().equals(preview.name())));
      body.setCenter(new PreviewPane(preview, question, options, alike(preview), this::change));
    }
  }

  /** The other tables with the same columns that have not been told what this one has. */
  private List<String> alike(Preview preview) {
    ImportOptions told = options.own(preview.name()).shareable();
    Function<Preview, List<String>> headers =
        each -> each.columns().stream().map(Preview.Column::name).toList();
    return tables.getItems().stream()
        .filter(_ -> !told.equals(ImportOptions.DEFAULTS))
        .filter(other -> !options.own(other.name()).shareable().equals(told))
        .filter(other -> headers.apply(other).equals(headers.apply(preview)))
        .map(Preview::name)
        .toList();
  }

  private void submit() {

    boolean append = target.getSelectionModel().getSelectedIndex() > 0;
    String dataset = append ? target.getValue() : name.getText().strip();
    controller.start(append, dataset, options, profiles.remembers(), dialog, this::ask);
  }

  private void ask(Question question) {
    late = Optional.of(question);
    tables.getSelectionModel().clearSelection();
    tables.getItems().stream()
        .filter(preview -> preview.name().equals(question.table()))
        .findFirst()
        .ifPresent(tables.getSelectionModel()::select);
  }

  private Node confirm() {
    return dialog.getDialogPane().lookupButton(dialog.getDialogPane().getButtonTypes().getFirst());
  }

  /** A table's name, its kind and whether it needs attention. */
  private static final class TableCell extends ListCell<Preview> {
    @Override
    protected void updateItem(@Nullable Preview preview, boolean empty) {
      super.updateItem(preview, empty);
      setPrefWidth(0);
      if (preview == null || empty) {
        setGraphic(null);
        return;
      }
      Node state =
          !preview.ready()
              ? Controls.icon(Feather.ALERT_CIRCLE, Styles.WARNING)
              : preview.kind() == TableKind.SKIP
                  ? Controls.icon(Feather.MINUS_CIRCLE)
                  : Controls.icon(Feather.CHECK_CIRCLE, Styles.SUCCESS);
      Label kind =
          Controls.label(
              preview.ready() ? preview.kind().label().format() : Controls.say("imports.attention"),
              Styles.TEXT_MUTED,
              Styles.TEXT_SMALL);
      VBox words =
          new VBox(
              1,
              Controls.label(preview.name().substring(preview.name().lastIndexOf('/') + 1)),
              kind);
      words.setMinWidth(0);
      words.setAlignment(Pos.CENTER_LEFT);
      setGraphic(Controls.row(state, words));
    }
  }
}
