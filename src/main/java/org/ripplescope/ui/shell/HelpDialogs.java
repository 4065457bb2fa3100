package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.ripplescope.task.Release;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;

/** What the Help menu shows. */
final class HelpDialogs {
  private HelpDialogs() {}

  static void about(Window owner) {
    FormDialog.tell(
        owner,
        say("window.about.header", Release.version()),
        Controls.row(
            MainWindow.logoView(64),
            Controls.paragraph(say("window.about.text", Release.platform()))),
        "about");
  }

  /** The shortcuts of the menus, as they stand there, and the keys of each kind of view. */
  static void shortcuts(Window owner, MenuBar bar) {
    VBox menus = Controls.styled(new VBox(), "stack");
    for (Menu menu : bar.getMenus()) {
      menus
          .getChildren()
          .add(
              section(
                  menu.getText().replaceAll("\\(_.\\)|_", ""),
                  menu.getItems().stream()
                      .filter(item -> item.getAccelerator() != null)
                      .map(
                          item -> item.getAccelerator().getDisplayText() + "\t" + item.getText())));
    }
    String selectAndCopy =
        Stream.of("Shortcut+A", "Shortcut+C")
            .map(key -> KeyCombination.valueOf(key).getDisplayText())
            .collect(Collectors.joining(", "));
    VBox views =
        Controls.styled(
            new VBox(
                section(say("keys.anywhere"), say("keys.anywhere.list").lines()),
                section(say("keys.tree"), say("keys.tree.list").lines()),
                section(say("keys.table"), say("keys.table.list", selectAndCopy).lines()),
                section(say("keys.figure"), say("keys.figure.list").lines()),
                section(say("keys.review"), say("keys.review.list").lines())),
            "stack");
    HBox columns = new HBox(24, menus, views);
    columns.setMinHeight(Region.USE_PREF_SIZE);
    FormDialog.tell(owner, say("keys.shortcuts"), columns, "shortcuts");
  }

  /** Each line holds the keys, a tab, and what they do. */
  private static Node section(String title, Stream<String> lines) {
    List<String[]> rows = lines.map(line -> line.split("\t", 2)).toList();
    IntFunction<String> column =
        c -> rows.stream().map(row -> row[c]).collect(Collectors.joining("\n"));
    return new VBox(
        3,
        Controls.label(title, "section-title"),
        new HBox(
            Controls.label(column.apply(0), "keys", "lines"),
            Controls.label(column.apply(1), "lines")));
  }
}
