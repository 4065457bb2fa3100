package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.option.Option;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.ui.kit.Controls;

/** A button that drops down a few of a figure's settings, and stands out while any is set. */
final class SettingsMenu extends MenuButton {
  private final List<Option<?>> settings;
  private final FigureEditor editor;
  private final VBox form = Controls.styled(new VBox(), "settings-menu");
  private List<StyleField> fields = List.of();

  /** It is labelled by the message {@code key} and explained by {@code key.help}. */
  SettingsMenu(String id, String key, Feather icon, List<Option<?>> settings, FigureEditor editor) {
    super(say(key), new FontIcon(icon));
    this.settings = settings;
    this.editor = editor;
    setId(id);
    Controls.explained(this, say(key + ".help"));
    getStyleClass().add(Styles.FLAT);
    CustomMenuItem item = new CustomMenuItem(form, false);
    item.getStyleClass().add("settings-item");
    getItems().add(item);
    setOnShowing(_ -> editor.figure().ifPresent(this::open));
  }

  void show(Figure figure) {
    pseudoClassStateChanged(
        PseudoClass.getPseudoClass("set"), !StyleSettings.only(figure.style(), settings).isEmpty());
    fields.forEach(field -> field.show(figure, Renderer.size(figure)));
  }

  private void open(Figure figure) {
    fields =
        settings.stream()
            .map(setting -> new StyleField(setting, figure.plot(), editor, () -> {}))
            .toList();
    form.getChildren().setAll(fields);
    show(figure);
  }
}
