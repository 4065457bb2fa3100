package org.ripplescope.ingest.detect;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.task.Message;

/** The relations of a network that has several, as Pajek's and UCINET's may. */
public final class Relations {
  private static final String ALL = "all";

  /** Those who dislike or fight each other are not followers. */
  private static final Pattern HOSTILE =
      Pattern.compile("(?i)neg|dislik|dlk|disest|distrust|enem|hostil|blame|conflict|antag");

  private Relations() {}

  /** In the file's order; empty unless there are several. */
  public static List<String> of(Sheet sheet) {
    int column = column(sheet);
    Set<String> names = new LinkedHashSet<>();
    if (column >= 0) {
      sheet.rows().scan(row -> !names.add(row.cell(column)) || names.size() < Sheet.SAMPLE_ROWS);
    }
    return names.size() > 1 ? List.copyOf(names) : List.of();
  }

  /** The ties of the chosen relation. Without a choice all are joined, unless one is hostile. */
  static Sheet select(Sheet sheet, ImportOptions options) {
    List<String> names = of(sheet);
    Optional<String> chosen = options.get(Setting.RELATION);
    if (names.isEmpty()
        || options.is(Setting.RELATION, ALL)
        || (chosen.isEmpty() && names.stream().noneMatch(HOSTILE.asPredicate()))) {
      return sheet;
    }
    if (names.stream().anyMatch(name -> options.is(Setting.RELATION, name))) {
      int column = column(sheet);
      return sheet.only(row -> options.is(Setting.RELATION, row.cell(column)));
    }
    List<String> choices = Stream.concat(names.stream(), Stream.of(ALL)).toList();
    return sheet.asking(
        new Question(sheet.name(), Setting.RELATION, Message.of("ingest.ask.relation"), choices));
  }

  private static int column(Sheet sheet) {
    return sheet.form() == Sheet.Form.EDGES && sheet.format().matches("pajek|ucinet")
        ? sheet.header().names().indexOf("relation")
        : -1;
  }
}
