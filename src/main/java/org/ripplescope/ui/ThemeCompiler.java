package org.ripplescope.ui;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import javafx.css.Stylesheet;
import org.ripplescope.ui.kit.Views;

/**
 * A step of the build: writes the themes in JavaFX's binary form into the given folder of classes,
 * where JavaFX looks first. AtlantaFX's own binaries are for a later JavaFX, and parsing the text
 * delays the first window.
 */
public final class ThemeCompiler {
  private ThemeCompiler() {}

  public static void main(String[] args) throws IOException {
    for (String resource : List.of(Views.theme(false), Views.theme(true))) {
      Path text = Path.of(args[0], resource);
      Files.createDirectories(Objects.requireNonNull(text.getParent()));
      try (InputStream css =
          Objects.requireNonNull(ThemeCompiler.class.getResourceAsStream(resource))) {
        Files.copy(css, text, StandardCopyOption.REPLACE_EXISTING);
      }
      Stylesheet.convertToBinary(
          text.toFile(), Path.of(args[0], resource.replace(".css", ".bss")).toFile());
      Files.delete(text);
    }
  }
}
