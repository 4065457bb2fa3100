package org.ripplescope.ui.opinion;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.study.coding.Categories;
import org.ripplescope.ui.coding.CategoryKeys;
import org.ripplescope.ui.explore.Exportable;
import org.ripplescope.ui.kit.Controls;

/** The rows of a table as texts to read: each wraps, over a line with its other cells. */
final class TextList extends ListView<Integer> implements Exportable {

  /** A longer text is cut short here; the exported table has all of it. */
  private static final int LONGEST = 600;

  private @Nullable Table table;

  TextList() {
    setPlaceholder(Controls.label(say("opinion.page.empty"), Styles.TEXT_MUTED));
    getStyleClass().add("text-list");
    setCellFactory(_ -> new Row());
  }

  /** Lets the user give the selected row a sentiment, by its key or from a menu. */
  void offerSentiments(BiConsumer<Integer, Integer> correct) {
    Categories tones = Categories.SENTIMENT;
    IntConsumer choose =
        tone ->
            Optional.ofNullable(getSelectionModel().getSelectedItem())
                .ifPresent(row -> correct.accept(row, tone));
    setContextMenu(
        new ContextMenu(
            IntStream.range(0, tones.size())
                .mapToObj(
                    tone ->
                        Controls.menuItem(
                            CategoryKeys.title(tones, tone),
                            Feather.TAG,
                            () -> choose.accept(tone)))
                .toArray(MenuItem[]::new)));
    setOnKeyPressed(key -> CategoryKeys.category(key, tones).ifPresent(choose));
  }

  /** Shows a later state of the same rows, in place. */
  void update(Table shown) {
    table = shown;
    refresh();
  }

  void show(Table shown) {
    setItems(FXCollections.emptyObservableList());
    table = shown;
    setAccessibleText(shown.title().format());
    setItems(
        FXCollections.observableList(
            IntArrayList.wrap(IntStream.range(0, shown.rows()).toArray())));
    scrollTo(0);
  }

  @Override
  public Optional<Item> shown() {
    return Optional.ofNullable(table);
  }

  private final class Row extends ListCell<Integer> {
    private final Label text = Controls.paragraph("");
    private final Label details = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final VBox box =
        new VBox(2, Controls.shownWhen(text, text.textProperty().isNotEmpty()), details);

    Row() {
      setPrefWidth(0);
      box.prefWidthProperty().bind(TextList.this.widthProperty().subtract(44));
    }

    @Override
    protected double computePrefHeight(double width) {
      return box.prefHeight(box.getPrefWidth()) + snappedTopInset() + snappedBottomInset();
    }

    @Override
    protected void updateItem(@Nullable Integer row, boolean empty) {
      super.updateItem(row, empty);
      if (row == null || empty || table == null) {
        setGraphic(null);
        return;
      }
      List<String> cells = new ArrayList<>();
      text.setText("");
      List<String> look = new ArrayList<>(List.of("text-row"));
      for (Column column : table.columns()) {
        String cell = column.display(row);
        if (column.role() == Column.Role.TEXT || column.role() == Column.Role.WORD) {
          text.setText(cell.length() > LONGEST ? cell.substring(0, LONGEST) + "…" : cell);
        } else if (column.role() == Column.Role.KEYWORD && !cell.isEmpty()) {
          look.add(column.text(row));
          cells.addFirst(cell);
        } else if (!cell.isEmpty()) {
          cells.add(
              column instanceof Column.Times
                  ? cell.replaceFirst("T.*", "")
                  : column.heading() + " " + cell);
        }
      }
      // Any change of classes has the row styled anew.
      if (!look.equals(box.getStyleClass())) {
        box.getStyleClass().setAll(look);
      }
      details.setText(String.join("  ·  ", cells));
      setGraphic(box);
    }
  }
}
