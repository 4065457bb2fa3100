package org.ripplescope.ui.entry;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Pin;
import org.ripplescope.ui.controller.PinController;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Pins;

/** One pin: a small picture of it, its words, and the buttons that move and remove it. */
final class PinCard extends HBox {
  private static final Duration TYPING_PAUSE = Duration.millis(600);
  private static final double PICTURE_WIDTH = 190;
  private static final double PICTURE_HEIGHT = 140;

  private final PinController pins;
  private final Label title = Controls.label(say("pins.own-text"), Styles.TEXT_BOLD);
  private final TextField heading = Controls.styled(new TextField(), "pin-heading");
  private final TextArea text = Controls.styled(new TextArea(), "pin-text");
  private final Spinner<Integer> rows;
  private final Button up;
  private final Button down;
  private final PauseTransition pause = new PauseTransition(TYPING_PAUSE);
  private Entry report;
  private Pin pin;
  private int place;
  private boolean unsaved;

  PinCard(PinController pins, Entry firstReport, Pin first) {
    this.pins = pins;
    report = firstReport;
    pin = first;
    Controls.styled(this, "question-card", "pin");
    up =
        Controls.styled(
            Controls.iconButton(
                say("pins.up"), Feather.ARROW_UP, () -> pins.move(report, pin, place - 1)),
            "pin-up");
    down =
        Controls.iconButton(
            say("pins.down"), Feather.ARROW_DOWN, () -> pins.move(report, pin, place + 1));
    Button remove =
        Controls.styled(
            Controls.iconButton(
                say("pins.remove"), Feather.TRASH_2, () -> pins.remove(report, pin)),
            "pin-remove");
    Pin.Copy copy = first.copy();
    int whole = copy == null ? 0 : copy.rows();
    rows = new Spinner<>(Math.min(1, whole), Math.min(whole, Pins.MOST_ROWS), first.rows());
    rows.setAccessibleText(say("pins.rows", whole));
    HBox top = Controls.row(title, Controls.spacer());
    if (whole > 0) {
      top.getChildren().addAll(Controls.label(rows.getAccessibleText(), "field-label"), rows);
    }
    top.getChildren().addAll(up, down, remove);

    StackPane picture =
        new StackPane(Controls.icon(copy == null ? Feather.TYPE : Feather.LIST, "large"));
    picture.setMinWidth(PICTURE_WIDTH);
    if (copy != null) {
      pins.preview(
          copy,
          preview -> {
            title.setText(preview.title());
            preview.picture().map(PinCard::thumbnail).ifPresent(picture.getChildren()::setAll);
          });
    }
    getChildren()
        .addAll(
            picture,
            Controls.grow(
                new VBox(6, top, prompted(heading, "pins.heading"), prompted(text, "pins.text"))));
    text.setWrapText(true);
    text.setPrefRowCount(3);
    // Tab leaves the text, as it does every other control.
    text.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
            text.requestFocusTraversal(
                key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            key.consume();
          }
        });
    fill();
    for (ObservableValue<?> field :
        List.of(heading.textProperty(), text.textProperty(), rows.valueProperty())) {
      field.subscribe(
          (_, _) -> {
            unsaved = true;
            pause.playFromStart();
          });
    }
    pause.setOnFinished(_ -> save());
    focusWithinProperty().subscribe(this::save);
    sceneProperty().subscribe(this::save);
  }

  /** Takes the pin as the project has it, unless the user is ahead of that. */
  void show(Entry latestReport, Pin latest, int at, int places) {
    boolean changed = !latest.equals(pin);
    report = latestReport;
    pin = latest;
    place = at;
    up.setDisable(at == 1);
    down.setDisable(at == places);
    if (changed && !unsaved) {
      fill();
    }
  }

  private void fill() {
    if (!heading.getText().strip().equals(pin.heading())) {
      heading.setText(pin.heading());
    }
    if (!text.getText().equals(pin.text())) {
      text.setText(pin.text());
    }
    rows.getValueFactory().setValue(pin.rows());
    unsaved = false;
  }

  private void save() {
    if (unsaved) {
      unsaved = false;
      String typedHeading = heading.getText();
      String typedText = text.getText();
      int shown = rows.getValue();
      pins.revise(report, pin, old -> old.withWords(typedHeading, typedText).withRows(shown));
    }
  }

  private static Node prompted(TextInputControl field, String key) {
    field.setPromptText(say(key));
    field.setAccessibleText(field.getPromptText());
    return field;
  }

  private static Node thumbnail(Image image) {
    ImageView view = new ImageView(image);
    view.setPreserveRatio(true);
    view.setFitWidth(PICTURE_WIDTH);
    view.setFitHeight(PICTURE_HEIGHT);
    return view;
  }
}
