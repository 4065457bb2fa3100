package org.ripplescope.ui.report;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import org.ripplescope.report.Item;
import org.ripplescope.report.Outline;
import org.ripplescope.task.Terms;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** Chooses whose version of an item shows. The choice holds for all items of the report. */
final class SentimentSwitch extends HBox {
  SentimentSwitch(Outline.Line line, StringProperty sentiment) {
    ToggleGroup group = new ToggleGroup();
    List<Item> versions = line.versions();
    for (int v = 0; v < versions.size(); v++) {
      String own = Outline.sentiment(versions.get(v));
      ToggleButton button = new ToggleButton(Terms.word(own).format());
      button.setId("sentiment-" + own);
      button.setToggleGroup(group);
      button.setMinWidth(USE_PREF_SIZE);
      button.setOnAction(_ -> button.setSelected(true));
      button
          .selectedProperty()
          .subscribe(
              (_, chosen) -> {
                if (chosen && !Outline.sentiment(line.under(sentiment.get())).equals(own)) {
                  sentiment.set(own);
                }
              });
      Views.follow(
          this,
          sentiment,
          () -> button.setSelected(Outline.sentiment(line.under(sentiment.get())).equals(own)));
      String place =
          v == 0
              ? Styles.LEFT_PILL
              : v == versions.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
      getChildren().add(Controls.styled(button, place));
    }
  }
}
