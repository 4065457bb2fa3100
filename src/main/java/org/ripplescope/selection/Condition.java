package org.ripplescope.selection;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Conditions on the cells of a row, joined by and, or and not. */
sealed interface Condition {
  /** In place of a column, stands for each of the table's own. */
  String ANY_COLUMN = "any";

  /** Safe to call from several threads. */
  IntPredicate on(Selectable rows);

  Stream<String> columns();

  record All(List<Condition> parts) implements Condition {
    @Override
    public IntPredicate on(Selectable rows) {
      return parts.stream().map(part -> part.on(rows)).reduce(_ -> true, IntPredicate::and);
    }

    @Override
    public Stream<String> columns() {
      return parts.stream().flatMap(Condition::columns);
    }
  }

  record Any(List<Condition> parts) implements Condition {
    @Override
    public IntPredicate on(Selectable rows) {
      return parts.stream().map(part -> part.on(rows)).reduce(_ -> false, IntPredicate::or);
    }

    @Override
    public Stream<String> columns() {
      return parts.stream().flatMap(Condition::columns);
    }
  }

  /** Exactly the other rows, those with a missing cell included. */
  record Not(Condition part) implements Condition {
    @Override
    public IntPredicate on(Selectable rows) {
      return part.on(rows).negate();
    }

    @Override
    public Stream<String> columns() {
      return part.columns();
    }
  }

  record Test(String column, Operator operator, List<String> values) implements Condition {
    @Override
    public IntPredicate on(Selectable rows) {
      return anywhere() && rows.find(column).isEmpty()
          ? CellTests.anywhere(rows.table(), values.getFirst())
          : CellTests.of(rows.column(column), operator, values);
    }

    @Override
    public Stream<String> columns() {
      return anywhere() ? Stream.empty() : Stream.of(column);
    }

    private boolean anywhere() {
      return operator == Operator.CONTAINS && column.equalsIgnoreCase(ANY_COLUMN);
    }
  }
}
