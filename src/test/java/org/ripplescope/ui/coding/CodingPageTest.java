package org.ripplescope.ui.coding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.study.coding.Coder;
import org.ripplescope.study.coding.Codes;
import org.ripplescope.study.coding.Sample;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.Codings;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

class CodingPageTest extends WindowFixture {
  private static final SimulatedForum FORUM = SimulatedForum.of(100, 200, 1);

  private String text(String query) {
    return lookup(query).queryLabeled().getText();
  }

  @Test
  void keysStoreLabelsThatTrainTheClassifierAndUndoTakesBack() {
    Project project = open(FORUM.dataset());
    Entry run =
        Runs.run(
            project,
            Request.of("coding", Map.of("texts", "interactions")).named("tones"),
            null,
            Progress.NONE);
    Sample sample = Codings.open(project, run, Progress.NONE).sample();
    IntUnaryOperator tone =
        place -> FORUM.tones().get(sample.documents().row(sample.document(place)));
    Supplier<Codes> stored = () -> Codings.open(project, run, Progress.NONE).codes();
    click("tones");
    shown("#coding-text");
    await(() -> lookup(".coding").query().isFocusWithin());
    for (int place = 0; place < 30; place++) {
      assertThat(text("#coding-text")).isEqualTo(sample.documents().text(sample.document(place)));
      type(KeyCode.valueOf("DIGIT" + (tone.applyAsInt(place) + 1)));
    }
    shown("The classifier's accuracy");
    for (int place = 0; place < 30; place++) {
      assertThat(stored.get().get(Coder.FIRST, sample.document(place)))
          .isEqualTo(tone.applyAsInt(place));
    }

    click("#coding-second");
    assertThat(text("#coding-position")).startsWith("Text 1 · 0 of 200");
    assertThat(lookup(".coding-choice:chosen").queryAll()).isEmpty();
    type(KeyCode.DIGIT1, KeyCode.NUMPAD2, KeyCode.RIGHT);
    assertThat(text("#coding-position")).startsWith("Text 3 · 2 of");
    shown("Coders' agreement (κ)");
    push(KeyCode.SHORTCUT, KeyCode.Z);
    await(() -> text("#coding-position").startsWith("Text 2 · 1 of"));

    click("#coding-correction");
    shown(".coding-choice:chosen");
    type(KeyCode.DIGIT3);
    click("#coding-rest");
    click("#confirm");
    await(() -> project.manifest().find("toy-coded").isPresent());
    Ints labels =
        Datasets.load(project, project.manifest().named("toy-coded")).interactions().sentiment();
    assertThat(labels.get(sample.documents().row(sample.document(sample.size() - 1)))).isEqualTo(2);
  }

  @Test
  void aCommentIsCorrectedOnTheOpinionPage() {
    Project project = open(FORUM.dataset());
    Runs.run(project, Request.of("opinion", Map.of()).named("leaders"), null, Progress.NONE);
    click("leaders");
    click("Search leaders");
    shown(".text-row");
    interact(
        () -> lookup(".detail .tab-pane").queryAs(TabPane.class).getSelectionModel().select(1));
    Node row = shown(".text-row.positive");
    clickOn(row);
    type(KeyCode.DIGIT3);
    await(() -> text("#opinion-status").contains("One corrected label"));
    await(() -> lookup(".list-cell:selected .text-row.negative").tryQuery().isPresent());
    project.undo();
    await(() -> lookup(".list-cell:selected .text-row.positive").tryQuery().isPresent());
  }

  @Test
  void aCommentIsCorrectedInTheDatasetsTable() {
    Project project = open(FORUM.dataset());
    click("toy");
    click("#item-interactions");
    TableView<?> table = (TableView<?>) shown(".table-pane .table-view");
    await(() -> !table.getItems().isEmpty());
    interact(
        () -> {
          table.getSelectionModel().select(2);
          table.fireEvent(
              new ContextMenuEvent(
                  ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 300, 300, true, null));
          ContextMenu menu = (ContextMenu) Window.getWindows().getLast();
          ((Menu) menu.getItems().get(1)).getItems().getLast().fire();
          menu.hide();
        });
    Origin.Input input = project.manifest().named("toy").datasets().getFirst();
    await(
        () ->
            Codings.corrections(project, input, FORUM.dataset())
                .equals(Map.of(2, Sentiment.values().length - 1)));
  }
}
