package org.ripplescope.ui.table;

import java.util.BitSet;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Skin;
import javafx.scene.control.SkinBase;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.TableRowSkin;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.ripplescope.ui.kit.FrameScheduler;

/**
 * The selected rows of a table view, as bits. The view's own model holds only the cursor: with many
 * rows selected, it takes quadratic time to clear.
 */
final class RowSelection {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final TableView<Integer> view;
  private final Runnable onChanged;
  private final BitSet chosen = new BitSet();
  private int anchor;

  /** Whether Shift is down for the key that the view is handling. */
  private boolean extending;

  /** Whether a press is moving the cursor, and will set the selection itself. */
  private boolean pressing;

  RowSelection(TableView<Integer> view, Runnable onChanged) {
    this.view = view;
    this.onChanged = onChanged;
    view.setRowFactory(_ -> new Row());
    view.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          extending = key.isShiftDown();
          Platform.runLater(() -> extending = false);
        });
    view.getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            (_, cursor) -> {
              if (!pressing && cursor.intValue() >= 0) {
                choose(cursor.intValue(), extending, false);
              }
            });
  }

  /** Places in the view, ascending. */
  IntStream places() {
    return chosen.stream();
  }

  int count() {
    return chosen.cardinality();
  }

  void all() {
    chosen.set(0, view.getItems().size());
    changed();
  }

  void clear() {
    view.getSelectionModel().clearSelection();
    chosen.clear();
    anchor = 0;
    changed();
  }

  private void choose(int place, boolean extend, boolean keepOthers) {
    if (!keepOthers) {
      chosen.clear();
    }
    if (extend) {
      chosen.set(Math.min(anchor, place), Math.max(anchor, place) + 1);
    } else {
      chosen.flip(place);
      anchor = place;
    }
    changed();
  }

  private void changed() {
    for (Node node : view.lookupAll(".table-row-cell")) {
      if (node instanceof Row row) {
        row.mark();
      }
    }
    onChanged.run();
  }

  private final class Row extends TableRow<Integer> {
    Row() {
      addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
      addEventFilter(
          MouseEvent.MOUSE_RELEASED,
          release -> {
            if (release.getButton() == MouseButton.PRIMARY) {
              release.consume();
            }
          });
    }

    /** The skin makes the cells, which for a screenful of rows can take longer than a frame. */
    @Override
    protected Skin<?> createDefaultSkin() {
      if (FrameScheduler.hasTime()) {
        return new TableRowSkin<>(this);
      }
      FrameScheduler.later(
          () -> {
            setSkin(new TableRowSkin<>(this));
            applyCss();
            layout();
          });
      return new SkinBase<>(this) {};
    }

    @Override
    public void updateIndex(int place) {
      super.updateIndex(place);
      mark();
    }

    void mark() {
      pseudoClassStateChanged(CHOSEN, getIndex() >= 0 && chosen.get(getIndex()));
    }

    private void press(MouseEvent press) {
      press.consume();
      view.requestFocus();
      // A menu opened on the selection acts on all of it.
      if (!isEmpty() && (press.getButton() == MouseButton.PRIMARY || !chosen.get(getIndex()))) {
        pressing = true;
        view.getSelectionModel().select(getIndex());
        pressing = false;
        choose(getIndex(), press.isShiftDown(), press.isShortcutDown());
      }
    }
  }
}
