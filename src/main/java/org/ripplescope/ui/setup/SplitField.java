package org.ripplescope.ui.setup;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.evaluation.Split;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;

/** Chooses what to hold out. It yields the same text as {@code --split}. */
public final class SplitField extends VBox {
  private final ComboBox<Way> way = new ComboBox<>(FXCollections.observableArrayList(Way.values()));
  private final TextField folds = new TextField("10");
  private final TextField validFrom = new TextField();
  private final TextField testFrom = new TextField();
  private final TextField column = new TextField();

  private enum Way {
    AUTOMATIC,
    FOLDS,
    TIME,
    COLUMN;

    @Override
    public String toString() {
      return say("window.split." + Names.of(this));
    }
  }

  public SplitField(@Nullable Split initial) {
    getStyleClass().add("form");
    way.setId("split");
    folds.setId("folds");
    way.setValue(Way.AUTOMATIC);
    if (initial instanceof Split.Folds(int count)) {
      way.setValue(Way.FOLDS);
      folds.setText(Integer.toString(count));
    } else if (initial instanceof Split.ByTime(String valid, String test)) {
      way.setValue(Way.TIME);
      validFrom.setText(valid);
      testFrom.setText(test);
    } else if (initial instanceof Split.ByColumn(String name)) {
      way.setValue(Way.COLUMN);
      column.setText(name);
    }
    Stream.of(validFrom, testFrom)
        .forEach(time -> time.setPromptText(say("window.split.time.example")));
    getChildren()
        .addAll(
            Controls.field(say("window.split"), say("window.split.help"), way),
            detail(Way.FOLDS, "window.split.count", folds),
            detail(Way.TIME, "window.split.valid-from", validFrom),
            detail(Way.TIME, "window.split.test-from", testFrom),
            detail(Way.COLUMN, "window.split.name", column));
  }

  /** Null where the choice is left to the analysis. */
  @Nullable Split split() {
    return switch (way.getValue()) {
      case AUTOMATIC -> null;
      case FOLDS -> Split.parse("folds:" + folds.getText());
      case TIME -> Split.parse("time:" + validFrom.getText() + "," + testFrom.getText());
      case COLUMN -> Split.parse("column:" + column.getText());
    };
  }

  private Node detail(Way when, String key, TextField control) {
    return Controls.shownWhen(
        Controls.field(say(key), say(key + ".help"), control), way.valueProperty().isEqualTo(when));
  }
}
