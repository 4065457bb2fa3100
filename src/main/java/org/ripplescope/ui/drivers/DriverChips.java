package org.ripplescope.ui.drivers;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.analysis.drivers.simulation.Reach;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.task.InputException;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.view.Backstage;

/** The drivers as chips that a click removes, under a field that takes a typed list. */
final class DriverChips extends VBox {
  private final Users users;
  private final IntConsumer onToggled;
  private final Backstage reading = new Backstage();
  private final TextField field = new TextField();
  private final HBox header = Controls.row(Controls.grow(field));
  private final Label problem = Controls.problem();
  private final HBox chips = Controls.styled(new HBox(), "driver-chips");
  private final ScrollPane strip = new ScrollPane(chips);

  DriverChips(Users users, Consumer<int[]> onAdded, IntConsumer onToggled) {
    this.users = users;
    this.onToggled = onToggled;
    getStyleClass().add("driver-list");
    field.setId("what-if-add");
    field.setPromptText(Controls.say("whatif.add"));
    field.setAccessibleText(Controls.say("whatif.add"));
    field.setOnAction(_ -> read(field.getText(), onAdded));
    field.textProperty().subscribe(_ -> complain(""));

    strip.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    getChildren().addAll(header, problem, strip);
  }

  /** Puts controls beside the field. */
  void offer(Node... controls) {
    header.getChildren().addAll(controls);
  }

  /** Shows the drivers, each with their gain once {@code steps} has it. */
  void show(Ints drivers, List<Reach.Step> steps) {
    List<Node> shown = new ArrayList<>();
    for (int i = 0; i < drivers.size(); i++) {
      int user = drivers.get(i);
      String name = users.label(user);
      String text =
          i < steps.size() ? Controls.say("whatif.gain", name, steps.get(i).gain().value()) : name;
      Button chip =
          Controls.button(
              text, Feather.X, () -> onToggled.accept(user), Styles.SMALL, "driver-chip");
      chip.setContentDisplay(ContentDisplay.RIGHT);
      shown.add(Controls.explained(chip, Controls.say("whatif.remove", name)));
    }
    if (!chips.getChildren().isEmpty() && shown.size() > chips.getChildren().size()) {
      strip.setHvalue(strip.getHmax());
    }
    chips.getChildren().setAll(shown);
  }

  void complain(String text) {
    problem.setText(text);
  }

  private void read(String text, Consumer<int[]> onAdded) {
    reading.<Runnable>submit(
        _ -> {
          try {
            int[] rows = UserList.parse(text, users);
            return () -> {
              field.clear();
              onAdded.accept(rows);
            };
          } catch (InputException unreadable) {
            return () -> complain(unreadable.message().format());
          }
        },
        Runnable::run);
  }
}
