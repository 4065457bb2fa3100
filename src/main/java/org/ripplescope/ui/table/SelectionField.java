package org.ripplescope.ui.table;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.function.Supplier;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.selection.Selectable;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** A {@link Selection} in one line, typed or built by clicking. */
public final class SelectionField extends HBox {
  private final TextField field = new TextField();

  /** {@code rows} is asked for off the FX thread, when a condition is to be added. */
  public SelectionField(String id, String prompt, Supplier<Selectable> rows) {
    getStyleClass().add("selection-field");
    Node search = Views.search(field, id, prompt);
    Controls.explained(field, say("selection.help"));
    Button add = builder(rows, field.textProperty());
    HBox.setHgrow(search, Priority.ALWAYS);
    getChildren().addAll(search, Controls.named(id + "-add", add));
  }

  /** A button that adds a condition, built by clicking, to what is typed. */
  public static Button builder(Supplier<Selectable> rows, StringProperty typed) {
    Button add = Controls.iconButton(say("selection.add"), Feather.FILTER, () -> {});
    add.setOnAction(_ -> ConditionDialog.show(add, rows, typed.get(), typed::set));
    return add;
  }

  /** What is typed; {@link Selection#typed} reads it. */
  public StringProperty text() {
    return field.textProperty();
  }

  public TextField field() {
    return field;
  }
}
