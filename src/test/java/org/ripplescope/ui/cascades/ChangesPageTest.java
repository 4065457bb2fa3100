package org.ripplescope.ui.cascades;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import javafx.event.ActionEvent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.ripplescope.task.Message;
import org.ripplescope.ui.shell.WindowFixture;

class ChangesPageTest extends WindowFixture {
  @Test
  void setsTwoPeriodsSideBySideAndSaysWhatAGroupNeeds() {
    click("#sample-simulated-cascades");
    click("#item-rise-and-fall");
    String halves = ((Label) shown(".explore .answer > .label")).getText();
    assertThat(halves).isNotBlank();
    shown(".explore .figure-view");

    fill("#changes-time", "no time at all");
    TextField time = (TextField) shown("#changes-time");
    interact(() -> time.fireEvent(new ActionEvent()));
    await(() -> says("no time at all"));

    ComboBox<?> sides = (ComboBox<?>) shown("#changes-sides");
    interact(() -> sides.getSelectionModel().select(1));
    await(() -> says(Message.of("changes.page.groups.help").format()));

    interact(
        () -> {
          time.clear();
          sides.getSelectionModel().select(0);
        });
    await(() -> says(halves));
  }

  private boolean says(String text) {
    return lookup(".explore .label").queryAllAs(Label.class).stream()
        .anyMatch(label -> Objects.toString(label.getText()).contains(text));
  }
}
