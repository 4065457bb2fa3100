package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.Toggle;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Column;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.ui.table.TablePane;

/** No test here touches the mouse. */
class KeyboardTest extends WindowFixture {
  private Pilot pilot;

  @BeforeEach
  void takeTheKeyboard() {
    pilot = new Pilot(window, session, commands);
    pilot.act(window::requestFocus);
  }

  @Test
  void noShortcutIsOneThatMacOsOrMicrosoftPinyinTakes() {
    List<KeyCombination> taken =
        Stream.of(
                "Period", "Space", "H", "M", "Shift+3", "Shift+4", "Shift+5", "Shift+B", "Shift+F",
                "Shift+Q")
            .map(keys -> KeyCombination.valueOf("Shortcut+" + keys))
            .toList();
    assertThat(
            lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .map(MenuItem::getAccelerator))
        .contains(
            KeyCombination.valueOf("Shortcut+F2"), KeyCombination.valueOf("Shortcut+Shift+F3"))
        .doesNotContainAnyElementsOf(taken);
  }

  @Test
  void keysLeadFromACopiedFileToAnExportedComparison() throws IOException {
    StringBuilder rows = new StringBuilder("user,post,time\n");
    for (int event = 0; event < 240; event++) {
      rows.append("u%d,p%d,%d\n".formatted((event / 6 * 7 + event % 6 * 3) % 20, event / 6, event));
    }
    Path file = Files.writeString(home.resolve("reposts.csv"), rows);
    interact(
        () ->
            Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.FILES, List.of(file.toFile()))));
    keys(KeyCode.SHORTCUT, KeyCode.V);
    tabTo("#role-2");
    tabTo("#confirm");
    keys(KeyCode.ENTER);
    shown(".prepare");

    keys(KeyCode.SHORTCUT, KeyCode.DIGIT1);
    assertThat(focusIsIn(".side-panel")).isTrue();
    tabTo("#method");
    repeat(
        () -> lookup("#method").queryComboBox().getValue().equals("ct-lis"),
        "ct-lis",
        KeyCode.DOWN);
    keys(KeyCode.SHORTCUT, KeyCode.R);
    Entry run =
        session
            .workspace()
            .get()
            .orElseThrow()
            .manifest()
            .get()
            .ofKind(Content.StoredRun.class)
            .getFirst();
    lineTo("influence");
    keys(KeyCode.DOWN);
    String user =
        ((TablePane) shown(".table-pane"))
            .shown()
            .column("user")
            .text(((TableView<?>) shown(".table-view")).getSelectionModel().getSelectedIndex());
    assertThat(session.workspace().get().orElseThrow().selectedUser(run).get()).isEqualTo(user);
    shown(".user-card");

    keys(KeyCode.SHORTCUT, KeyCode.DIGIT1);
    keys(KeyCode.RIGHT);
    for (String box : List.of("#all-methods", "#compare-ct-jaccard", "#compare-popularity")) {
      tabTo(box);
      keys(KeyCode.SPACE);
    }
    keys(KeyCode.SHORTCUT, KeyCode.R);
    lineTo("summary");

    keys(KeyCode.SHORTCUT, KeyCode.E);
    keys(KeyCode.ENTER);
    try (Stream<Path> files = Files.list(home.resolve("Ripplescope/reposts/exports"))) {
      assertThat(Files.readString(files.findFirst().orElseThrow()))
          .contains("popularity", "ct-jaccard")
          .doesNotContain("ranker");
    }
  }

  @Test
  void usersAreSelectedInChartsAndNetworksAndTablesAreSorted() {
    tabTo("#sample-simulated-opinions");
    keys(KeyCode.SPACE);
    Workspace workspace = session.workspace().get().orElseThrow();
    ObjectProperty<String> user = workspace.selectedUser(workspace.manifest().get().named("forum"));

    lineTo("ranking");
    TablePane table = (TablePane) shown(".table-pane");
    Column ranked = table.shown().column("user");
    keys(KeyCode.SPACE);
    keys(KeyCode.SPACE);
    assertThat(table.shown().column("user").text(0)).isEqualTo(ranked.text(ranked.size() - 1));

    lineTo("leaders");
    keys(KeyCode.DOWN);
    keys(KeyCode.DOWN);
    keys(KeyCode.ENTER);
    assertThat(user.get()).isEqualTo(ranked.text(1));

    lineTo("comment-network");
    keys(KeyCode.ESCAPE);
    assertThat(user.get()).isNull();
    keys(KeyCode.SHIFT, KeyCode.RIGHT);
    keys(KeyCode.ENTER);
    assertThat(user.get()).isNotNull();

    for (String part :
        List.of(".side-panel", ".status", ".project-tree", ".contents", ".figure-view")) {
      keys(KeyCode.F6);
      assertThat(focusIsIn(part)).as(part).isTrue();
      assertThat(
              shown(".focus-ring")
                  .getBoundsInParent()
                  .intersects(focused().localToScene(focused().getLayoutBounds())))
          .isTrue();
    }
    keys(KeyCode.CONTROL, KeyCode.TAB);
    shown(".question-card");
    keys(KeyCode.F1);
    assertThat(lookup(".keys").queryAllAs(Label.class))
        .anyMatch(keys -> keys.getText().contains("F6"));
    keys(KeyCode.ESCAPE);
    assertThat(Window.getWindows()).containsExactly(window);
  }

  private void keys(KeyCode... together) {
    push(together);
    pilot.settle();
    if (!Pilot.fx(() -> front().isFocused())) {
      // A window manager would do this.
      pilot.act(() -> front().requestFocus());
    }
  }

  private static Window front() {
    return Window.getWindows().stream().filter(Stage.class::isInstance).toList().getLast();
  }

  private static Node focused() {
    return front().getScene().getFocusOwner();
  }

  private static boolean focusIsIn(String selector) {
    return Pilot.fx(() -> Focus.outwards(focused()).anyMatch(Pilot.shown(selector)::contains));
  }

  private void tabTo(String selector) {
    repeat(() -> focusIsIn(selector), selector, KeyCode.TAB);
  }

  /** Goes to a line of the contents, which leaves the focus in what it shows. */
  private void lineTo(String name) {
    keys(KeyCode.SHORTCUT, KeyCode.J);
    repeat(
        () ->
            Pilot.fx(
                () ->
                    Pilot.shown("#item-" + name).stream()
                        .anyMatch(line -> ((Toggle) line).isSelected())),
        name,
        KeyCode.SHORTCUT,
        KeyCode.J);
  }

  private void repeat(BooleanSupplier done, String goal, KeyCode... together) {
    for (int presses = 0; !done.getAsBoolean(); presses++) {
      assertThat(presses).as("presses to reach " + goal).isLessThan(60);
      keys(together);
    }
  }
}
