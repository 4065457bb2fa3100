package org.ripplescope.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import org.ripplescope.ui.kit.Focus;

/** Reads all that the windows say. For the FX thread. */
final class Wording {
  /** Words that no name of a method, a file or an option has between spaces. */
  private static final Pattern SENTENCE =
      Pattern.compile("(?i)(^|\\s)(the|of|to|is|are|and|in|for|with|by|this|no|all)\\s+\\w");

  /** A label of plain words, such as "Export all…". */
  private static final Pattern LABEL = Pattern.compile("_?[A-Z][a-z]{2,}( [a-z]+)*[….]?");

  /** A key that no bundle has is shown as it is. */
  private static final Pattern KEY = Pattern.compile("[a-z]+(\\.[a-z][\\w-]*){2,}( \\[.*)?");

  /** An example of a condition, whose "and" is typed in English in every language. */
  private static final Pattern CONDITION = Pattern.compile("\\w+ = \\w+ and \\w+ [<>=]+");

  /** The opening words of a post, within a phrase. */
  private static final Pattern QUOTED = Pattern.compile("“[^”]*”");

  private Wording() {}

  /**
   * English in labels, prompts, menus and explanations. Cells and posts are left out: they hold the
   * data.
   */
  static List<String> english() {
    return Pilot.shown("*").stream()
        .filter(node -> Focus.outwards(node).noneMatch(Cell.class::isInstance))
        .filter(node -> !node.getStyleClass().contains("post-link"))
        .flatMap(Wording::texts)
        .filter(Objects::nonNull)
        .map(text -> QUOTED.matcher(text).replaceAll(""))
        .filter(
            text ->
                SENTENCE.matcher(CONDITION.matcher(text).replaceAll("")).find()
                    || LABEL.matcher(text).matches()
                    || KEY.matcher(text).matches())
        .toList();
  }

  /** The inputs of forms, the facts and the table headers that have no explanation. */
  static List<String> unexplained() {
    List<Node> nodes = new ArrayList<>(Pilot.shown(".fact"));
    Stream.of(".form", ".import-preview")
        .flatMap(form -> Pilot.shown(form + " *").stream())
        .filter(
            n -> n instanceof TextInputControl || n instanceof ComboBox || n instanceof CheckBox)
        .forEach(nodes::add);
    for (Node table : Pilot.shown(".table-pane > .table-view")) {
      ((TableView<?>) table).getColumns().forEach(column -> nodes.add(column.getGraphic()));
    }
    nodes.addAll(Pilot.shown(".inner .pairs > .text-muted"));
    return nodes.stream()
        .filter(node -> Focus.outwards(node).limit(3).allMatch(n -> n.getAccessibleHelp() == null))
        .map(Node::toString)
        .toList();
  }

  private static Stream<String> texts(Node node) {
    Stream<String> own =
        switch (node) {
          case Labeled labeled -> Stream.ofNullable(labeled.getText());
          case TextInputControl input -> Stream.ofNullable(input.getPromptText());
          case MenuBar bar -> bar.getMenus().stream().flatMap(Wording::texts);
          default -> Stream.empty();
        };
    String tip =
        node instanceof Control control && control.getTooltip() != null
            ? control.getTooltip().getText()
            : null;
    return Stream.concat(own, Stream.of(tip, node.getAccessibleHelp(), node.getAccessibleText()));
  }

  private static Stream<String> texts(MenuItem item) {
    return Stream.concat(
        Stream.ofNullable(item.getText()),
        item instanceof Menu menu
            ? menu.getItems().stream().flatMap(Wording::texts)
            : Stream.empty());
  }
}
