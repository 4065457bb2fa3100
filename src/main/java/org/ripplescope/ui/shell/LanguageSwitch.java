package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.task.Language;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.Session;

/** The controls that choose the language, and what JavaFX itself must be told of it. */
final class LanguageSwitch {
  /**
   * Screen fonts for Simplified Chinese, the best first. What JavaFX falls back on by itself has no
   * bold, and can be a brush script or have Japanese forms.
   */
  private static final List<String> CHINESE_FONTS =
      List.of(
          "Microsoft YaHei UI",
          "Microsoft YaHei",
          "微软雅黑",
          "Noto Sans CJK SC",
          "WenQuanYi Micro Hei",
          "文泉驿微米黑");

  private static final String FONT_SHEET = "data:text/css;charset=utf-8,";

  private LanguageSwitch() {}

  /** Sets the locale, which JavaFX's own menus and buttons follow, and a font that suits it. */
  static void apply(Language language, Scene scene) {
    Locale.setDefault(language.locale());
    scene.getStylesheets().removeIf(sheet -> sheet.startsWith(FONT_SHEET));
    font(language)
        .map(family -> ".root,.tooltip,.context-menu{-fx-font-family:'" + family + "'}")
        .ifPresent(rule -> scene.getStylesheets().add(FONT_SHEET + rule));
  }

  static Menu menu(Session session) {
    Menu menu = new Menu(say("language.menu"), Controls.icon(Feather.GLOBE));
    for (Language language : Language.values()) {
      RadioMenuItem item = new RadioMenuItem(language.ownName());
      item.setId("menu-language-" + language.code());
      item.setSelected(language == session.language().get());
      item.setOnAction(
          _ -> {
            item.setSelected(true);
            // Later, since the change replaces the menu that is still closing.
            Platform.runLater(() -> session.speak(language));
          });
      menu.getItems().add(item);
    }
    return menu;
  }

  /** A button for each language, in that language. */
  static Node buttons(Session session) {
    HBox row = Controls.row(Controls.icon(Feather.GLOBE));
    for (Language language : Language.values()) {
      ToggleButton button = Controls.styled(new ToggleButton(language.ownName()), Styles.SMALL);
      button.setId("language-" + language.code());
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setSelected(language == session.language().get());
      button.setOnAction(
          _ -> {
            button.setSelected(true);
            session.speak(language);
          });
      row.getChildren().add(Controls.explained(button, say("language.help")));
    }
    return row;
  }

  private static Optional<String> font(Language language) {
    // An unknown family gives the default font.
    return (language == Language.CHINESE ? CHINESE_FONTS.stream() : Stream.<String>empty())
        .filter(family -> !Font.font(family).getFamily().equals(Font.getDefault().getFamily()))
        .findFirst();
  }
}
