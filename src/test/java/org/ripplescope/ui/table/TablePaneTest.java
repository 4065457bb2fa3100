package org.ripplescope.ui.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.render.Examples;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Terms;
import org.ripplescope.ui.view.ViewHarness;

class TablePaneTest extends ViewHarness {
  private TablePane pane;

  @Test
  void sortsAndFiltersAndKeepsBothForTheNextTable() throws Exception {
    open(table(30));
    sortBy("score");
    clickOn("#filter").write("U2", 0);
    await(
        () ->
            users()
                .equals(
                    List.of(
                        "u29", "u28", "u27", "u26", "u25", "u24", "u23", "u22", "u21", "u20",
                        "u2")));
    assertThat(textOf("#row-count")).isEqualTo("11 of 30 rows");
    interact(() -> pane.setTable(table(22)));
    await(() -> users().equals(List.of("u21", "u20", "u2")));
    sortBy("score");
    await(() -> users().equals(List.of("u2", "u20", "u21")));
  }

  @Test
  void selectsAndFollowsTheUserAndOpensPosts() throws Exception {
    open(table(5000));
    List<String> opened = new ArrayList<>();
    pane.setOnPostOpened(opened::add);
    clickOn("u3");
    assertThat(user.get()).isEqualTo("u3");
    type(KeyCode.DOWN, KeyCode.ENTER);
    assertThat(user.get()).isEqualTo("u4");
    doubleClickOn("=p6").doubleClickOn("u7");
    assertThat(opened).containsExactly("=p4", "=p6");
    interact(() -> user.set("u4321"));
    await(() -> lookup("=p4321").tryQuery().isPresent());
    type(KeyCode.UP);
    assertThat(user.get()).isEqualTo("u4320");
  }

  @Test
  void copiesTheSelectedRowsWithFormulasGuarded() throws Exception {
    open(table(9));
    clickOn("u1");
    send("u2", MouseEvent.MOUSE_PRESSED, true, false);
    push(KeyCode.SHIFT, KeyCode.DOWN);
    send("u2", MouseEvent.MOUSE_PRESSED, false, true);
    send("u6", MouseEvent.MOUSE_PRESSED, false, true);
    push(KeyCode.SHORTCUT, KeyCode.C);
    await(() -> Clipboard.getSystemClipboard().hasString());
    assertThat(read(() -> Clipboard.getSystemClipboard().getString()).lines())
        .containsExactly("user\tscore\tpost", "u1\t-1\t'=p1", "u3\t-3\t'=p3", "u6\t-6\t'=p6");
  }

  @Test
  void aMillionRowsAreSelectedAndSorted() throws Exception {
    open(table(1_000_000));
    clickOn("u1").push(KeyCode.SHORTCUT, KeyCode.A);
    assertThat(textOf("#row-count")).isEqualTo("1,000,000 rows · 1,000,000 selected");
    sortBy("score");
    await(() -> lookup("u999999").tryQuery().isPresent());
    assertThat(textOf("#row-count")).isEqualTo("1,000,000 rows");
  }

  @Test
  void idsSortAsNumbersMissingValuesComeLastAndTiesKeepTheirOrder() {
    Table table =
        new Table(
            "t",
            Message.NONE,
            Message.NONE,
            List.of(
                Column.of(
                    "id", Message.NONE, Column.Role.TEXT, Texts.of("10", "", "al10", "9", "Al9")),
                Column.of(
                    "n",
                    Message.NONE,
                    Column.Role.MEASURE,
                    Doubles.of(1, 12_345, Double.NaN, 1, -2))));
    assertThat(order(table, "", new RowOrder.Sort("id", false))).containsExactly(3, 0, 4, 2, 1);
    assertThat(order(table, "", new RowOrder.Sort("n", true))).containsExactly(1, 0, 3, 4, 2);
    assertThat(order(table, "", new RowOrder.Sort("n", false), new RowOrder.Sort("id", false)))
        .containsExactly(4, 3, 0, 1, 2);
    assertThat(order(table, "12345")).containsExactly(1);
    assertThat(order(table, " -2\u3000AL")).containsExactly(4);
  }

  private static int[] order(Table table, String filter, RowOrder.Sort... sorts) {
    return new RowOrder(filter, List.of(sorts)).apply(Selectable.of(table), Progress.NONE).rows();
  }

  private void sortBy(String column) {
    send(Terms.column(column).format(), MouseEvent.MOUSE_RELEASED, false, false);
  }

  /**
   * The headless robot's clicks carry no modifiers, and are popup triggers, which headers ignore.
   */
  private void send(String query, EventType<MouseEvent> type, boolean shift, boolean shortcut) {
    Node node = lookup(query).query();
    interact(
        () ->
            node.fireEvent(
                new MouseEvent(
                    type,
                    0,
                    0,
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    shift,
                    shortcut,
                    false,
                    shortcut,
                    false,
                    false,
                    false,
                    false,
                    false,
                    true,
                    null)));
  }

  private void open(Table table) {
    interact(
        () -> {
          Clipboard.getSystemClipboard().clear();
          pane = new TablePane(table, user);
          root.getChildren().setAll(pane);
          root.applyCss();
          root.layout();
        });
  }

  private List<String> users() {
    Column column = pane.shown().column("user");
    return IntStream.range(0, column.size()).mapToObj(column::text).toList();
  }

  private static Table table(int rows) {
    return new Table(
        "scores",
        Message.NONE,
        Message.NONE,
        List.of(
            Column.of("user", Message.NONE, Column.Role.USER, Examples.users(rows)),
            Column.of(
                "score",
                Message.text("Less is more."),
                Column.Role.MEASURE,
                Doubles.generate(rows, i -> -i)),
            Column.of(
                "post", Message.NONE, Column.Role.POST, Texts.generate(rows, i -> "=p" + i))));
  }
}
