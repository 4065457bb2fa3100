package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.render.style.Axes;
import org.ripplescope.render.style.LengthUnit;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.StyleSettings.AxisSettings;
import org.ripplescope.render.style.TickFormat;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Plot;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;

/** The control of one setting. It shows the figure's value, and says why a new one will not do. */
final class StyleField extends VBox {

  private final Option<?> option;
  private final FigureEditor editor;
  private final Runnable onAccepted;
  private final Label problem = Controls.problem();
  private final Label unit = Controls.label("", Styles.TEXT_MUTED);
  private final LatestTaskRunner listing = new LatestTaskRunner();
  private final BiConsumer<Figure, PageSize> display;

  /** What the user entered and the style does not have: it is being checked, or was refused. */
  private @Nullable String entered;

  /** Whether the control is being set to match the style, and so is not to be listened to. */
  private boolean matching;

  /** {@code onAccepted} runs whenever a value of this field has been taken. */
  StyleField(Option<?> option, Plot plot, FigureEditor editor, Runnable onAccepted) {
    this.option = option;
    this.editor = editor;
    this.onAccepted = onAccepted;
    display =
        switch (option.domain()) {
          case Domain.Flag _ -> flag();
          case Domain.Choice<?> choice -> choice(choice.names());
          default ->
              option.equals(StyleSettings.FONT)
                  ? font()
                  : axis(AxisSettings::format).isPresent() ? format(plot) : text(plot);
        };
    getChildren().add(problem);
    getStyleClass().add("field");
    Controls.explained(this, say("style.help", option.help(), option.name()));
  }

  void show(Figure figure, PageSize sheet) {
    if (entered == null) {
      matching = true;
      display.accept(figure, sheet);
      matching = false;
    }
  }

  /** Tries a refused value again, since another setting may have made it right. */
  void retry() {
    if (entered != null && !problem.getText().isEmpty()) {
      enter(entered);
    }
  }

  void forget() {
    entered = null;
    problem.setText("");
  }

  private void enter(String value) {
    if (matching) {
      return;
    }
    entered = value;
    editor.change(
        Map.of(option.name(), value),
        () -> {
          if (value.equals(entered)) {
            forget();
          }
          onAccepted.run();
        },
        cause -> problem.setText(cause.format()));
  }

  private String value(Figure figure) {
    return figure.style().getOrDefault(option.name(), option.defaultText());
  }

  private void addRow(Region control, Node... after) {
    Label name = Controls.paragraph(option.label().format(), "field-label");
    name.setLabelFor(control);
    control.setId("style-" + option.name());
    control.setPrefWidth(0);
    control.setMinWidth(0);
    HBox row = Controls.styled(Controls.row(name, Controls.grow(control)), "style-row");
    row.getChildren().addAll(after);
    getChildren().add(row);
  }

  private BiConsumer<Figure, PageSize> flag() {
    CheckBox box = Controls.named("style-" + option.name(), new CheckBox(option.label().format()));
    box.selectedProperty().subscribe((_, on) -> enter(on.toString()));
    getChildren().add(box);
    return (figure, _) -> box.setSelected(Boolean.parseBoolean(value(figure)));
  }

  private BiConsumer<Figure, PageSize> choice(List<String> names) {
    ComboBox<String> box =
        Choices.onChosen(
            Choices.of(names, option.defaultText(), name -> say("style.value." + name)),
            this::enter);
    addRow(box);
    return (figure, _) -> box.setValue(value(figure));
  }

  private BiConsumer<Figure, PageSize> font() {
    String usual = option.defaultText();
    ComboBox<String> box =
        Choices.onChosen(
            Choices.of(List.of(usual), usual, name -> name.equals(usual) ? Fonts.usual() : name),
            this::enter);
    listing.submit(
        _ -> Fonts.families().stream().filter(family -> !family.equals(Fonts.usual())).toList(),
        box.getItems()::addAll);
    addRow(box);
    return (figure, _) -> box.setValue(value(figure));
  }

