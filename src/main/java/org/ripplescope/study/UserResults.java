package org.ripplescope.study;

import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/**
 * A stored run, as far as it concerns the user with this id.
 *
 * @param dataset the user's
 * @param side the place of that dataset among the run's
 */
public record UserResults(String id, Report report, Options options, Dataset dataset, int side) {
  public Table mainTable() {
    return report.mainTable().orElseThrow();
  }

  /** The rows that have the user in this column. */
  public IntStream rows(Table table, String column) {
    return table.find(column).stream()
        .flatMapToInt(
            users -> IntStream.range(0, table.rows()).filter(row -> users.text(row).equals(id)));
  }

  /** Empty where the table has no such column, as with some methods. */
  public static String cell(Table table, String column, int row) {
    return table.find(column).map(cells -> cells.display(row)).orElse("");
  }

  public static String percent(Table table, String column, int row) {
    return table.find(column).orElse(null) instanceof Column.Numbers shares
            && shares.values().has(row)
        ? say("card.percent", shares.values().get(row))
        : "";
  }

  public static String say(String key, Object... args) {
    return Message.of(key, args).format();
  }
}
