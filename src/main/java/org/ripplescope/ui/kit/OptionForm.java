package org.ripplescope.ui.kit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.ripplescope.data.Reference;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.task.Terms;

/**
 * A form built from option declarations. Each field says what is wrong with it as the user types.
 */
public final class OptionForm extends VBox {
  private static final double COLUMN_WIDTH = 200;

  private final Map<Option<?>, StringProperty> values = new LinkedHashMap<>();
  private final Map<Option<?>, VBox> fields = new HashMap<>();
  private final Function<Reference.Type, List<String>> references;

  /**
   * A form with the advanced options folded away.
   *
   * @param initial values by option name; the others start at their default
   * @param references the names of the project's reference tables of a type
   */
  public OptionForm(
      List<Option<?>> options,
      Map<String, String> initial,
      Function<Reference.Type, List<String>> references) {
    this.references = references;
    getStyleClass().add("form");
    VBox advanced = Controls.styled(new VBox(), "form");
    boolean advancedChanged = false;
    for (Option<?> option : options) {
      StringProperty value =
          new SimpleStringProperty(initial.getOrDefault(option.name(), unasked(option)));
      values.put(option, value);
      (option.advanced() ? advanced : this).getChildren().add(field(option, value));
      advancedChanged |= option.advanced() && !value.get().equals(option.defaultText());
    }
    if (!advanced.getChildren().isEmpty()) {
      TitledPane fold =
          Controls.styled(new TitledPane(Controls.say("window.form.advanced"), null), "fold");
      // Folded away, its fields would still be styled and laid out.
      fold.expandedProperty().subscribe(open -> fold.setContent(open ? advanced : null));
      fold.setAnimated(false);
      fold.setExpanded(advancedChanged);
      getChildren().add(fold);
    }
  }

  /** A form for a dialog, which is wider than the side panel. */
  public static OptionForm inTwoColumns(
      List<Option<?>> options, Function<Reference.Type, List<String>> references) {
    OptionForm form = new OptionForm(options, Map.of(), references);
    CardGrid grid = new CardGrid(COLUMN_WIDTH);
    grid.getChildren().setAll(List.copyOf(form.getChildren()));
    form.getChildren().setAll(FrameScheduler.fill(grid));
    return form;
  }

  /** Puts a button beside the option's field, which {@code aid} makes for filling in its value. */
  public void addAid(Option<?> option, Function<StringProperty, Node> aid) {
    VBox field = fields.get(option);
    StringProperty value = values.get(option);
    if (field != null && value != null) {
      Region control = Controls.grow((Region) field.getChildren().remove(1));
      control.setPrefWidth(1);
      field
          .getChildren()
          .add(1, Controls.row(control, Controls.named("aid-" + option.name(), aid.apply(value))));
    }
  }

  /** The values that differ from their defaults, unchecked. */
  public Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    values.forEach(
        (option, value) -> {
          if (!value.get().isBlank() && !value.get().strip().equals(option.defaultText())) {
            settings.put(option.name(), value.get());
          }
        });
    return settings;
  }

  private String unasked(Option<?> option) {
    return option.domain() instanceof Domain.ReferenceName table
        ? table.implied(references.apply(table.type())).orElse(option.defaultText())
        : option.defaultText();
  }

  private Node field(Option<?> option, StringProperty value) {
    String label = option.label().format();
    String help =
        Controls.say("window.form.help", option.help(), option.name(), option.domain().describe());
    Region control =
        switch (option.domain()) {
          case Domain.Flag _ -> flag(label, value);
          case Domain.Choice<?> choice ->
              choice(choice.names(), value, word -> Terms.withId(Terms.word(word), word));
          case Domain.ReferenceName table ->
              choice(
                  Stream.concat(Stream.of(""), references.apply(table.type()).stream()).toList(),
                  value,
                  name -> name);
          default -> text(option, value);
        };
    control.setId("option-" + option.name());
    if (control instanceof CheckBox) {
      return Controls.explained(control, help);
    }
    Label problem = Controls.problem();
    value.subscribe(
        text -> {
          boolean wrong = !text.isBlank() && option.domain().parse(text.strip()).isEmpty();
          control.pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), wrong);
          problem.setText(
              wrong ? Controls.say("window.form.must-be", option.domain().describe()) : "");
        });
    VBox field = Controls.field(label, help, control);
    field.getChildren().add(problem);
    fields.put(option, field);
    return field;
  }

  private static Region flag(String label, StringProperty value) {
    CheckBox box = new CheckBox(label);
    box.setWrapText(true);
    box.setSelected(Boolean.parseBoolean(value.get()));
    box.selectedProperty().subscribe((_, on) -> value.set(on.toString()));
    return box;
  }

  private static Region choice(
      List<String> names, StringProperty value, UnaryOperator<String> label) {
    ComboBox<String> box = Choices.of(names, value.get(), label);
    box.valueProperty().bindBidirectional(value);
    return box;
  }

  private static Region text(Option<?> option, StringProperty value) {
    TextField field = new TextField();
    field.setPromptText(option.defaultText());
    field.textProperty().bindBidirectional(value);
    return field;
  }
}
