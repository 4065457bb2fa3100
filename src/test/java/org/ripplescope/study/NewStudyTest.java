package org.ripplescope.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.Programs.ripplescope;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.ui.shell.WindowFixture;

/** What {@link Busiest} gets for being registered. */
class NewStudyTest extends WindowFixture {
  private static final Study BUSIEST = new Busiest();
  private static final Dataset DATA = Scripts.of(3, "a:0 b:1 c:2", "a:3 c:4", "b:5 c:6", "c:7 b:8");

  @BeforeAll
  static void register() {
    Studies.register(BUSIEST);
  }

  @AfterAll
  static void remove() {
    Studies.remove(BUSIEST);
  }

  private void ask() {
    MenuBar bar = (MenuBar) shown(".menu-bar");
    interact(
        () ->
            bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> BUSIEST.question().format().equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
  }

  @Test
  void itHasAFormThatStoresARunAndRunsItAgain() {
    Project project = open(DATA);
    ask();
    fill("#option-top", "1");
    click("#start");
    shown("#item-busiest");
    Entry run = project.manifest().named("busiest");
    assertThat(run.as(Content.StoredRun.class).options().get(Busiest.TOP)).isEqualTo(1);

    click(".again");
    assertThat(((TextField) shown("#option-top")).getText()).isEqualTo("1");
  }

  @Test
  void itCanBeCancelled() {
    Project project = open(DATA);
    ask();
    fill("#option-top", "0");
    click("#start");
    await(() -> !session.jobs().running().isEmpty());
    push(KeyCode.SHORTCUT, KeyCode.F2);
    await(() -> session.jobs().running().isEmpty());
    assertThat(project.manifest().find("busiest")).isEmpty();
  }

  @Test
  void itHasACommandExportsAndPseudonyms() throws IOException {
    Path folder = open(DATA).folder();
    assertThat(ripplescope("methods", "busiest")).contains("top", "How many users to list.");
    ripplescope("run", folder, "busiest", "--set", "top=1", "--name", "mine");

    assertThat(ripplescope("export", folder, "mine").lines()).containsExactly("who,acts", "c,4");
    assertThat(ripplescope("export", folder, "mine", "--pseudonyms").lines())
        .last()
        .asString()
        .matches("u-\\w+,4");
    Path report = home.resolve("mine.html");
    ripplescope("report", folder, "mine", "--to", report);
    assertThat(Files.readString(report)).contains("Who acts most?", "--set top=1");
  }
}
