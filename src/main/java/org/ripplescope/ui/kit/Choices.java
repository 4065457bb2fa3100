package org.ripplescope.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Drop-down lists. */
public final class Choices {
  private static final int ROWS_SHOWN = 14;

  private Choices() {}

  /** A list whose items read as {@code label} says. */
  public static <T> ComboBox<T> of(List<T> items, T value, Function<T, String> label) {
    ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(items));
    box.setValue(value);
    box.setVisibleRowCount(ROWS_SHOWN);
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T item) {
            return item == null ? "" : label.apply(item);
          }

          @Override
          public T fromString(String text) {
            return box.getValue();
          }
        });
    return box;
  }

  /** Gives each item of the open list an explanation of its own. */
  public static <T> ComboBox<T> explained(ComboBox<T> box, Function<T, String> help) {
    box.setButtonCell(new TextFieldListCell<>(box.getConverter()));
    box.setCellFactory(
        _ -> {
          ListCell<T> cell = new TextFieldListCell<>(box.getConverter());
          cell.accessibleHelpProperty().bind(cell.itemProperty().map(help));
          cell.tooltipProperty().bind(cell.accessibleHelpProperty().map(Controls::tooltip));
          return cell;
        });
    return box;
  }

  /**
   * Tells {@code chosen} of each new value, but not of those that the arrow keys pass in the open
   * list.
   */
  public static <T> ComboBox<T> onChosen(ComboBox<T> box, Consumer<T> chosen) {
    box.valueProperty()
        .when(box.showingProperty().not())
        .subscribe((_, value) -> chosen.accept(value));
    return box;
  }

  /**
   * A list, empty at first, into which anything else can be typed. Its page remembers the choice.
   * {@code picked} gets no blank text.
   */
  public static ComboBox<String> picker(String id, String prompt, Consumer<String> picked) {
    ComboBox<String> box = Controls.styled(Controls.named(id, new ComboBox<>()), "picker");
    box.setEditable(true);
    PageChoices.keep(box, id, box.valueProperty());
    box.setPromptText(prompt);
    box.setAccessibleText(prompt);
    return onChosen(
        box,
        text -> {
          if (text != null && !text.isBlank()) {
            picked.accept(text.strip());
          }
        });
  }
}
