package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.option.Option;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;

/** A row for each series, to hide, recolour, rename and reorder it. */
final class SeriesList extends VBox {
  private final FigureEditor editor;
  private final List<Row> rows = new ArrayList<>();
  private final VBox list = Controls.styled(new VBox(), "field");
  private final Label problem = Controls.problem();

  SeriesList(Figure first, FigureEditor editor) {
    this.editor = editor;
    getStyleClass().add("field");
    List<Option<?>> offered = StyleSettings.of(first.plot());
    List<Message> labels = Series.labels(first.plot());
    for (int s = 0; s < labels.size(); s++) {
      rows.add(new Row(s, labels.get(s), offered));
    }
    getChildren()
        .addAll(
            Controls.explained(
                Controls.label(say("style.series"), "field-label"), say("style.series.help")),
            list,
            problem);
  }

  void show(Figure figure) {
    if (Series.labels(figure.plot()).size() != rows.size()) {
      // The panel is about to replace this list.
      return;
    }
    List<Row> ordered = Series.ordered(figure).mapToObj(rows::get).toList();
    if (!ordered.equals(list.getChildren())) {
      list.getChildren().setAll(ordered);
    }
    Set<Integer> hidden = Series.hidden(figure);
    List<java.awt.Color> colours = Series.colours(figure);
    Map<Integer, String> names = Series.values(figure, StyleSettings.RENAME);
    for (Row row : rows) {
      row.shown.setSelected(!hidden.contains(row.series));
      row.colour.setValue(Color.web(Palette.code(colours.get(row.series))));
      row.own = StyleSettings.speaking(figure, row.label::format);
      row.name.show(names.getOrDefault(row.series, row.own));
      row.up.setDisable(row.equals(ordered.getFirst()));
    }
  }

  /** {@code value} builds on the style as the changes before it leave it. */
  private void change(Option<String> setting, Function<Figure, String> value) {
    editor.afterChanges(
        () ->
            editor.change(
                Map.of(setting.name(), value.apply(editor.dressed())),
                () -> problem.setText(""),
                cause -> {
                  problem.setText(cause.format());
                  show(editor.dressed());
                }));
  }

  private final class Row extends HBox {
    private final int series;
    private final Message label;
    private final CheckBox shown = new CheckBox();
    private final ColorPicker colour =
        Controls.styled(new ColorPicker(), ColorPicker.STYLE_CLASS_BUTTON);
    private final TypedField name = new TypedField(this::rename);
    private final Button up =
        Controls.iconButton(say("style.series.up"), Feather.ARROW_UP, this::moveUp);
    private String own = "";

    Row(int series, Message label, List<Option<?>> offered) {
      this.series = series;
      this.label = label;
      Controls.styled(this, "style-row", "series-row");
      shown.setAccessibleText(label.format());
      shown.setOnAction(_ -> hide(!shown.isSelected()));
      colour.setAccessibleText(say("style.series.colour", label));
      colour
          .valueProperty()
          .when(colour.showingProperty().not())
          .subscribe((_, chosen) -> recolour(chosen));
      name.setAccessibleText(StyleSettings.RENAME.label().format());
      Controls.explained(name, say("style.series.help"));
      if (offered.contains(StyleSettings.HIDE)) {
        getChildren().add(Controls.named("series-shown-" + series, shown));
      }
      getChildren()
          .addAll(
              Controls.named("series-colour-" + series, colour),
              Controls.named("series-name-" + series, Controls.grow(name)));
      if (offered.contains(StyleSettings.ORDER)) {
        getChildren().add(Controls.named("series-up-" + series, up));
      }
    }

    private void hide(boolean hidden) {
      change(
          StyleSettings.HIDE,
          figure ->
              Series.spell(
                  figure.plot(),
                  IntStream.range(0, rows.size())
                      .filter(s -> s == series ? hidden : Series.hidden(figure).contains(s))));
    }

    private void recolour(Color chosen) {
      String code = "#" + chosen.toString().substring(2, 8);
      Figure now = editor.dressed();
      // The picker also follows the figure.
      if (!code.equals(Palette.code(Series.colours(now).get(series)))) {
        give(StyleSettings.COLOURS, code);
      }
    }

    private void rename(String text) {
      give(StyleSettings.RENAME, text.equals(own) ? "" : text.strip());
    }

    /** An empty value gives the series its own back. */
    private void give(Option<String> setting, String value) {
      change(
          setting,
          figure -> {
            Map<Integer, String> values = new HashMap<>(Series.values(figure, setting));
            values.compute(series, (_, _) -> value.isEmpty() ? null : value);
            return Series.spell(figure.plot(), values);
          });
    }

    private void moveUp() {
      change(
          StyleSettings.ORDER,
          figure -> {
            List<Integer> order = new ArrayList<>(Series.ordered(figure).boxed().toList());
            int place = order.indexOf(series);
            Collections.swap(order, place, Math.max(0, place - 1));
            return Series.spell(figure.plot(), order.stream().mapToInt(Integer::intValue));
          });
    }
  }
}