  /** Each format is offered by an example. */
  private BiConsumer<Figure, PageSize> format(Plot plot) {
    Clock clock = Axes.styled(bare(plot), axis(AxisSettings::format).orElseThrow()).clock();
    List<String> formats =
        new ArrayList<>(clock == null ? TickFormat.FOR_NUMBERS : TickFormat.FOR_DATES);
    formats.addFirst(option.defaultText());
    ComboBox<String> box =
        Choices.onChosen(
            Choices.of(
                formats,
                option.defaultText(),
                name ->
                    name.equals(option.defaultText())
                        ? say("style.value.auto")
                        : TickFormat.example(name, clock)),
            this::enter);
    addRow(box);
    return (figure, _) -> box.setValue(value(figure));
  }

  /** The axis whose setting of this sort the field is for. */
  private Optional<AxisSettings> axis(Function<AxisSettings, Option<?>> sort) {
    return StyleSettings.AXES.stream().filter(axis -> sort.apply(axis).equals(option)).findFirst();
  }

  private static Figure bare(Plot plot) {
    return new Figure("", Message.NONE, Message.NONE, plot);
  }

  private BiConsumer<Figure, PageSize> text(Plot plot) {
    boolean wording = StyleSettings.ownText(bare(plot), option).isPresent();
    TypedField field = new TypedField(text -> enter(typed(text, wording)));
    unit.setMinWidth(USE_PREF_SIZE);
    addRow(field, Controls.shownWhen(unit, unit.textProperty().isNotEmpty()));
    return (figure, sheet) -> {
      boolean set = figure.style().containsKey(option.name());
      String now = measure(figure, sheet).orElse(value(figure));
      String text = set ? now : StyleSettings.ownText(figure, option).orElse("");
      field.setPromptText(
          wording || set ? "" : now.matches("[a-z]+") ? say("style.value." + now) : now);
      // Respelling "0.50" as "0.5", or "2013" as a day, would get in the way of someone who is
      // still typing.
      if (!(field.isFocused()
          && ((set && bounded().isPresent()) || sameNumber(text, field.getText())))) {
        field.show(text);
      }
    };
  }

  /** The axis of dates that this is an end of. */
  private Optional<Axis> bounded() {
    return axis(AxisSettings::min)
        .or(() -> axis(AxisSettings::max))
        .flatMap(which -> editor.figure().map(figure -> Axes.styled(figure, which)))
        .filter(axis -> axis.clock() != null);
  }

  private static boolean sameNumber(String one, String other) {
    Domain.Real any = new Domain.Real(-Double.MAX_VALUE, Double.MAX_VALUE);
    return any.parse(one).isPresent() && any.parse(one).equals(any.parse(other.strip()));
  }

  /**
   * An empty label is no label, and any other empty field is the default; so is the figure's own
   * wording.
   */
  private String typed(String text, boolean wording) {
    boolean own =
        editor
            .figure()
            .flatMap(figure -> StyleSettings.ownText(figure, option))
            .filter(text::equals)
            .isPresent();
    return own || (text.isBlank() && !wording) ? option.defaultText() : text;
  }

  /**
   * The size that this setting gives the sheet, whoever chose it, or the date that it stands for.
   */
  private Optional<String> measure(Figure figure, PageSize sheet) {
    LengthUnit chosen = StyleSettings.get(figure, StyleSettings.UNIT);
    if (option.equals(StyleSettings.WIDTH) || option.equals(StyleSettings.HEIGHT)) {
      unit.setText(Names.of(chosen));
      return Optional.of(
          chosen.format(option.equals(StyleSettings.WIDTH) ? sheet.width() : sheet.height()));
    }
    if (option.equals(StyleSettings.FONT_SIZE)) {
      unit.setText(say("style.points"));
      return Optional.of(Column.Numbers.exact(sheet.fontSize()));
    }
    return bounded()
        .filter(_ -> figure.style().containsKey(option.name()))
        .map(axis -> Axes.spell(axis, Double.parseDouble(value(figure))));
  }
}
