package org.ripplescope.ui.lessons;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.ripplescope.lesson.Formula;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.lessons.Typesetter.Box;

/**
 * Equations in three columns: what each means, its rule, and the rule with the toy's numbers. The
 * type shrinks where they would not fit. Its height follows only their number, so the toy above
 * keeps still while a slider moves.
 */
final class FormulaSheet extends Region {
  /** The type's size and the gaps, in font sizes of the page. */
  private static final double SIZE = 1.2;

  private static final double ROW = 2.5;
  private static final double COLUMN_GAP = 1.6;
  private static final double ROW_GAP = 0.3;

  private final Canvas canvas = new Canvas();

  /** Never shown: they take the theme's colours and the page's font from the style sheet. */
  private final Label ink = Controls.label("");

  private final Label accent = Controls.label("", "number");
  private List<Equation> equations = List.of();

  FormulaSheet() {
    getStyleClass().add("formulas");
    setAccessibleRole(AccessibleRole.TEXT);
    for (Node child : List.of(canvas, ink, accent)) {
      child.setManaged(false);
      getChildren().add(child);
    }
    Stream.of(ink.fontProperty(), ink.textFillProperty(), accent.textFillProperty())
        .forEach(look -> look.subscribe(this::requestLayout));
  }

  void show(List<Equation> latest) {
    equations = latest;
    setAccessibleText(
        latest.stream()
            .map(e -> e.meaning() + ": " + e.live().plain())
            .collect(Collectors.joining("\n")));
    requestLayout();
  }

  @Override
  protected double computePrefHeight(double width) {
    return (ROW * Math.max(1, equations.size()) + 1.5) * ink.getFont().getSize();
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected void layoutChildren() {
    canvas.relocate(snappedLeftInset(), snappedTopInset());
    // Whole pixels: clearing would leave a trace of the last formulas in a partly covered row.
    canvas.setWidth(Math.max(1, (int) (getWidth() - snappedLeftInset() - snappedRightInset())));
    canvas.setHeight(Math.max(1, (int) (getHeight() - snappedTopInset() - snappedBottomInset())));
    GraphicsContext g = canvas.getGraphicsContext2D();
    g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    double em = ink.getFont().getSize();
    Grid grid = grid(em);
    double shrink = Math.min(canvas.getWidth() / grid.width(), canvas.getHeight() / grid.height());
    (shrink < 1 ? grid(em * shrink) : grid).paint(g, canvas.getHeight());
  }

  private Grid grid(double em) {
    Typesetter setter =
        new Typesetter(ink.getTextFill(), accent.getTextFill(), ink.getFont().getFamily());
    return new Grid(
        equations.stream()
            .map(
                e ->
                    List.of(
                        setter.set(
                            new Formula.Run(e.meaning().format(), Formula.Face.WORD), 0.92 * em),
                        setter.set(e.rule(), SIZE * em),
                        setter.set(e.live(), SIZE * em)))
            .toList(),
        em);
  }

  private record Grid(List<List<Box>> rows, double em) {
    double columnStart(int column) {
      return IntStream.range(0, column)
          .mapToDouble(
              c ->
                  COLUMN_GAP * em
                      + rows.stream().mapToDouble(row -> row.get(c).width()).max().orElse(0))
          .sum();
    }

    double width() {
      return columnStart(3) - COLUMN_GAP * em;
    }

    double height() {
      return rows.stream()
          .mapToDouble(row -> most(row, Box::ascent) + most(row, Box::descent) + ROW_GAP * em)
          .sum();
    }

    /** The rows share the spare height. */
    void paint(GraphicsContext g, double room) {
      double gap = ROW_GAP * em + Math.max(0, room - height()) / (rows.size() + 1);
      double y = -ROW_GAP * em / 2;
      for (List<Box> row : rows) {
        y += gap + most(row, Box::ascent);
        for (int column = 0; column < row.size(); column++) {
          row.get(column).painter().paint(g, columnStart(column), y);
        }
        y += most(row, Box::descent);
      }
    }

    private static double most(List<Box> row, ToDoubleFunction<Box> extent) {
      return row.stream().mapToDouble(extent).max().orElse(0);
    }
  }
}
