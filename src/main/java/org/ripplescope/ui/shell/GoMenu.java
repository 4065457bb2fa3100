package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.menuItem;
import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SingleSelectionModel;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.report.ReportView;

/**
 * The Go menu: moves between the parts of the window, its tabs, and a page's tables and figures.
 */
final class GoMenu {
  private final Scene scene;

  private GoMenu(Scene scene) {
    this.scene = scene;
  }

  static List<MenuItem> items(Scene scene) {
    GoMenu go = new GoMenu(scene);
    return List.of(
        menuItem(say("keys.next-part"), Feather.CHEVRONS_RIGHT, "F6", () -> go.part(1)),
        menuItem(say("keys.previous-part"), Feather.CHEVRONS_LEFT, "Shift+F6", () -> go.part(-1)),
        new SeparatorMenuItem(),
        menuItem(say("keys.next-tab"), Feather.CHEVRON_RIGHT, "Ctrl+Tab", () -> go.tab(1)),
        menuItem(
            say("keys.previous-tab"), Feather.CHEVRON_LEFT, "Ctrl+Shift+Tab", () -> go.tab(-1)),
        new SeparatorMenuItem(),
        menuItem(say("keys.next-item"), Feather.CHEVRON_DOWN, "Shortcut+J", () -> go.line(1)),
        menuItem(say("keys.previous-item"), Feather.CHEVRON_UP, "Shortcut+K", () -> go.line(-1)));
  }

  /** Controls use Ctrl+Tab for ends of their own, so it is heard before any of them. */
  static void overrule(Scene scene) {
    GoMenu go = new GoMenu(scene);
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.TAB && key.isControlDown()) {
            go.tab(key.isShiftDown() ? -1 : 1);
            key.consume();
          }
        });
  }

  private void part(int step) {
    List<Node> parts =
        Stream.of(
                shown(".project-tree"),
                shown(".contents"),
                page().stream(),
                shown(".side-panel"),
                shown(".notices"),
                shown(".task-bar"),
                shown(".status"))
            .flatMap(part -> part)
            .filter(part -> Focus.stops(part).findAny().isPresent())
            .toList();
    int now =
        Focus.outwards(scene.getFocusOwner())
            .mapToInt(parts::indexOf)
            .filter(place -> place >= 0)
            .findFirst()
            .orElse(-1);
    if (now < 0) {
      // From a page's header, or from nowhere.
      page().filter(parts::contains).or(() -> parts.stream().findFirst()).ifPresent(Focus::into);
    } else {
      Focus.into(parts.get(Math.floorMod(now + step, parts.size())));
    }
  }

  private void tab(int step) {
    tabs()
        .ifPresent(
            tabs -> {
              SingleSelectionModel<Tab> front = tabs.getSelectionModel();
              front.select(Math.floorMod(front.getSelectedIndex() + step, tabs.getTabs().size()));
              page().ifPresent(Focus::intoNew);
            });
  }

  /** Shows the next or the previous table or figure of the page in front. */
  static void turn(Scene scene, int step) {
    new GoMenu(scene).line(step);
  }

  private void line(int step) {
    if (shown(".report").findFirst().orElse(null) instanceof ReportView report) {
      report.step(step);
      page().ifPresent(Focus::intoNew);
    }
  }

  /** What is being read: an item of a report, another tab's content, or the welcome page. */
  private Optional<Node> page() {
    return shown(".report > StackPane")
        .findFirst()
        .or(
            () ->
                tabs().map(tabs -> tabs.getSelectionModel().getSelectedItem()).map(Tab::getContent))
        .or(
            () ->
                shown(".drop-target")
                    .map(middle -> ((Parent) middle).getChildrenUnmodifiable().getFirst())
                    .findFirst());
  }

  private Optional<TabPane> tabs() {
    return shown(".pages").map(TabPane.class::cast).findFirst();
  }

  private Stream<Node> shown(String selector) {
    return scene.getRoot().lookupAll(selector).stream()
        .filter(node -> Focus.outwards(node).allMatch(Node::isVisible));
  }
}
