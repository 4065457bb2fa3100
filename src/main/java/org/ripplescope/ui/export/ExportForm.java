package org.ripplescope.ui.export;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.PathField;
import org.ripplescope.ui.model.Session;

/**
 * What every export asks: the format, whether to use pseudonyms, and where. The path decides the
 * format.
 */
final class ExportForm extends VBox {
  /** The extension that stands for a folder. */
  static final String FOLDER = "";

  /** Formats that write the same thing, such as the picture or the data behind it. */
  record Group(Message title, List<String> extensions) {}

  private final List<String> extensions;
  private final PathField path;
  private final CheckBox pseudonyms = new CheckBox(say("export.pseudonyms"));
  private final Label exists = Controls.label(say("export.exists"), Styles.WARNING);
  private final HBox footer = Controls.row(exists, Controls.spacer());
  private final ObservableValue<String> extension;

  /**
   * @param name of the file, without its extension
   * @param anonymous takes its place under pseudonyms, since an entry may be named after a user
   */
  ExportForm(List<Group> groups, Path folder, String name, String anonymous, Session session) {
    BooleanProperty hidden = session.pseudonyms();
    getStyleClass().add("form");
    extensions = groups.stream().flatMap(group -> group.extensions().stream()).toList();
    path =
        new PathField(
            folder.resolve(with(hidden.get() ? anonymous : name, extensions.getFirst())),
            this::browse);
    extension = path.text().map(this::extensionOf);
    if (extensions.size() > 1) {
      HBox formats = new HBox(16);
      groups.forEach(
          group ->
              formats
                  .getChildren()
                  .add(Controls.field(group.title().format(), "", buttons(group))));
      getChildren().add(formats);
    }
    Label meaning = Controls.label("", Styles.TEXT_MUTED);
    meaning
        .textProperty()
        .bind(extension.map(each -> extensions.contains(each) ? describe(each, "help") : " "));

    pseudonyms.setId("pseudonyms");
    Controls.explained(pseudonyms, say("export.pseudonyms.help"));
    pseudonyms.selectedProperty().bindBidirectional(hidden);
    pseudonyms
        .selectedProperty()
        .subscribe(
            (_, on) -> {
              rename(on ? name : anonymous, on ? anonymous : name);
              if (getScene() != null && getScene().getWindow() != null) {
                getScene().getWindow().sizeToScene();
              }
            });
    exists
        .visibleProperty()
        .bind(path.text().map(_ -> path.typed().filter(Files::exists).isPresent()));
    getChildren()
        .addAll(
            meaning,
            new VBox(
                4,
                pseudonyms,
                Controls.paragraph(
                    say("export.pseudonyms.help"), Styles.TEXT_MUTED, Styles.TEXT_SMALL),
                Controls.shownWhen(pseudonymChoices(session), hidden)),
            Controls.field(say("export.to"), "", path),
            footer);
  }

  private static Node pseudonymChoices(Session session) {
    CheckBox codes = Controls.named("short-codes", new CheckBox(say("export.short-codes")));
    codes.selectedProperty().bindBidirectional(session.shortCodes());
    TextField kept = Controls.named("kept-columns", new TextField());
    kept.textProperty().bindBidirectional(session.keptColumns());
    Label label = Controls.label(say("export.kept"));
    label.setLabelFor(kept);
    return Controls.row(
        Controls.explained(codes, say("export.short-codes.help")),
        Controls.spacer(),
        label,
        Controls.explained(kept, say("export.kept.help")));
  }

  /** That of the path as it is typed; empty for any that is not on offer. */
  ObservableValue<String> extension() {
    return extension;
  }

  ObservableValue<Boolean> exists() {
    return exists.visibleProperty();
  }

  Path path() {
    return path.path();
  }

  /** Adds a control that refines the format, between the formats and the pseudonyms. */
  void addSetting(Node setting) {
    getChildren().add(getChildren().indexOf(pseudonyms.getParent()), setting);
  }

  void addAction(Node button) {
    footer.getChildren().add(button);
  }

  private HBox buttons(Group group) {
    HBox buttons = new HBox();
    // One button serves both spellings of TIFF.
    List<String> own = group.extensions().stream().filter(each -> !each.equals("tif")).toList();
    for (String each : own) {
      ToggleButton button =
          new ToggleButton(
              each.matches("|md|tex|graphml")
                  ? describe(each, "name")
                  : each.toUpperCase(Locale.ROOT));
      button.setId("format-" + each);
      if (own.size() > 1) {
        Controls.styled(
            button,
            each.equals(own.getFirst())
                ? Styles.LEFT_PILL
                : each.equals(own.getLast()) ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
      }
      button.setOnAction(
          _ -> {
            path.text().set(with(stem(), each));
            button.setSelected(true);
          });
      extension.subscribe(
          typed -> button.setSelected(each.equals(typed.equals("tif") ? "tiff" : typed)));
      buttons.getChildren().add(button);
    }
    return buttons;
  }

  private static String describe(String extension, String aspect) {
    return say("export.format." + (extension.equals(FOLDER) ? "folder" : extension) + "." + aspect);
  }

  /** A name that the user has typed stays. */
  private void rename(String from, String to) {
    String stem = stem();
    if (stem.endsWith(File.separator + from)) {
      path.text()
          .set(with(stem.substring(0, stem.length() - from.length()) + to, extension.getValue()));
    }
  }

  private String extensionOf(String text) {
    String typed = text.strip().replace("\"", "").toLowerCase(Locale.ROOT);
    return extensions.stream()
        .filter(each -> !each.equals(FOLDER) && typed.endsWith("." + each))
        .findFirst()
        .orElse(FOLDER);
  }

  private String stem() {
    String text = path.typed().map(Path::toString).orElse(path.text().get());
    return text.replaceFirst("(?i)\\.(" + String.join("|", extensions) + ")$", "");
  }

  private static String with(String stem, String extension) {
    return extension.equals(FOLDER) ? stem : stem + "." + extension;
  }

  private @Nullable File browse(Optional<Path> current) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(say("export.choose-folder"));
    current
        .map(Path::getParent)
        .filter(Files::isDirectory)
        .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
    File folder = chooser.showDialog(getScene().getWindow());
    return folder == null
        ? null
        : new File(folder, current.map(Path::getFileName).map(Path::toString).orElse(""));
  }
}
