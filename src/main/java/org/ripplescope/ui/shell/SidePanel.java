package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.controller.Navigator;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.setup.SetupPanel;

/**
 * The right side: options, a figure's style and the cards of a user and a post. It takes no room
 * while empty.
 */
final class SidePanel extends TabPane implements Navigator.Side {
  private final Tab options = new Tab(say("window.side.options"));
  private final Tab style = new Tab(say("style.open"));
  private final Tab user = new Tab(say("window.side.user"));

  private final Tab post = new Tab(say("card.post"));
  private final Runnable leave;

  /** {@code leave} gives the focus back to the page. */
  SidePanel(Runnable leave) {
    this.leave = leave;
    addEventHandler(KeyEvent.KEY_PRESSED, this::escape);
    getStyleClass().add("side-panel");
    setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
    options.setGraphic(Controls.icon(Feather.SLIDERS));
    style.setGraphic(Controls.icon(Feather.EDIT_3));
    post.setGraphic(Controls.icon(Feather.FILE_TEXT));
    user.setGraphic(Controls.icon(Feather.USER));
    Controls.shownWhen(this, Bindings.isNotEmpty(getTabs()));
  }

  void showOptions(SetupPanel panel) {
    show(options, panel);
  }

  Optional<SetupPanel> options() {
    return Optional.ofNullable(
        getTabs().contains(options) ? (SetupPanel) options.getContent() : null);
  }

  @Override
  public void showPost(Node card) {
    show(post, Controls.scrolling(card));
  }

  @Override
  public void showUser(Node card, Runnable onClosed) {
    user.setOnClosed(_ -> onClosed.run());
    show(user, Controls.scrolling(card));
  }

  @Override
  public void showStyle(Node panel, Runnable onClosed) {
    style.setOnClosed(_ -> onClosed.run());
    show(style, panel);
  }

  @Override
  public void hideStyle(Node panel) {
    if (panel.equals(style.getContent())) {
      getTabs().remove(style);
      style.setContent(null);
      style.setOnClosed(null);
    }
  }

  @Override
  public void hideOptions() {
    if (isFocusWithin()) {
      leave.run();
    }
    getTabs().remove(options);
  }

  @Override
  public void hideUser() {
    getTabs().remove(user);
  }

  /** Escape does what the close button of the front tab does. */
  private void escape(KeyEvent key) {
    Tab front = getSelectionModel().getSelectedItem();
    if (key.getCode() == KeyCode.ESCAPE && front != null) {
      getTabs().remove(front);
      Event.fireEvent(front, new Event(Tab.CLOSED_EVENT));
      leave.run();
      key.consume();
    }
  }

  private void show(Tab tab, Node content) {
    tab.setContent(content);
    if (!getTabs().contains(tab)) {
      getTabs().add(tab);
    }
    getSelectionModel().select(tab);
  }
}
