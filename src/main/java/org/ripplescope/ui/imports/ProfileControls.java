package org.ripplescope.ui.imports;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ui.controller.ImportController;
import org.ripplescope.ui.kit.Controls;

/** Remembers how the files are read, saves that for somebody else, and takes theirs. */
final class ProfileControls extends VBox {
  private final CheckBox remember = new CheckBox(Controls.say("imports.profile.remember"));
  private final Label said = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);

  /**
   * @param options as they are at the moment
   * @param use takes a file of profiles that the user has chosen
   */
  ProfileControls(
      ImportController controller, Supplier<ImportOptions> options, Consumer<Path> use) {
    super(4);
    remember.setId("import-remember");
    remember.setMinWidth(USE_PREF_SIZE);
    Controls.explained(remember, Controls.say("imports.profile.remember.help"));
    Runnable save =
        () -> {
          FileChooser chooser = chooser("imports.profile.save");
          chooser.setInitialFileName(controller.defaultName() + "-profile.json");
          File file = chooser.showSaveDialog(getScene().getWindow());
          if (file != null) {
            Path target = Path.of(file.toString().replaceFirst("(?i)(\\.json)?$", ".json"));
            controller.saveProfile(options.get(), target, text -> said.setText(text.format()));
          }
        };
    Runnable open =
        () -> {
          File file = chooser("imports.profile.use").showOpenDialog(getScene().getWindow());
          if (file != null) {
            use.accept(file.toPath());
          }
        };
    getChildren()
        .addAll(
            Controls.row(
                remember,
                button("imports.profile.save", Feather.SAVE, save),
                button("imports.profile.use", Feather.FOLDER, open)),
            Controls.shownWhen(said, said.textProperty().isNotEmpty()));
    setAlignment(Pos.BOTTOM_RIGHT);
  }

  boolean remembers() {
    return remember.isSelected();
  }

  private static Button button(String key, Ikon icon, Runnable action) {
    return Controls.explained(
        Controls.button(Controls.say(key), icon, action, Styles.FLAT, Styles.SMALL),
        Controls.say(key + ".help"));
  }

  private static FileChooser chooser(String key) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(Controls.say(key));
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("JSON", "*.json"));
    return chooser;
  }
}
