package org.ripplescope.report;

import java.util.Set;
import org.ripplescope.task.Message;
import org.ripplescope.task.Terms;

/** Tells the program's own words in a table, which are translated for people, from the user's. */
final class Vocabulary {
  /** The help of columns that the user named: those of a file, and swept options. */
  private static final Set<String> USERS_OWN =
      Set.of("report.column.further", "experiment.column.sweep");

  /** The columns whose cells are fixed words. */
  private static final Set<String> KEYWORDS =
      Set.of(
          "sentiment",
          "polarity",
          "kind",
          "placeholder",
          "verdict",
          "link",
          "role",
          "list",
          "task",
          "cause");

  private Vocabulary() {}

  static Message heading(Column column) {
    return ours(column) ? Terms.column(column.name()) : Message.text(column.name());
  }

  static String cell(Column column, String text) {
    if (KEYWORDS.contains(column.name()) && ours(column)) {
      return Terms.word(text).format();
    }
    // A metric has the same name down a column as it has across a comparison.
    return column.name().equals("metric") && ours(column) ? Terms.column(text).format() : text;
  }

  private static boolean ours(Column column) {
    return !USERS_OWN.contains(column.help().key());
  }
}
