package org.ripplescope.selection;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.report.Column;

/** What a condition asks of a cell. */
public enum Operator {
  EQUALS("=", 1),
  DIFFERS("!=", 1),
  BELOW("<", 1),
  AT_MOST("<=", 1),
  ABOVE(">", 1),
  AT_LEAST(">=", 1),
  BETWEEN("between", 2),
  ONE_OF("in", 1),
  CONTAINS("contains", 1),
  MATCHES("matches", 1),
  MISSING("is missing", 0),
  PRESENT("is not missing", 0);

  private final String symbol;
  private final int operands;

  Operator(String symbol, int operands) {
    this.symbol = symbol;
    this.operands = operands;
  }

  /** Those that make sense for a column, the likeliest first. */
  public static List<Operator> suiting(Column column) {
    if (!(column instanceof Column.Text)) {
      return column instanceof Column.Times
          ? List.of(EQUALS, BETWEEN, AT_LEAST, BELOW, MISSING, PRESENT)
          : List.of(AT_LEAST, AT_MOST, ABOVE, BELOW, BETWEEN, EQUALS, DIFFERS, MISSING, PRESENT);
    }
    return column.role() == Column.Role.TEXT
        ? List.of(MATCHES, CONTAINS, EQUALS, MISSING, PRESENT)
        : List.of(EQUALS, DIFFERS, ONE_OF, CONTAINS, MISSING, PRESENT);
  }

  /** How many values it takes at least. */
  public int operands() {
    return operands;
  }

  /** The condition as it is typed. */
  public String spell(String column, List<String> cells) {
    Stream<String> quoted = cells.stream().map(ConditionParser::quoted);
    String operands =
        this == ONE_OF ? quoted.collect(joining(", ", "(", ")")) : quoted.collect(joining(" and "));
    return (ConditionParser.quoted(column) + " " + symbol + " " + operands).strip();
  }
}
