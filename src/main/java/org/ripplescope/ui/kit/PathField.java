package org.ripplescope.ui.kit;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.task.InputException;

/** A path that can be typed or picked. */
public final class PathField extends HBox {
  private final TextField text = new TextField();

  /** Shows the system's chooser, starting from the current path; null if the user backs out. */
  public interface Chooser {
    @Nullable File choose(Optional<Path> current);
  }

  public PathField(Path initial, Chooser chooser) {
    getStyleClass().add("row");
    text.setText(initial.toString());
    text.setId("path");
    Controls.explained(text, Controls.say("window.path.help"));
    text.setPrefColumnCount(32);
    Runnable browse =
        () -> {
          File chosen = chooser.choose(typed());
          if (chosen != null) {
            text.setText(chosen.getPath());
          }
        };
    getChildren()
        .addAll(
            Controls.grow(text),
            Controls.button(Controls.say("window.browse"), Feather.FOLDER, browse));
  }

  public StringProperty text() {
    return text.textProperty();
  }

  /** The path, or a message that it is none. */
  public Path path() {
    return typed().orElseThrow(() -> InputException.of("window.path.invalid", text.getText()));
  }

  /** Empty unless the text is a full path. */
  public Optional<Path> typed() {
    return parse(text.getText());
  }

  /**
   * Empty unless the text is a full path. Windows' "Copy as path" adds quotes, which are dropped.
   */
  public static Optional<Path> parse(String text) {
    try {
      return Optional.of(Path.of(text.strip().replaceAll("^\"|\"$", ""))).filter(Path::isAbsolute);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
