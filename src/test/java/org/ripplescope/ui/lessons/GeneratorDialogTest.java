package org.ripplescope.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.shell.WindowFixture;

/** From the dialog to a run that is set against the truth. */
class GeneratorDialogTest extends WindowFixture {
  @Test
  void generatedDataIsRunWithItsTopicAndItsAnswers() {
    interact(((Button) shown("#welcome-generate"))::fire);
    ComboBox<?> kind = (ComboBox<?>) shown("#generator");
    interact(
        () ->
            kind.getSelectionModel()
                .select(
                    Studies.generators().stream().map(Generator::id).toList().indexOf("opinion")));
    fill("#option-users", "7");
    click("#confirm");
    await(
        () ->
            lookup(".problem").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().contains("not \"7\"")));
    fill("#option-users", "90");
    fill("#option-posts", "400");
    click("#confirm");

    shown(".finding");
    click("#item-recovered");

    await(
        () ->
            lookup(".caption").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().startsWith("Share of true leaders found: ")));
    push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
    assertThat(((TextField) shown("#option-query")).getText()).isEqualTo("篮球 basketball");
    assertThat(lookup(".side-panel .check-box").queryAllAs(CheckBox.class))
        .filteredOn(CheckBox::isSelected)
        .map(CheckBox::getText)
        .contains("simulated-opinion-leaders", "simulated-opinion-topics");
    await(Workers::idle);
  }
}
