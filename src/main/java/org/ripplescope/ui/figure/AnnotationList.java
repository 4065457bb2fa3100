package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Annotation.Kind;
import org.ripplescope.report.Figure;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** A figure's own text, arrows, lines and ranges. Each is placed by typing, or on the figure. */
final class AnnotationList extends VBox {
  private final FigureEditor editor;
  private final VBox list = Controls.styled(new VBox(), "form-rows");
  private final List<Row> rows = new ArrayList<>();
  private final Label problem = Controls.problem();

  AnnotationList(FigureEditor editor) {
    this.editor = editor;
    getStyleClass().add("field");
    MenuButton add =
        Controls.named(
            "annotation-add",
            new MenuButton(say("style.annotation.add"), Controls.icon(Feather.PLUS)));
    for (Annotation blank :
        List.of(
            Annotation.text(Message.of("style.annotation.text"), 0, 0),
            new Annotation(Kind.ARROW, Message.NONE, 0, 0, 0, 0),
            Annotation.vertical(Message.NONE, 0),
            Annotation.horizontal(Message.NONE, 0),
            Annotation.range(Message.NONE, 0, 0))) {
      add.getItems().add(Controls.menuItem(name(blank), icon(blank), () -> add(blank)));
    }
    Label hint = Controls.paragraph(say("style.annotation.hint"), Styles.ACCENT);
    Views.follow(
        this, editor.placer.waiting, () -> hint.setVisible(editor.placer.waiting.get() != null));
    hint.managedProperty().bind(hint.visibleProperty());
    sceneProperty().subscribe((_, _) -> editor.placer.waiting.set(null));
    getChildren()
        .addAll(
            list,
            hint,
            problem,
            Controls.explained(
                add,
                say(
                    "style.help",
                    StyleSettings.ANNOTATIONS.help(),
                    StyleSettings.ANNOTATIONS.name())));
  }

  void show(Figure figure) {
    List<Annotation> notes = Annotations.of(figure);
    while (rows.size() > notes.size()) {
      list.getChildren().remove(rows.removeLast());
    }
    for (int n = 0; n < notes.size(); n++) {
      if (n == rows.size()) {
        rows.add(new Row(n));
        list.getChildren().add(rows.getLast());
      }
      rows.get(n).show(notes.get(n), Annotations.on(figure));
    }
  }

  private void add(Annotation blank) {
    editor
        .placer
        .axes()
        .ifPresent(
            axes ->
                change(
                    (notes, setting) -> {
                      notes.add(
                          AnnotationPlacer.along(
                              blank, AnnotationPlacer.middle(axes, blank.kind()), axes, setting));
                      place(notes.size() - 1);
                    }));
  }

  private void place(int index) {
    editor.placer.waiting.set(
        (Coordinates axes, Line2D line) ->
            replace(index, (note, setting) -> AnnotationPlacer.along(note, line, axes, setting)));
  }

  private void replace(int index, BiFunction<Annotation, Annotations, Annotation> other) {
    change(
        (notes, setting) -> {
          // An undo may have taken it away.
          if (index < notes.size()) {
            notes.set(index, other.apply(notes.get(index), setting));
          }
        });
  }

  /** {@code edit} gets the annotations as the changes before it leave them. */
  private void change(BiConsumer<List<Annotation>, Annotations> edit) {
    editor.afterChanges(
        () -> {
          List<Annotation> notes = new ArrayList<>(Annotations.of(editor.dressed()));
          Annotations setting = Annotations.on(editor.dressed());
          try {
            edit.accept(notes, setting);
            editor.change(
                Map.of(StyleSettings.ANNOTATIONS.name(), setting.write(notes)),
                () -> problem.setText(""),
                cause -> problem.setText(cause.format()));
          } catch (InputException mistyped) {
            problem.setText(mistyped.message().format());
          }
        });
  }

  private static String name(Annotation note) {
    boolean across = Double.isNaN(note.x());
    return say(
        "style.annotation."
            + switch (note.kind()) {
              case LINE -> across ? "horizontal" : "vertical";
              case RANGE -> across ? "band" : "range";
              case TEXT, ARROW -> Names.of(note.kind());
            });
  }

  private static Ikon icon(Annotation note) {
    return switch (note.kind()) {
      case TEXT -> Feather.TYPE;
      case ARROW -> Feather.ARROW_DOWN_LEFT;
      case LINE -> Double.isNaN(note.x()) ? Feather.MORE_HORIZONTAL : Feather.MORE_VERTICAL;
      case RANGE -> Feather.COLUMNS;
    };
  }

  private final class Row extends VBox {
    private final Label kind = Controls.label("", "field-label");
    private final TypedField label;
    private final TypedField where;

    Row(int index) {
      getStyleClass().add("field");
      label =
          new TypedField(text -> replace(index, (note, _) -> note.labelled(Message.text(text))));
      where =
          new TypedField(
              text ->
                  replace(
                      index,
                      (note, setting) ->
                          setting
                              .read(Names.of(note.kind()) + " " + text.strip())
                              .labelled(note.label())));
      label.setPromptText(say("style.annotation.label"));
      where.setAccessibleText(say("style.annotation.place"));
      kind.setLabelFor(label);
      Runnable remove =
          () ->
              change(
                  (notes, _) ->
                      notes
                          .subList(Math.min(index, notes.size()), Math.min(index + 1, notes.size()))
                          .clear());
      getChildren()
          .addAll(
              Controls.styled(
                  Controls.row(
                      kind, Controls.named("annotation-label-" + index, Controls.grow(label))),
                  "style-row"),
              Controls.styled(
                  Controls.row(
                      Controls.named("annotation-place-" + index, Controls.grow(where)),
                      Controls.iconButton(
                          say("style.annotation.move"), Feather.CROSSHAIR, () -> place(index)),
                      Controls.named(
                          "annotation-remove-" + index,
                          Controls.iconButton(
                              say("style.annotation.remove"), Feather.TRASH_2, remove))),
                  "style-row"));
    }

    void show(Annotation note, Annotations setting) {
      kind.setText(name(note));
      label.show(note.label().format());
      where.show(setting.place(note));
    }
  }
}
