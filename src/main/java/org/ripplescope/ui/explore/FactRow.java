package org.ripplescope.ui.explore;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ripplescope.report.Report;
import org.ripplescope.ui.kit.Controls;

/** A row of headline figures that change as the user explores. */
public final class FactRow extends HBox {
  private final boolean annotated;

  /** With {@code annotated}, each fact's help is a line below its value rather than a tooltip. */
  public FactRow(boolean annotated) {
    this.annotated = annotated;
    Controls.styled(this, "cards");
    setMinWidth(0);
  }

  public void show(List<Report.Fact> facts) {
    getChildren().setAll(facts.stream().map(this::card).toList());
  }

  private Node card(Report.Fact fact) {
    VBox card = Controls.fact(fact);
    if (annotated) {
      card.getChildren().add(Controls.label(fact.help().format(), "field-label"));
    }
    // One line each, so that the page below does not jump. The value alone decides the width.
    for (Node child : card.getChildren()) {
      Label line = (Label) child;
      line.setWrapText(false);
      if (line.getStyleClass().contains("field-label")) {
        line.setPrefWidth(0);
        line.setMaxWidth(Double.MAX_VALUE);
      }
    }
    card.setMinWidth(0);
    return Controls.grow(card);
  }
}
