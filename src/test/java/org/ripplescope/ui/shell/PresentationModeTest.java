package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PresentationModeTest extends WindowFixture {
  @Test
  void enlargesTypeAndRowsAndHidesThePanelsUntilEscape() {
    click("#sample-simulated-cascades");
    click("#item-influence");
    TableView<?> table = (TableView<?>) shown(".table-pane .table-view");
    Labeled cell = (Labeled) shown(".table-cell");
    double type = cell.getFont().getSize();
    double row = table.getFixedCellSize();
    double column = table.getColumns().getFirst().getWidth();

    type(KeyCode.F5);
    await(() -> cell.getFont().getSize() > 1.4 * type);
    assertThat(table.getFixedCellSize()).isGreaterThan(1.4 * row);
    assertThat(table.getColumns().getFirst().getWidth()).isGreaterThan(column);
    assertThat(lookup(".sidebar").query().isVisible()).isFalse();

    type(KeyCode.ESCAPE);
    shown(".project-tree");
    await(() -> table.getFixedCellSize() == row);
  }
}
