package org.ripplescope.ui.report;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.ripplescope.report.Report;
import org.ripplescope.ui.kit.AnswerView;
import org.ripplescope.ui.kit.CardGrid;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;

/** A report's words, with whatever belongs among them. */
public final class SummaryPanel {
  private static final double FACT_WIDTH = 170;

  private SummaryPanel() {}

  /** A report's answer, or else its facts; then {@code middle}; then the rest of its words. */
  public static ScrollPane of(Report report, List<Node> middle) {
    List<Node> sections = new ArrayList<>(middle);
    boolean answers = !report.answer().isEmpty();
    if (answers) {
      sections.addFirst(new AnswerView(report.answer()));
    }
    if (!report.facts().isEmpty()) {
      CardGrid facts = new CardGrid(FACT_WIDTH);
      report.facts().forEach(fact -> facts.getChildren().add(Controls.fact(fact)));
      sections.add(answers ? sections.size() : 0, FrameScheduler.fill(facts));
    }
    if (!report.notes().isEmpty()) {
      VBox notes = new VBox(8);
      report.notes().forEach(note -> notes.getChildren().add(Controls.paragraph(note.format())));
      sections.add(Controls.section("window.report.notes", notes));
    }
    VBox page = FrameScheduler.fill(new VBox(sections.toArray(Node[]::new)));
    return Controls.scrolling(Controls.styled(page, "overview", "inner"));
  }
}
