package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.sandbox.Recipe;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.synthetic.NetworkKind;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The sandbox's menus and tools. An exercise leaves only the tool that it asks for. */
final class SandboxToolbar extends FlowPane {
  private final SandboxState state;
  private final SandboxFiles files;

  SandboxToolbar(SandboxState state, SandboxDialogs dialogs, SandboxFiles files, Node panelToggle) {
    this.state = state;
    this.files = files;
    getStyleClass().add("sandbox-bar");
    MenuButton network = menu("network", Feather.SHARE_2, networkItems());
    network.setOnShowing(_ -> network.getItems().setAll(networkItems()));
    MenuButton suggest =
        menu(
            "suggest",
            Feather.COMPASS,
            List.of(
                item("seeds", Feather.ZAP, dialogs::suggestSeeds),
                item("removals", Feather.USER_X, dialogs::suggestRemovals),
                item("clear", Feather.X, () -> state.restart(state.current().with(Picks.NONE)))));
    Button undo =
        Controls.named(
            "sandbox-undo",
            Controls.iconButton(say("sandbox.undo"), Feather.CORNER_UP_LEFT, state::undo));
    Button redo =
        Controls.named(
            "sandbox-redo",
            Controls.iconButton(say("sandbox.redo"), Feather.CORNER_UP_RIGHT, state::redo));
    ToggleButton paired =
        Views.icon(new ToggleButton(), "sandbox-paired", Feather.COLUMNS, say("sandbox.paired"));
    paired.setOnAction(_ -> state.restart(state.sides().get().toggled()));
    MenuButton export =
        menu(
            "export",
            Feather.SHARE,
            List.of(
                item("moment", Feather.IMAGE, files::exportMoment),
                item("panels", Feather.GRID, files::exportPanels),
                item("curve", Feather.TRENDING_UP, files::exportCurve),
                item("gif", Feather.FILM, files::exportAnimation)));
    getChildren()
        .addAll(
            network,
            tools(),
            undo,
            redo,
            suggest,
            menu("exercises", Feather.AWARD, exerciseItems()),
            export,
            paired,
            panelToggle);
    Views.follow(
        this,
        state.sides(),
        () -> {
          undo.setDisable(!state.canUndo());
          redo.setDisable(!state.canRedo());
          paired.setSelected(state.sides().get().all().size() > 1);
          Stream.of(network, suggest, paired)
              .forEach(control -> control.setDisable(state.exercise().isPresent()));
        });
  }

  private Node tools() {
    HBox row = new HBox();
    for (Tool tool : Tool.values()) {
      ToggleButton button = new ToggleButton(tool.label().format(), Controls.icon(tool.icon()));
      button.setId("tool-" + Names.of(tool));
      Controls.styled(
          button,
          tool == Tool.NODE || tool == Tool.SEED
              ? Styles.LEFT_PILL
              : tool == Tool.DELETE || tool == Tool.CUT ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
      button.setOnAction(
          _ -> {
            state.tool().set(tool);
            button.setSelected(true);
          });
      Views.follow(button, state.tool(), () -> button.setSelected(state.tool().get() == tool));
      Views.follow(
          button,
          state.sides(),
          () ->
              button.setDisable(
                  state.exercise().filter(open -> Tool.of(open.aim()) != tool).isPresent()));
      if (tool == Tool.SEED) {
        row.getChildren().add(Controls.styled(new Region(), "gap"));
      }
      row.getChildren()
          .add(Controls.explained(button, say("sandbox.tool", tool.help(), tool.ordinal() + 1)));
    }
    return row;
  }

  private List<MenuItem> networkItems() {
    List<MenuItem> items = new ArrayList<>();
    items.add(
        item(
            "blank",
            Feather.FILE,
            () -> {
              state.restart(state.current().on(SandboxNetwork.BLANK));
              state.tool().set(Tool.NODE);
            }));
    for (NetworkKind kind : NetworkKind.values()) {
      items.add(item(Names.of(kind), kind.label(), Feather.CPU, () -> generate(Recipe.of(kind))));
    }
    Recipe recipe = state.current().recipe();
    if (recipe != null) {
      items.add(item("again", Feather.SHUFFLE, () -> generate(recipe.redrawn())));
    }
    items.add(new SeparatorMenuItem());
    for (Entry source : files.sources()) {
      String key =
          source.content() instanceof Content.StoredDataset
              ? "sandbox.from.dataset"
              : "sandbox.from.run";
      items.add(
          item(
              "from-" + source.name(),
              Message.of(key, source.name()),
              Feather.DATABASE,
              () -> files.take(source)));
    }
    items.add(item("dataset", Feather.SAVE, files::saveDataset));
    return items;
  }

  private void generate(Recipe recipe) {
    state.goTo(0);
    state.tool().set(Tool.SEED);
    state.adjustLater(setup -> setup.generated(recipe), null);
  }

  private List<MenuItem> exerciseItems() {
    List<MenuItem> items = new ArrayList<>();
    for (String name : SandboxExercise.SHIPPED) {
      items.add(
          item(
              name,
              SandboxExercise.title(name),
              Feather.AWARD,
              () -> state.open(SandboxExercise.shipped(name))));
    }
    items.add(new SeparatorMenuItem());
    items.add(item("open", Feather.FOLDER, files::chooseExercise));
    items.add(item("save", Feather.SAVE, files::saveExercise));
    return items;
  }

  private static MenuButton menu(String id, Feather icon, List<MenuItem> items) {
    MenuButton menu = new MenuButton(say("sandbox.menu." + id), Controls.icon(icon));
    menu.getItems().setAll(items);
    return Controls.named("sandbox-" + id, Controls.styled(menu, Styles.FLAT));
  }

  private static MenuItem item(String id, Feather icon, Runnable action) {
    return item(id, Message.of("sandbox.item." + id), icon, action);
  }

  private static MenuItem item(String id, Message text, Feather icon, Runnable action) {
    MenuItem item = Controls.menuItem(text.format(), icon, action);
    item.setId("sandbox-" + id);
    return item;
  }
}
