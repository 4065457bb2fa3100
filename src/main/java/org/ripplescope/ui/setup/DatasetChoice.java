package org.ripplescope.ui.setup;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import javafx.scene.control.ComboBox;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.ui.model.Workspace;

/**
 * The names of the project's datasets. The choice is followed by id, so that a renamed dataset does
 * not give way to another.
 */
final class DatasetChoice extends ComboBox<String> {
  private final String firstId;
  private final int fallbackRow;
  private List<String> ids = List.of();

  /**
   * Starts on the dataset with {@code firstId} or, without one, as near {@code fallbackRow} as it
   * can.
   */
  DatasetChoice(Workspace workspace, String firstId, int fallbackRow) {
    this.firstId = firstId;
    this.fallbackRow = fallbackRow;
    setPromptText(say("window.setup.no-dataset"));
    getStyleClass().add("dataset");
    workspace.manifest().when(sceneProperty().isNotNull()).subscribe(this::list);
  }

  private void list(Manifest manifest) {
    int row = getSelectionModel().getSelectedIndex();
    String chosen = row >= 0 ? ids.get(row) : firstId;
    List<Entry> entries = manifest.ofKind(Content.StoredDataset.class);
    ids = entries.stream().map(Entry::id).toList();
    getSelectionModel().clearSelection();
    getItems().setAll(entries.stream().map(Entry::name).toList());
    getSelectionModel()
        .select(ids.contains(chosen) ? ids.indexOf(chosen) : Math.min(fallbackRow, ids.size() - 1));
  }
}
