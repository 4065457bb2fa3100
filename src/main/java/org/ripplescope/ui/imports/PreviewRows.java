package org.ripplescope.ui.imports;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Preview;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;

/** The first rows of a table, under headings in which each column's role is chosen. */
final class PreviewRows extends TableView<List<String>> {
  private static final int LONGEST_CELL = 200;

  private final Preview preview;

  /** {@code change} takes a change to the table's own options. */
  PreviewRows(Preview preview, Consumer<UnaryOperator<ImportOptions>> change) {
    this.preview = preview;
    Controls.styled(this, Styles.DENSE, Styles.STRIPED, "import-rows");
    setAccessibleText(preview.name());
    setPlaceholder(new Label());
    // With rows of one height, only the columns in sight get cells.
    setFixedCellSize(30);
    List<Role> roles = new ArrayList<>(preview.kind().roles());
    roles.addAll(List.of(Role.FURTHER, Role.IGNORE));
    FrameScheduler.add(
        this,
        preview.columns(),
        shown -> {
          ComboBox<Role> role = Choices.of(roles, shown.role(), each -> each.label().format());
          Choices.onChosen(role, each -> change.accept(own -> withRole(own, shown, each)));
          getColumns().add(column(getColumns().size(), shown, role));
          layout();
        });
    getItems().setAll(preview.rows());
  }

  private TableColumn<List<String>, String> column(
      int index, Preview.Column shown, ComboBox<Role> role) {
    boolean used = shown.role() != Role.FURTHER && shown.role() != Role.IGNORE;
    TableColumn<List<String>, String> column = new TableColumn<>();
    Controls.styled(role, Styles.SMALL, used ? "import-used" : "import-unused");
    role.setId("role-" + (index + 1));
    role.setAccessibleText(shown.name());
    Controls.explained(role, Controls.say("imports.role.help"));
    role.setMaxWidth(Double.MAX_VALUE);
    role.focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (focused && !role.isHover()) {
                scrollToColumn(column);
              }
            });
    column.setGraphic(
        Controls.styled(
            new VBox(Controls.label(shown.name(), Styles.TEXT_BOLD), role), "import-heading"));
    column.setCellValueFactory(
        row -> {
          String cell = row.getValue().get(index);
          return new ReadOnlyStringWrapper(
              cell.substring(0, Math.min(cell.length(), LONGEST_CELL)).replaceAll("\\s+", " "));
        });
    column.setPrefWidth(shown.role() == Role.TEXT ? 240 : used ? 168 : 136);
    column.setSortable(false);
    column.setReorderable(false);
    return column;
  }

  /** Also fixes the kind, which would otherwise be guessed anew from the changed columns. */
  private ImportOptions withRole(ImportOptions own, Preview.Column changed, Role role) {
    ImportOptions kept = own.as(preview.kind());
    if (preview.columns().getFirst().name().equals("column1")) {
      // Without a header nothing is guessed once one role is given, so the others are stated too.
      for (Preview.Column column : preview.columns()) {
        kept = kept.withColumn(column.role(), column.name());
      }
    }
    return kept.withColumn(role, changed.name());
  }
}
