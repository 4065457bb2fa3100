package org.ripplescope.ui.shell;

import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.UserCard;

/**
 * The right side: options, a figure's style and the selected user's card. It takes no room while
 * empty.
 */
final class SidePanel extends TabPane {
  private final Tab options = new Tab(Controls.say("window.side.options"));
  private final Tab style = new Tab(Controls.say("style.open"));
  private final Tab user = new Tab(Controls.say("window.side.user"));

  SidePanel() {
    getStyleClass().add("side-panel");
    setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
    options.setGraphic(Controls.icon(Feather.SLIDERS));
    style.setGraphic(Controls.icon(Feather.EDIT_3));
    user.setGraphic(Controls.icon(Feather.USER));
    Controls.shownWhen(this, Bindings.isNotEmpty(getTabs()));
  }

  void showOptions(Node panel) {
    show(options, panel);
  }

  boolean shows(Node panel) {
    return getTabs().contains(options) && panel.equals(options.getContent());
  }

  /** Shows a user's card; {@code onClosed} runs if the user closes it. */
  void showUser(UserCard card, Runnable onClosed) {
    user.setOnClosed(_ -> onClosed.run());
    show(user, Controls.scrolling(new UserCardPane(card)));
  }

  /** Shows a figure's style; {@code onClosed} runs if the user closes it. */
  void showStyle(Node panel, Runnable onClosed) {
    style.setOnClosed(_ -> onClosed.run());
    show(style, panel);
  }

  /** Takes that panel away, unless another has taken its place. */
  void hideStyle(Node panel) {
    if (panel.equals(style.getContent())) {
      getTabs().remove(style);
      style.setContent(null);
      style.setOnClosed(null);
    }
  }

  void hideOptions() {
    getTabs().remove(options);
  }

  void hideUser() {
    getTabs().remove(user);
  }

  private void show(Tab tab, Node content) {
    tab.setContent(content);
    if (!getTabs().contains(tab)) {
      getTabs().add(tab);
    }
    getSelectionModel().select(tab);
  }
}
