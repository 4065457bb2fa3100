package org.ripplescope.ui.explore;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.ripplescope.report.Report;
import org.ripplescope.ui.kit.Controls;

/** Headline figures that change as the user explores, each with its help below it. */
public final class FactColumn extends VBox {
  public FactColumn() {
    Controls.styled(this, "fact-column");
    setMinSize(0, USE_PREF_SIZE);
  }

  public void show(List<Report.Fact> facts) {
    getChildren().setAll(facts.stream().map(FactColumn::card).toList());
  }

  /** Nothing wraps, so that what stands below does not jump. */
  private static Node card(Report.Fact fact) {
    Label value = Controls.label(fact.value().format(), "fact-value");
    VBox card =
        new VBox(
            Controls.row(
                Controls.label(fact.label().format(), "field-label"), Controls.spacer(), value),
            Controls.label(fact.help().format(), "field-label"));
    // A narrow column cuts the help short.
    return Controls.explained(Controls.styled(card, "fact"), fact.help().format());
  }
}
