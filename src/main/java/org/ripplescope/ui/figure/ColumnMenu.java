package org.ripplescope.ui.figure;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.render.NodeColumns.Choice;
import org.ripplescope.ui.kit.Controls;

/** A menu of the result columns that can size or colour nodes. */
final class ColumnMenu extends MenuButton {
  private final String name;
  private final Runnable onChosen;
  private @Nullable Choice chosen;

  ColumnMenu(String id, String name, Feather icon, Runnable onChosen) {
    super(name, new FontIcon(icon));
    this.name = name;
    this.onChosen = onChosen;
    setId(id);
    setMnemonicParsing(false);
    setTooltip(Controls.tooltip(Controls.say("view.by-column", name)));
    getStyleClass().add(Styles.FLAT);
    managedProperty().bind(visibleProperty());
  }

  Optional<Choice> chosen() {
    return Optional.ofNullable(chosen);
  }

  /** Keeps the choice if a table of the same name still has that column. */
  void offer(List<Choice> choices) {
    choose(
        chosen()
            .flatMap(old -> choices.stream().filter(c -> label(c).equals(label(old))).findFirst())
            .orElse(null));
    ToggleGroup group = new ToggleGroup();
    getItems().setAll(item(Controls.say("view.as-given"), null, group));
    choices.forEach(choice -> getItems().add(item(label(choice), choice, group)));
    setVisible(!choices.isEmpty());
  }

  private MenuItem item(String text, @Nullable Choice choice, ToggleGroup group) {
    RadioMenuItem item = new RadioMenuItem(text);
    item.setMnemonicParsing(false);
    item.setToggleGroup(group);
    item.setSelected(Objects.equals(choice, chosen));
    item.setOnAction(
        _ -> {
          choose(choice);
          onChosen.run();
        });
    return item;
  }

  private void choose(@Nullable Choice choice) {
    chosen = choice;
    setText(choice == null ? name : Controls.say("view.chosen", name, choice.column().name()));
  }

  private static String label(Choice choice) {
    return Controls.say("view.column-of", choice.column().name(), choice.table().name());
  }
}
