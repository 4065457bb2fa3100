package org.ripplescope.ui.kit;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.task.Message;

/** A result's doubts, its finding, and a tile for each headline number. */
public final class AnswerView extends VBox {
  private static final double TILE_WIDTH = 190;

  public AnswerView(Answer answer) {
    getStyleClass().add("answer");
    for (Message sentence : answer.sentences()) {
      String style = answer.doubts().contains(sentence) ? "doubt" : "finding";
      Label label = Controls.paragraph(sentence.format(), style);
      label.setMaxWidth(Double.MAX_VALUE);
      getChildren().add(label);
    }
    if (!answer.headlines().isEmpty()) {
      CardGrid tiles = new CardGrid(TILE_WIDTH);
      answer.headlines().forEach(headline -> tiles.getChildren().add(tile(headline)));
      getChildren().add(FrameScheduler.fill(tiles));
    }
  }

  private static VBox tile(Headline headline) {
    List<Label> details =
        headline.details().stream()
            .map(line -> Controls.paragraph(line.format(), "fact-detail"))
            .toList();
    if (headline.verdict() == Headline.Verdict.WORSE) {
      details.get(1).getStyleClass().add("worse");
    }
    VBox tile =
        new VBox(
            Controls.paragraph(headline.label().format(), "field-label"),
            Controls.paragraph(headline.value().format(), "fact-value"));
    tile.getChildren().addAll(details);
    tile.setAccessibleText(Controls.say("cli.pair", headline.label(), headline.line()));
    return Controls.readable(Controls.styled(tile, "fact"), headline.help().format());
  }
}
