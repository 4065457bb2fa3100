package org.ripplescope.ui.export;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.Preset;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;

/** The presets of a figure's size as buttons of its export, for one who has not styled it. */
final class SizeChoice {
  private SizeChoice() {}

  /** Adds the buttons to the form. The figure keeps its own size unless one is chosen. */
  static Supplier<Item> of(ExportForm form, Figure figure, Supplier<Item> styled) {
    Preset own = StyleSettings.get(figure, StyleSettings.SIZE);
    ToggleGroup chosen = new ToggleGroup();
    HBox row = Controls.row(Controls.label(StyleSettings.SIZE.label().format()));
    for (Preset preset : Preset.values()) {
      RadioButton button = new RadioButton(say("style.value." + Names.of(preset)));
      button.setUserData(preset);
      button.setToggleGroup(chosen);
      button.setSelected(preset == own);
      row.getChildren().add(Controls.named("size-" + Names.of(preset), button));
    }
    row.disableProperty()
        .bind(form.extension().map(each -> !FigureFiles.EXTENSIONS.contains(each)));
    form.addSetting(row);
    return () ->
        !row.isDisabled()
                && chosen.getSelectedToggle().getUserData() instanceof Preset preset
                && preset != own
            ? new Styling(List.of())
                .with((Figure) styled.get(), Map.of(StyleSettings.SIZE.name(), Names.of(preset)))
            : styled.get();
  }
}
