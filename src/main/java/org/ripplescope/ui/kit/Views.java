package org.ripplescope.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.LatestTaskRunner;

/** Small parts that the views have in common. */
public final class Views {

  /**
   * For a whole scene. On a node of its own, a style sheet is parsed again whenever that returns to
   * the screen.
   */
  public static final List<String> STYLESHEETS =
      Stream.of("window.css", "views.css", "pages.css", "imports.css", "lessons.css", "sandbox.css")
          .map(Views::stylesheet)
          .toList();

  private Views() {}

  /** The resource of an AtlantaFX theme. Its classes, which would tell, need Java 25 to load. */
  public static String theme(boolean dark) {
    return "/atlantafx/base/theme/primer-" + (dark ? "dark" : "light") + ".css";
  }

  /** The address of one of the window's style sheets. */
  public static String stylesheet(String name) {
    return Objects.requireNonNull(Views.class.getResource("/org/ripplescope/ui/" + name), name)
        .toExternalForm();
  }

  /**
   * The font that {@code pane} inherits, which presentation mode enlarges. What is drawn or
   * measured in code follows it, as lengths in em do in a style sheet.
   */
  public static ReadOnlyObjectProperty<Font> font(Pane pane) {
    Text probe = new Text();
    probe.setManaged(false);
    pane.getChildren().add(probe);
    return probe.fontProperty();
  }

  /** What the node, or the nearest one around it, holds among its properties under that type. */
  public static <T> Optional<T> inherited(Node node, Class<T> type) {
    return Focus.outwards(node)
        .filter(Node::hasProperties)
        .map(outer -> outer.getProperties().get(type))
        .filter(type::isInstance)
        .findFirst()
        .map(type::cast);
  }

  /** Makes {@code button} a flat icon that explains itself on hover. */
  public static <B extends ButtonBase> B icon(B button, String id, Feather icon, String help) {
    button.setId(id);
    button.setGraphic(new FontIcon(icon));
    button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
    button.setAccessibleText(help);
    return Controls.explained(button, help);
  }

  /** Puts a magnifying glass in {@code field}, and lets Escape empty it. */
  public static Node search(TextField field, String id, String prompt) {
    field.setId(id);
    field.setPromptText(prompt);
    field.setAccessibleText(prompt);
    field.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ESCAPE && field.getLength() > 0) {
            field.clear();
            key.consume();
          }
        });
    FontIcon glass = new FontIcon(Feather.SEARCH);
    glass.setMouseTransparent(true);
    StackPane box = new StackPane(field, glass);
    StackPane.setMargin(glass, new Insets(0, 0, 0, 10));
    box.getStyleClass().add("search-box");
    return box;
  }

  /**
   * Follows {@code value} only while {@code view} is in a scene, and catches up when it returns. So
   * a value that lives as long as the window does not keep a closed view in memory.
   */
  public static void follow(Node view, ObservableValue<?> value, Runnable changed) {
    ChangeListener<Object> listener = (_, _, _) -> changed.run();
    whileShown(
        view, () -> value.addListener(listener), () -> value.removeListener(listener), changed);
  }

  /** The same for a list. */
  public static void follow(Node view, ObservableList<?> list, Runnable changed) {
    InvalidationListener listener = _ -> changed.run();
    whileShown(
        view, () -> list.addListener(listener), () -> list.removeListener(listener), changed);
  }

  private static void whileShown(Node view, Runnable listen, Runnable stop, Runnable catchUp) {
    view.sceneProperty()
        .subscribe(
            scene -> {
              stop.run();
              if (scene != null) {
                listen.run();
                catchUp.run();
              }
            });
  }

  /** A place for a view whose content is made in the background, or for why that failed. */
  public static <T> Node loaded(Function<Progress, T> work, Function<T, Node> view) {
    StackPane slot = new StackPane(Controls.loading());
    new LatestTaskRunner()
        .submit(
            work,
            content -> slot.getChildren().setAll(view.apply(content)),
            cause -> slot.getChildren().setAll(Controls.failure(cause)));
    return slot;
  }
}
