package org.ripplescope.ui.drivers;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.spread.Reach;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;

/** The drivers as chips that a click removes, under a field that takes a typed list. */
final class DriverChips extends VBox {
  private final Users users;

  private final LatestTaskRunner reading = new LatestTaskRunner();
  private final TextField field = new TextField();
  private final HBox footer = Controls.row();
  private final Label problem = Controls.problem();

  /** A list, so that hundreds of drivers are one stop for Tab and only those in sight are built. */
  private final ListView<Chip> chips = Controls.styled(new ListView<>(), "driver-chips");

  private record Chip(int user, String text) {}

  DriverChips(Users users, Consumer<int[]> onAdded, IntConsumer onToggled) {
    this.users = users;

    getStyleClass().add("driver-list");
    field.setId("what-if-add");
    field.setPromptText(say("whatif.add"));
    field.setAccessibleText(say("whatif.add"));
    field.setOnAction(_ -> read(field.getText(), onAdded));
    field.textProperty().subscribe(_ -> complain(""));

    chips.setAccessibleText(say("keys.drivers"));
    chips.setAccessibleHelp(say("keys.drivers.help"));
    chips.setCellFactory(_ -> new ChipCell(onToggled));
    chips.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          Chip chip = chips.getFocusModel().getFocusedItem();
          if (chip != null && Set.of(KeyCode.DELETE, KeyCode.BACK_SPACE).contains(key.getCode())) {
            onToggled.accept(chip.user());
            key.consume();
          }
        });
    getChildren().addAll(field, problem, Controls.grow(chips), footer);
  }

  /** Puts controls below the chips. */
  void offer(Node... controls) {
    footer.getChildren().addAll(controls);
  }

  /** Shows the drivers, each with their gain once {@code steps} has it. */
  void show(Ints drivers, List<Reach.Step> steps) {
    int before = chips.getItems().size();
    int focused = Math.max(0, chips.getFocusModel().getFocusedIndex());
    chips
        .getItems()
        .setAll(
            IntStream.range(0, drivers.size())
                .mapToObj(
                    i -> {
                      String name = users.label(drivers.get(i));
                      return new Chip(
                          drivers.get(i),
                          i < steps.size()
                              ? say("whatif.gain", name, steps.get(i).gain().value())
                              : name);
                    })
                .toList());
    chips.getSelectionModel().select(Math.min(focused, drivers.size() - 1));
    if (before > 0 && drivers.size() > before) {
      chips.scrollTo(drivers.size() - 1);
    }
  }

  void complain(String text) {
    problem.setText(text);
  }

  private void read(String text, Consumer<int[]> onAdded) {
    reading.submit(
        _ -> UserList.parse(text, users),
        rows -> {
          field.clear();
          onAdded.accept(rows);
        },
        refusal -> complain(refusal.format()));
  }

  private final class ChipCell extends ListCell<Chip> {
    private final Button button;

    ChipCell(IntConsumer remove) {
      button =
          Controls.button(
              "", Feather.X, () -> remove.accept(getItem().user()), Styles.SMALL, "driver-chip");
      button.setContentDisplay(ContentDisplay.RIGHT);
      button.setFocusTraversable(false);
      button.setOnMouseEntered(
          _ -> button.setTooltip(Controls.tooltip(button.getAccessibleHelp())));
    }

    @Override
    protected void updateItem(@Nullable Chip chip, boolean empty) {
      super.updateItem(chip, empty);
      if (chip == null || empty) {
        setGraphic(null);
        return;
      }
      button.setText(chip.text());
      button.setAccessibleHelp(say("whatif.remove", users.label(chip.user())));
      setGraphic(button);
    }
  }
}
