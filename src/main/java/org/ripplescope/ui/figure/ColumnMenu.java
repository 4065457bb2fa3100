package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.option.Option;
import org.ripplescope.render.network.NodeColumns.Choice;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.ui.kit.Controls;

/** A menu of the result columns that can size or colour nodes. */
final class ColumnMenu extends MenuButton {
  private final String name;
  private final Option<String> setting;
  private final FigureEditor editor;
  private final ToggleGroup group = new ToggleGroup();

  ColumnMenu(String id, String name, Feather icon, Option<String> setting, FigureEditor editor) {
    super(name, new FontIcon(icon));
    this.name = name;
    this.setting = setting;
    this.editor = editor;
    setId(id);
    setMnemonicParsing(false);
    Controls.explained(this, say("view.by-column", name));
    getStyleClass().add(Styles.FLAT);
    managedProperty().bind(visibleProperty());
  }

  void offer(List<Choice> choices) {
    group.getToggles().clear();
    getItems().setAll(item(say("view.as-given"), null));
    for (Choice choice : choices) {
      getItems()
          .add(
              item(
                  say("view.column-of", choice.column().heading(), choice.table().name()), choice));
    }
    setVisible(!choices.isEmpty());
  }

  /** Ticks the column that the figure's style names. */
  void show(Figure figure) {
    setText(name);
    group.selectToggle(group.getToggles().getFirst());
    for (Toggle item : group.getToggles()) {
      if (item.getUserData() instanceof Choice choice
          && choice.id().equals(StyleSettings.get(figure, setting))) {
        item.setSelected(true);
        setText(say("view.chosen", name, choice.column().heading()));
      }
    }
  }

  private MenuItem item(String text, @Nullable Choice choice) {
    RadioMenuItem item = new RadioMenuItem(text);
    item.setMnemonicParsing(false);
    item.setToggleGroup(group);
    item.setUserData(choice);
    // The menu offers only columns that will do.
    item.setOnAction(
        _ ->
            editor.change(
                Map.of(setting.name(), choice == null ? "" : choice.id()), () -> {}, _ -> {}));
    return item;
  }
}
