package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.option.Option;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.kit.Views;

/**
 * The settings of one figure, as {@link StyleSettings} declares them. Each takes effect at once.
 */
public final class StylePanel extends VBox {
  /** The list of series, the network's own bar and the mouse set these. */
  private static final List<Option<?>> ELSEWHERE =
      List.of(
          StyleSettings.HIDE,
          StyleSettings.COLOURS,
          StyleSettings.ORDER,
          StyleSettings.CENTRE_X,
          StyleSettings.CENTRE_Y,
          StyleSettings.AROUND,
          StyleSettings.MOVED,
          StyleSettings.SIZE_BY,
          StyleSettings.COLOUR_BY);

  private final FigureEditor editor;
  private final Node saved;
  private final List<Consumer<Figure>> lists = new ArrayList<>();
  private final VBox body = new VBox();
  private final List<StyleField> fields = new ArrayList<>();
  private final LatestTaskRunner measuring = new LatestTaskRunner();

  /** What the fields were made for. */
  private List<Object> shape = List.of();

  /** Gives a field the latest values. */
  private Consumer<StyleField> update = _ -> {};

  /**
   * {@code toAll} gives a figure's look to the others of its result, and {@code saved} offers saved
   * styles.
   */
  public StylePanel(FigureEditor editor, Consumer<Figure> toAll, Node saved) {
    this.saved = saved;
    this.editor = editor;
    getStyleClass().add("style-panel");
    Button reset = Controls.button(say("style.reset"), Feather.ROTATE_CCW, this::reset);
    Button spread =
        Controls.button(
            say("style.to-all"),
            Feather.LAYERS,
            () -> editor.afterChanges(() -> editor.figure().ifPresent(toAll)));
    HBox footer =
        Controls.row(
            Controls.explained(Controls.named("style-reset", reset), say("style.reset.help")),
            Controls.spacer(),
            Controls.explained(Controls.named("style-to-all", spread), say("style.to-all.help")));
    getChildren()
        .addAll(Controls.grow(Controls.scrolling(body)), Controls.styled(footer, "panel-footer"));
    Views.follow(this, editor.current(), this::measure);
  }

  private void reset() {
    fields.forEach(StyleField::forget);
    editor.reset();
    editor.afterChanges(this::measure);
  }

  private void measure() {
    FigureEditor.Styled styled = editor.current().getValue();
    if (styled != null) {
      measuring.submit(
          _ -> Renderer.size(styled.dressed()),
          sheet -> {
            if (styled.equals(editor.current().getValue())) {
              show(styled.dressed(), sheet);
            }
          });
    }
  }

  private void show(Figure figure, PageSize sheet) {
    update = field -> field.show(figure, sheet);
    List<Object> needed = List.of(StyleSettings.groups(figure.plot()), Series.ids(figure.plot()));
    if (!needed.equals(shape)) {
      shape = needed;
      build(figure);
    }
    fields.forEach(update);
    lists.forEach(list -> list.accept(figure));
  }

  private void build(Figure figure) {
    Plot plot = figure.plot();
    List<Supplier<Node>> parts = new ArrayList<>();
    parts.add(() -> saved);
    for (StyleSettings.Group group : StyleSettings.groups(plot)) {
      parts.add(() -> Controls.label(group.title().format(), "section-title"));
      for (Option<?> option : group.options()) {
        if (option.equals(StyleSettings.RENAME)) {
          parts.add(
              () -> {
                SeriesList series = new SeriesList(figure, editor);
                return following(series, series::show);
              });
        } else if (option.equals(StyleSettings.ANNOTATIONS)) {
          parts.add(
              () -> {
                AnnotationList notes = new AnnotationList(editor);
                return following(notes, notes::show);
              });
        } else if (!ELSEWHERE.contains(option)) {
          parts.add(() -> field(option, plot));
        }
      }
    }
    if (Panels.typical(plot) instanceof Panels) {
      parts.add(() -> Controls.paragraph(say("panels.style-hint"), Styles.TEXT_MUTED));
    }
    VBox form = Controls.styled(new VBox(), "form", "padded");
    FrameScheduler.add(form, parts, part -> form.getChildren().add(part.get()));
    fields.clear();
    lists.clear();
    body.getChildren().setAll(form);
  }

  private Node following(Node list, Consumer<Figure> show) {
    show.accept(editor.dressed());
    lists.add(show);
    return list;
  }

  private Node field(Option<?> option, Plot plot) {
    StyleField field =
        new StyleField(option, plot, editor, () -> fields.forEach(StyleField::retry));
    update.accept(field);
    fields.add(field);
    return field;
  }
}
