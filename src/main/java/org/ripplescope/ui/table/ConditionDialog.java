package org.ripplescope.ui.table;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.ripplescope.report.Column;
import org.ripplescope.selection.Operator;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.Names;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;

/** Builds one condition from a column, a test and a value, and adds it to those that are typed. */
final class ConditionDialog {
  private static final int MOST_OFFERED = 50;

  private final Selectable rows;
  private final ComboBox<String> column;
  private final ComboBox<Operator> operator =
      Choices.of(List.of(Operator.EQUALS), Operator.EQUALS, ConditionDialog::label);
  private final ComboBox<String> value = Controls.named("condition-value", new ComboBox<>());
  private final TextField last = Controls.named("condition-last", new TextField());
  private final LatestTaskRunner reading = new LatestTaskRunner();

  private record Offer(List<Operator> operators, List<String> values) {}

  private ConditionDialog(Selectable rows) {
    this.rows = rows;
    String first = rows.text().map(Column::name).orElse(rows.names().getFirst());
    column =
        Choices.of(
            rows.names(),
            first,
            name -> rows.table().find(name).map(own -> own.heading().format()).orElse(name));
    column.setId("condition-column");
    operator.setId("condition-operator");
    value.setEditable(true);
    column
        .valueProperty()
        .subscribe(name -> reading.submit(_ -> offer(rows.column(name)), this::show));
  }

  static void show(Node owner, Supplier<Selectable> rows, String typed, Consumer<String> done) {
    new LatestTaskRunner()
        .submit(_ -> rows.get(), loaded -> new ConditionDialog(loaded).open(owner, typed, done));
  }

  private void open(Node owner, String typed, Consumer<String> done) {
    ObservableValue<Integer> operands = operator.valueProperty().map(Operator::operands).orElse(1);
    Node second = Controls.field(say("selection.value.last"), "", last);
    second.disableProperty().bind(operands.map(count -> count < 2));
    value.disableProperty().bind(operands.map(count -> count < 1));
    VBox form =
        new VBox(
            Controls.field(say("selection.column"), "", column),
            Controls.field(say("selection.operator"), "", operator),
            Controls.field(say("selection.value"), say("selection.value.help"), value),
            second);
    FormDialog.Submit submit =
        dialog -> {
          String condition = operator.getValue().spell(column.getValue(), values());
          reading.submit(
              progress -> {
                Selection more = Selection.typed(typed, rows).and(condition);
                // A value that does not suit its column is refused here, where it can be put right.
                more.rows(rows, progress);
                return more.asConditions(rows);
              },
              all -> {
                dialog.close();
                done.accept(all);
              },
              dialog::refuse);
        };
    new FormDialog(
            owner.getScene().getWindow(),
            say("selection.add"),
            say("selection.add.confirm"),
            Controls.styled(form, "form"),
            submit)
        .show();
    value.requestFocus();
  }

  private List<String> values() {
    String first = value.getEditor().getText().strip();
    return operator.getValue() == Operator.ONE_OF
        ? Pattern.compile("[,，、]").splitAsStream(first).map(String::strip).toList()
        : List.of(first, last.getText().strip()).subList(0, operator.getValue().operands());
  }

  private void show(Offer offer) {
    operator.getItems().setAll(offer.operators());
    operator.setValue(offer.operators().getFirst());
    value.getItems().setAll(offer.values());
  }

  /** A column of few values offers them, the commonest first. */
  private static Offer offer(Column column) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    boolean listed = column instanceof Column.Text && column.role() != Column.Role.TEXT;
    for (int row = 0; listed && row < column.size() && counts.size() <= MOST_OFFERED; row++) {
      counts.merge(column.text(row), 1, Integer::sum);
    }
    Stream<String> values =
        counts.size() > MOST_OFFERED ? Stream.empty() : counts.keySet().stream();
    return new Offer(
        Operator.suiting(column),
        values
            .filter(cell -> !cell.isEmpty())
            .sorted(Comparator.comparingLong(cell -> -counts.getOrDefault(cell, 0)))
            .toList());
  }

  private static String label(Operator operator) {
    return say("selection.operator." + Names.of(operator));
  }
}
