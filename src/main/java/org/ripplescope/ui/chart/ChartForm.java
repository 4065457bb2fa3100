package org.ripplescope.ui.chart;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.chart.ChartOptions;
import org.ripplescope.chart.ChartOptions.Kind;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;

/**
 * The options of a chart. The kind and each column take one click, and what the user has not chosen
 * shows what is proposed.
 */
final class ChartForm extends VBox {
  private static final List<Option<?>> REFINEMENTS =
      List.of(
          ChartOptions.SUMMARY,
          ChartOptions.STEP,
          ChartOptions.BINS,
          ChartOptions.TOP,
          ChartOptions.X_SCALE,
          ChartOptions.Y_SCALE,
          ChartOptions.FIT);

  private final Selectable rows;
  private final Runnable changed;
  private final Map<String, String> chosen;
  private final List<Consumer<Options>> displays = new ArrayList<>();

  /** The chosen options with the proposed ones, as they are on the screen. */
  private Options shown = Options.DEFAULTS;

  private boolean matching;

  ChartForm(Selectable rows, Map<String, String> initial, Runnable changed) {
    this.rows = rows;
    this.changed = changed;
    chosen = new HashMap<>(initial);
    Controls.styled(this, "form", "chart-form");
    FlowPane kinds = Controls.styled(new FlowPane(), "chart-kinds");
    Stream.of(Kind.values()).skip(1).forEach(kind -> kinds.getChildren().add(button(kind)));
    HBox columns =
        Controls.styled(
            new HBox(
                columns(ChartOptions.X, null),
                columns(ChartOptions.Y, "chart.count-rows"),
                columns(ChartOptions.GROUP, "chart.no-column")),
            "chart-columns");
    FlowPane more = Controls.styled(new FlowPane(panels()), "chart-refinements");
    REFINEMENTS.forEach(option -> more.getChildren().add(refinement(option)));
    getChildren().addAll(kinds, Controls.grow(columns), more);
  }

  Map<String, String> settings() {
    return new HashMap<>(chosen);
  }

  /** Takes the options of the chart that the settings gave. */
  void show(Options complete) {
    shown = complete;
    matching = true;
    displays.forEach(display -> display.accept(complete));
    matching = false;
  }

  private void choose(Option<?> option, String value) {
    if (matching) {
      return;
    }
    // What was proposed stays once the user builds on it, except a y that went with another x.
    if (!option.equals(ChartOptions.X)
        && !option.equals(ChartOptions.KIND)
        && !chosen.containsKey(ChartOptions.X.name())) {
      chosen.put(ChartOptions.X.name(), shown.get(ChartOptions.X));
      chosen.put(ChartOptions.Y.name(), shown.get(ChartOptions.Y));
    }
    chosen.put(option.name(), value);
    if (option.equals(ChartOptions.KIND)) {
      Kind kind = ChartOptions.KIND.parse(value);
      REFINEMENTS.stream()
          .filter(other -> !kind.refinements().contains(other))
          .forEach(other -> chosen.remove(other.name()));
      if (kind == Kind.CCDF) {
        chosen.remove(ChartOptions.Y.name());
      }
    }
    Map<String, String> now = new HashMap<>(shown.values());
    REFINEMENTS.forEach(other -> now.remove(other.name()));
    now.putAll(chosen);
    shown = new Options(now);
    changed.run();
  }

  private Node button(Kind kind) {
    ToggleButton button =
        Controls.named(
            "chart-" + Names.of(kind), new ToggleButton(say("chart.value." + Names.of(kind))));
    button.setOnAction(
        _ -> {
          choose(ChartOptions.KIND, Names.of(kind));
          show(shown);
        });
    displays.add(options -> button.setSelected(options.get(ChartOptions.KIND) == kind));
    return button;
  }

  /** {@code none} is the key of the entry for no column, if there may be none. */
  private Node columns(Option<String> option, @Nullable String none) {
    ListView<String> list = Controls.named("chart-" + option.name(), new ListView<>());
    list.getItems().setAll(names(none != null));
    list.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setPrefWidth(0);
                setText(
                    name == null ? "" : name.isEmpty() && none != null ? say(none) : title(name));
              }
            });
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe((_, name) -> choose(option, name == null ? "" : name));
    displays.add(
        options -> {
          String name = options.get(option);
          if (!name.equals(list.getSelectionModel().getSelectedItem())) {
            list.getSelectionModel().select(name);
          }
        });
    VBox field = field(option, Controls.grow(list));
    field.setPrefWidth(1);
    return Controls.grow(field);
  }

  private Node panels() {
    ComboBox<String> box =
        Choices.of(names(true), "", name -> name.isEmpty() ? say("chart.no-column") : title(name));
    displays.add(options -> box.setValue(options.get(ChartOptions.PANELS)));
    return field(
        ChartOptions.PANELS, Choices.onChosen(box, name -> choose(ChartOptions.PANELS, name)));
  }

  private Node refinement(Option<?> option) {
    Consumer<String> display;
    Region control;
    if (option.domain() instanceof Domain.Choice<?> choice) {
      ComboBox<String> box =
          Choices.of(choice.names(), option.defaultText(), name -> say("chart.value." + name));
      control = Choices.onChosen(box, value -> choose(option, value));
      display = box::setValue;
    } else if (option.domain() instanceof Domain.Flag) {
      CheckBox box = new CheckBox();
      box.selectedProperty().subscribe((_, on) -> choose(option, on.toString()));
      control = box;
      display = value -> box.setSelected(Boolean.parseBoolean(value));
    } else {
      TextField field = new TextField(chosen.getOrDefault(option.name(), ""));
      field.setPromptText(
          option.equals(ChartOptions.TOP) ? option.defaultText() : say("chart.value.auto"));
      field
          .textProperty()
          .subscribe((_, text) -> choose(option, text.isBlank() ? option.defaultText() : text));
      control = field;
      display = _ -> field.setText(chosen.containsKey(option.name()) ? field.getText() : "");
    }
    VBox field = field(option, control);
    field.managedProperty().bind(field.visibleProperty());
    displays.add(
        options -> {
          field.setVisible(
              options.get(ChartOptions.KIND).refinements().contains(option)
                  || chosen.containsKey(option.name()));
          display.accept(options.values().getOrDefault(option.name(), option.defaultText()));
        });
    return field;
  }

  private static VBox field(Option<?> option, Region control) {
    return Controls.field(
        option.label().format(),
        option.help().format(),
        Controls.named("chart-" + option.name(), control));
  }

  private List<String> names(boolean withNone) {
    return Stream.concat(withNone ? Stream.of("") : Stream.empty(), rows.names().stream()).toList();
  }

  private String title(String name) {
    return rows.table().find(name).map(column -> column.heading().format()).orElse(name);
  }
}
