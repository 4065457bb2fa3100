package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Scene;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Toggle;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.ui.controller.Setup;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Samples;

class LanguageSwitchTest extends WindowFixture {
  @AfterEach
  void speakEnglishAgain() {
    Language.ENGLISH.use();
    Locale.setDefault(Locale.ENGLISH);
  }

  @Test
  void theWelcomePageSwitchesAtOnceAndTheChoiceIsRemembered() {
    click("#language-zh");
    shown("把数据拖放到这里");
    assertThat(ButtonType.CANCEL.getText()).isEqualTo("取消");
    assertThat(Language.remembered(home)).contains(Language.CHINESE);

    click("#language-en");
    shown("Drop your data here");
    assertThat(ButtonType.CANCEL.getText()).isEqualTo("Cancel");
    assertThat(Language.remembered(home)).contains(Language.ENGLISH);
  }

  @Test
  void keepsThePageTheFormAndTheRunningTasks() {
    Pilot pilot = new Pilot(window, session, commands);
    pilot.act(() -> commands.openSample(Samples.named("simulated-opinions")));
    pilot.act(() -> Pilot.press("#item-how-made"));
    pilot.act(() -> pilot.view().setUp(Setup.of(Studies.analysis("opinion"), false)));
    fill("#option-half-life-days", "3");
    CompletableFuture<Void> release = new CompletableFuture<>();
    interact(
        () -> {
          session.jobs().start(Message.of("style.copying"), _ -> release.join(), _ -> {});
          session.speak(Language.CHINESE);
        });
    try {
      shown("正在复制图");
    } finally {
      release.complete(null);
    }
    shown("偏重近期帖子：半衰期（天）");
    assertThat(((Toggle) shown("#item-how-made")).isSelected()).isTrue();
    assertThat(((TextField) shown("#option-half-life-days")).getText()).isEqualTo("3");

    // The run cannot end between these two steps, since its end is told on this same thread.
    pilot.act(
        () -> {
          Pilot.press("#start");
          session.speak(Language.ENGLISH);
        });
    Entry front = Pilot.fx(() -> pilot.view().current().get().orElseThrow());
    assertThat(front.as(Content.StoredRun.class).options().values())
        .containsEntry("half-life-days", "3");
    assertThat(((Labeled) shown("#start")).getText()).isEqualTo("Run");
  }

  @Test
  void everyScreenIsInChineseAndExplainsItself() {
    Pilot pilot = new Pilot(window, session, commands);
    pilot.act(() -> session.speak(Language.CHINESE));
    Map<String, String> faults = new LinkedHashMap<>();
    List<String> steps = new ArrayList<>();
    Tour.Watcher reader =
        (name, step) -> {
          step.take();
          steps.add(name);
          Pilot.fx(Wording::english).forEach(text -> faults.putIfAbsent(text, name));
          Pilot.fx(Wording::unexplained).forEach(node -> faults.putIfAbsent(node, name));
        };
    reader.watch("welcome", pilot::settle);
    reader.watch("generator", () -> pilot.act(() -> Pilot.press("#welcome-generate")));
    pilot.act(pilot::closeDialogs);
    Path copies = home.resolve("copies");
    for (Analysis<?> analysis : Studies.analyses()) {
      Tour tour =
          new Tour(
              pilot,
              Samples.named(Studies.analysis(analysis.id()).lesson().orElseThrow().sample())
                  .folder(),
              copies,
              reader);
      tour.open();
      tour.pages();
      if (analysis.id().equals("opinion")) {
        tour.forms();
        tour.dialogs();
        tour.work();
        tour.importing();
      }
      reader.watch(
          "lesson",
          () ->
              pilot.act(
                  () ->
                      commands
                          .learning()
                          .openLesson(Studies.analysis(analysis.id()).lesson().orElseThrow())));
      // The form of a comparison of all methods has every option of the analysis.
      pilot.act(() -> pilot.view().setUp(Setup.of(analysis, true)));
      reader.watch(analysis.id() + " form", () -> pilot.act(LanguageSwitchTest::unfoldForm));
      tour.close();
    }

    assertThat(steps).contains("import: dialog", "prepare: dialog").hasSizeGreaterThan(100);
    faults
        .keySet()
        .removeIf(text -> text.matches("Ripplescope( \\S+)?|English|Esc|Enter|Markdown"));
    assertThat(faults).isEmpty();
  }

  @Test
  void theReaderSeesEnglishAndWhatHasNoExplanation() {
    VBox form =
        Controls.styled(
            new VBox(
                Controls.label("Export all…"),
                Controls.label("共 3 of 4 行"),
                Controls.label("按 PageRank 排名"),
                Controls.field("名称", "", new TextField()),
                Controls.field("种子", "说明。", new TextField())),
            "form");
    interact(
        () -> {
          window.hide();
          Stage own = new Stage();
          own.setScene(new Scene(form));
          own.show();
        });

    assertThat(Pilot.fx(Wording::english)).containsExactly("Export all…", "共 3 of 4 行");
    assertThat(Pilot.fx(Wording::unexplained)).hasSize(1);
  }

  private static void unfoldForm() {
    Pilot.shown(".side-panel .check-box").forEach(box -> ((CheckBox) box).setSelected(true));
    Pilot.press("#add-sweep");
    ((ComboBox<?>) Pilot.shown("#split").getFirst()).getSelectionModel().selectLast();
    Pilot.shown(".fold").forEach(fold -> ((TitledPane) fold).setExpanded(true));
  }
}
