package org.ripplescope.ui.report;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/**
 * The page on which a result opens: its words in a column that scrolls by itself, so that the main
 * figure beside it is always whole. For an audience, or in little room, the answer stands on top.
 */
final class GlancePage extends BorderPane {
  private static final double NARROWEST_BESIDE = 720;
  private static final double TOP_SHARE = 0.13;
  private static final double NARROW_TOP_SHARE = 0.25;

  private final ItemView main;
  private final ScrollPane beside;
  private final ScrollPane above;

  GlancePage(Report report, ItemView main, ObservableValue<Boolean> presenting) {
    this.main = main;
    getStyleClass().add("glance");
    setMinSize(0, 0);
    Label caption = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    caption.textProperty().bind(main.lead());
    beside = Controls.styled(SummaryPanel.of(report, List.of(caption)), "glance-words");
    above = Controls.scrolling(brief(report.answer()));
    above.setMinHeight(0);
    setCenter(Controls.styled(main, "lead-figure"));
    Views.follow(this, presenting, () -> arrange(presenting.getValue()));
    layoutBoundsProperty().subscribe((_, _) -> arrange(presenting.getValue()));
  }

  void setItem(Item item) {
    main.setItem(item);
  }

  private void arrange(boolean presenting) {
    boolean stacked = presenting || (getWidth() > 0 && getWidth() < NARROWEST_BESIDE);
    setLeft(stacked ? null : beside);
    setTop(stacked ? above : null);
    if (stacked && getScene() != null) {
      above.applyCss();
      double needed = above.getContent().prefHeight(getWidth()) + 2;
      above.setPrefHeight(
          Math.min(needed, getHeight() * (presenting ? TOP_SHARE : NARROW_TOP_SHARE)));
    }
  }

  /** The doubts, the finding and the first number, as running text. */
  private static Node brief(Answer answer) {
    VBox lines = Controls.styled(new VBox(), "brief");
    for (Message sentence : answer.sentences()) {
      lines
          .getChildren()
          .add(
              Controls.paragraph(
                  sentence.format(), answer.doubts().contains(sentence) ? "doubt" : "finding"));
    }
    answer.headlines().stream()
        .limit(1)
        .forEach(
            headline ->
                lines
                    .getChildren()
                    .add(
                        Controls.paragraph(
                            say("cli.pair", headline.label(), headline.line()), "fact-detail")));
    return lines;
  }
}
