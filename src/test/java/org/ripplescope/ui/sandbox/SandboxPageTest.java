package org.ripplescope.ui.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Project;
import org.ripplescope.spread.Contagion;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.figure.NetworkBoard;
import org.ripplescope.ui.shell.Audit;
import org.ripplescope.ui.shell.Pilot;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.Datasets;

/** The sandbox in the real window, on a projector's screen. */
class SandboxPageTest extends WindowFixture {
  private static final int WIDTH = 1366;
  private static final int HEIGHT = 768;

  private void openSandbox() {
    interact(
        () -> {
          window.setX(0);
          window.setY(0);
          window.setWidth(WIDTH);
          window.setHeight(HEIGHT);
        });
    interact(((Button) shown("#welcome-sandbox"))::fire);
    shown(".sandbox");
    await(Workers::idle);
  }

  private void choose(String menu, String item) {
    MenuButton button = (MenuButton) shown("#sandbox-" + menu);
    interact(button::show);
    interact(
        () -> {
          button.hide();
          button.getItems().stream()
              .filter(each -> ("sandbox-" + item).equals(each.getId()))
              .findFirst()
              .orElseThrow()
              .fire();
        });
    await(Workers::idle);
  }

  private void confirm() {
    interact(((Button) shown("#confirm"))::fire);
    await(Workers::idle);
  }

  private Point2D place(int side, int user) {
    NetworkBoard board = (NetworkBoard) shown("#board-" + side);
    await(() -> Workers.idle() && board.onScreen(user).isPresent());
    return board.onScreen(user).orElseThrow();
  }

  private void expect(String query, String text) {
    await(Workers::idle);
    assertThat(((Label) shown(query)).getText()).contains(text);
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void anInstructorDrawsSeedsStepsAndSavesAnExerciseThatAStudentSolves(Language language) {
    try {
      interact(() -> session.speak(language));
      openSandbox();
      type(KeyCode.F5);
      await(Workers::idle);
      Bounds board = bounds(shown("#board-0")).query();
      for (int user = 0; user < 8; user++) {
        clickOn(board.getMinX() + 150 + 90 * user, board.getMinY() + 160 + 200 * (user % 2));
        place(0, user);
      }
      click("#tool-tie");
      // A strip, in which each follows the two before, so that two seeds at one end win all.
      for (int user = 1; user < 8; user++) {
        drag(place(0, user - 1), MouseButton.PRIMARY).dropTo(place(0, user));
        if (user > 1) {
          clickOn(place(0, user - 2)).clickOn(place(0, user));
        }
      }
      type(KeyCode.DIGIT4);
      clickOn(place(0, 0)).clickOn(place(0, 1));

      click("#sandbox-step");
      expect(".sandbox .story", Message.of("sandbox.why.share.passed", "C", 2, 4, 0.5).format());
      expect(".sandbox .story", Message.of("sandbox.why.share.failed", "D", 1, 4, 0.5).format());
      assertThat(Pilot.fx(() -> Audit.faults(WIDTH, HEIGHT))).isEmpty();
      click("#sandbox-end");
      expect(".sandbox .story", Message.of("sandbox.story.end", 2, 8, 8).format());

      Path file = home.resolve("练习 1.exercise");
      choose("exercises", "save");
      fill("#exercise-question", "谁先来？");
      fill("#path", file.toString());
      confirm();

      interact(() -> commands.drop(List.of(file)));
      expect("#exercise-verdict", Message.of("sandbox.exercise.used", 0, 2).format());
      clickOn(place(0, 0)).clickOn(place(0, 7));
      click("#exercise-check");
      expect("#exercise-verdict", "8");
      click("#exercise-best");
      click("#exercise-check");
      expect("#exercise-verdict", Message.of("sandbox.score.best", 8).format());
    } finally {
      Language.ENGLISH.use();
    }
  }

  @Test
  void theKeyboardAloneDrawsNamesAndUndoes() {
    openSandbox();
    interact(shown("#board-0 .network-canvas")::requestFocus);
    type(KeyCode.ENTER);
    place(0, 0);
    type(KeyCode.RIGHT, 5).type(KeyCode.ENTER);
    place(0, 1);
    type(KeyCode.ENTER);
    fill("#option-name", "Bo");
    confirm();
    interact(shown("#board-0 .network-canvas")::requestFocus);
    type(KeyCode.DIGIT2, KeyCode.ENTER, KeyCode.N, KeyCode.ENTER, KeyCode.DIGIT4, KeyCode.ENTER);
    await(Workers::idle);
    type(KeyCode.PERIOD);
    expect(".sandbox .story", "Bo adopts");
    type(KeyCode.DELETE);
    expect(".sandbox .story", "Join users");
    push(KeyCode.SHORTCUT, KeyCode.Z);
    expect(".sandbox .story", "It starts with A, among 2 users");

    choose("network", "dataset");
    confirm();
    Project project = session.workspace().get().orElseThrow().project();
    Dataset saved = Datasets.load(project, project.manifest().entries().getFirst());
    assertThat(saved.follows().size()).isEqualTo(2);
    assertThat(saved.users().label(1)).isEqualTo("Bo");
  }

  @Test
  void twoEpidemicsAreSuggestedSweptAndExported() throws IOException {
    openSandbox();
    choose("network", "preferential-attachment");
    interact(() -> lookup("#sandbox-model").<Contagion>queryComboBox().setValue(Contagion.SIR));
    choose("suggest", "seeds");
    confirm();
    click("#sandbox-paired");
    choose("suggest", "removals");
    fill("#option-count", "6");
    confirm();
    shown(".sandbox-result");
    interact(shown(".sandbox-result").getScene().getWindow()::hide);
    click("#sandbox-step");
    await(Workers::idle);
    click("#sandbox-step");
    expect("#sandbox-place", "step 2 of");
    click("#sweep-infection");
    shown(".sandbox-result");
    interact(shown(".sandbox-result").getScene().getWindow()::hide);

    Path panels = home.resolve("panels.svg");
    choose("export", "panels");
    fill("#option-steps", "0, 1，3");
    confirm();
    fill("#path", panels.toString());
    confirm();
    assertThat(panels)
        .content(StandardCharsets.UTF_8)
        .contains("Set-up 1: Step 0", "Set-up 2: Step 3")
        .doesNotContain("Step 2");

    Path gif = home.resolve("run.gif");
    choose("export", "gif");
    fill("#path", gif.toString());
    confirm();
    ImageReader reader = ImageIO.getImageReadersBySuffix("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      expect("#sandbox-place", "of " + (reader.getNumImages(true) - 1));
    }
  }

  @Test
  void aForeignFileIsNamedAndTheDrawingStays() throws IOException {
    openSandbox();
    choose("exercises", "everyone");
    Path file = Files.writeString(home.resolve("notes.exercise"), "to setup\n  clear-all\nend");
    interact(() -> commands.drop(List.of(file)));
    await(() -> !session.notices().isEmpty());
    assertThat(session.notices().toString())
        .contains("notes.exercise is not a Ripplescope exercise");
    place(0, 11);
  }
}
