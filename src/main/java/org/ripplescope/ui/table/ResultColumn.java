package org.ripplescope.ui.table;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.font.TextWidth;
import org.ripplescope.report.Column;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;

/**
 * One column on screen. Its cells read the table when they come into view; items are row numbers.
 */
final class ResultColumn extends TableColumn<Integer, Integer> {
  private static final PseudoClass BOLD = PseudoClass.getPseudoClass("bold");
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final Pattern LINE_BREAKS = Pattern.compile("\\R+");
  private static final int SAMPLED_ROWS = 60;
  private static final int MEASURED_ROWS = 4;
  private static final int LONGEST_MEASURED = 70;
  private static final int LONGEST_CELL = 160;
  private static final int LONGEST_TIP = 1000;
  private static final double WIDEST_EMS = 32;

  private final Label header;
  private Column column;

  ResultColumn(Column column, Font font) {
    this.column = column;
    header = Controls.explained(new Label(column.heading().format()), help());
    setGraphic(header);
    setReorderable(false);
    getStyleClass()
        .add(
            switch (column) {
              case Column.Numbers _ -> "numbers";
              case Column.Times _ -> "times";
              case Column.Text text -> Names.of(text.role());
            });
    setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
    setCellFactory(_ -> new Cell());
    fit(font);
  }

  Column column() {
    return column;
  }

  void setColumn(Column newColumn) {
    column = newColumn;
    if (column instanceof Column.Numbers) {
      // A comparison's cells start empty, and gain digits as its trials come in.
      setPrefWidth(Math.max(getWidth(), fittingWidth(header.getFont())));
    }
  }

  /** What the column means, and its name in files where the header says something else. */
  String help() {
    return column.heading().format().equals(column.name())
        ? column.help().format()
        : (column.help() + "\n\n" + say("term.spelled", column.name())).strip();
  }

  /** Shows whether the cursor is in this column. */
  void mark(boolean current) {
    header.pseudoClassStateChanged(CURRENT, current);
  }

  boolean holds(Column.Role role) {
    return column.role() == role;
  }

  /** Makes room for the header with its sort arrow, the first rows, and rows from all over. */
  void fit(Font font) {
    setPrefWidth(fittingWidth(font));
  }

  private double fittingWidth(Font font) {
    int rows = column.size();
    int sampled = Math.min(rows, SAMPLED_ROWS);
    int[] sample =
        IntStream.range(0, sampled)
            .flatMap(i -> IntStream.of(i, rows - 1 - (int) ((long) i * rows / sampled)))
            .toArray();
    Font bold = Font.font("System", FontWeight.BOLD, font.getSize());
    double cells =
        Math.max(
            1.12 * widest(IntStream.of(sample), font),
            widest(IntStream.of(sample).filter(column::isBold), bold));
    double wanted = Math.max(cells + 30, 1.2 * width(column.heading().format(), font) + 46);
    return Math.min(wanted, WIDEST_EMS * font.getSize());
  }

  /** Only the longest few are measured, since laying out text is slow. */
  private double widest(IntStream rows, Font font) {
    return rows.mapToObj(row -> line(row, LONGEST_MEASURED))
        .sorted(Comparator.comparingInt(TextWidth::cells).reversed())
        .limit(MEASURED_ROWS)
        .mapToDouble(text -> width(text, font))
        .max()
        .orElse(0);
  }

  private String line(int row, int longest) {
    String text = column.display(row);
    return LINE_BREAKS.matcher(text.substring(0, Math.min(text.length(), longest))).replaceAll(" ");
  }

  private static double width(String text, Font font) {
    Text measured = new Text(text);
    measured.setFont(font);
    return measured.getLayoutBounds().getWidth();
  }

  private final class Cell extends TableCell<Integer, Integer> {
    Cell() {
      setOnMouseEntered(
          _ ->
              setTooltip(
                  !isEmpty() && isTextTruncated()
                      ? Controls.tooltip(line(getItem(), LONGEST_TIP))
                      : null));
    }

    @Override
    protected void updateItem(@Nullable Integer row, boolean empty) {
      super.updateItem(row, empty);
      setText(row != null && row < column.size() ? line(row, LONGEST_CELL) : null);
      pseudoClassStateChanged(BOLD, row != null && column.isBold(row));
    }
  }
}
