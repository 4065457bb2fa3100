package org.ripplescope.ui.report;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.FrameScheduler;

/** The list from which the user picks what to see of a report. */
final class ContentsList extends VBox {
  /** Fewer lines than this are not worth a click. */
  private static final int FEWEST_FOLDED = 3;

  private final ToggleButton fold = new ToggleButton();
  private final ToggleGroup group = new ToggleGroup();
  private final Consumer<String> picked;
  private List<List<Object>> listed = List.of();
  private int listings;

  /** Tells {@code picked} the name of each panel that gets selected. */
  ContentsList(Consumer<String> picked) {
    this.picked = picked;
    getStyleClass().add("contents");
    fold.getStyleClass().setAll("contents-fold");
    fold.setId("more-items");
    fold.setMaxWidth(Double.MAX_VALUE);
    fold.setWrapText(true);
    fold.setMinHeight(USE_PREF_SIZE);
    fold.selectedProperty()
        .subscribe(
            open ->
                fold.setGraphic(
                    Controls.icon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT)));
    group
        .selectedToggleProperty()
        .subscribe(
            (_, toggle) -> {
              if (toggle != null) {
                fold.setSelected(fold.isSelected() || !((Node) toggle).isVisible());
                this.picked.accept((String) toggle.getUserData());
              }
            });
  }

  /**
   * Lists the panels under their headings. A list that would look the same is left alone, with its
   * focus.
   */
  void list(List<ReportPanel> panels) {
    List<List<Object>> lines =
        panels.stream().map(panel -> List.<Object>of(panel.name(), panel.title())).toList();
    if (lines.equals(listed)) {
      return;
    }
    listed = lines;
    group.getToggles().clear();
    getChildren().clear();
    List<Node> parts = new ArrayList<>();
    long further = panels.stream().filter(panel -> isFurther(panel.group())).count();
    fold.setText(say("window.contents.more", further));
    for (ReportPanel.Group heading : ReportPanel.Group.values()) {
      List<Node> members = new ArrayList<>();
      panels.stream()
          .filter(panel -> panel.group() == heading)
          .forEach(panel -> members.add(line(panel)));
      boolean folded = isFurther(heading) && further >= FEWEST_FOLDED;
      if (folded && !parts.contains(fold)) {
        parts.add(fold);
      }
      if (folded && !members.isEmpty()) {
        members.addFirst(
            Controls.label(say("window.contents." + Names.of(heading)), "section-title"));
        members.forEach(member -> Controls.shownWhen(member, fold.selectedProperty()));
      }
      parts.addAll(members);
    }
    int listing = ++listings;
    FrameScheduler.add(
        this,
        parts,
        part -> {
          if (listing == listings) {
            getChildren().add(part);
          }
        });
  }

  private static boolean isFurther(ReportPanel.Group group) {
    return group == ReportPanel.Group.TABLES || group == ReportPanel.Group.FIGURES;
  }

  void select(String name) {
    group.getToggles().stream()
        .filter(toggle -> name.equals(toggle.getUserData()))
        .forEach(group::selectToggle);
  }

  /** Selects the line so many below the selected one, going round at the ends. */
  void step(int lines) {
    List<Toggle> all = group.getToggles();
    if (!all.isEmpty()) {
      group.selectToggle(
          all.get(Math.floorMod(all.indexOf(group.getSelectedToggle()) + lines, all.size())));
    }
  }

  /**
   * A radio button, because the arrow keys then walk the list and a second click keeps the choice.
   */
  private Node line(ReportPanel panel) {
    RadioButton line = new RadioButton(panel.title().format());
    line.getStyleClass().setAll("contents-line");
    line.setGraphic(Controls.icon(panel.icon()));
    line.setMnemonicParsing(false);
    line.setWrapText(true);
    line.setMinHeight(USE_PREF_SIZE);
    line.setMaxWidth(Double.MAX_VALUE);
    line.setId("item-" + panel.name());
    line.setUserData(panel.name());
    line.setToggleGroup(group);
    line.focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (focused) {
                Focus.reveal(line);
              }
            });
    return line;
  }
}
