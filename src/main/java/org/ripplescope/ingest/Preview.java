package org.ripplescope.ingest;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Ratings;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.task.Message;

/**
 * How one table would be read, judged by a trial on its first rows.
 *
 * @param name the key of the table's own options
 * @param zone for times that name none; empty if the table has no dates
 * @param direction empty unless the rows are edges
 * @param ratings empty unless numbers become sentiment
 * @param question what must be answered before the table can be imported
 * @param offer what may be answered, to keep rows that would be skipped
 * @param problem why the table would be refused
 * @param skipped the rows among the first that would be skipped
 */
public record Preview(
    String name,
    Message format,
    TableKind kind,
    List<Column> columns,
    List<List<String>> rows,
    Optional<ZoneId> zone,
    Optional<Setting.Direction> direction,
    Optional<Ratings> ratings,
    Optional<Question> question,
    Optional<Question> offer,
    Optional<Message> problem,
    List<ImportReport.Skipped> skipped) {

  public record Column(String name, Role role) {}

  /** A file that cannot be opened as a table at all. */
  public static Preview unreadable(String name, Message problem) {
    return new Preview(
        name,
        Message.NONE,
        TableKind.SKIP,
        List.of(),
        List.of(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.of(problem),
        List.of());
  }

  public boolean ready() {
    return question.isEmpty() && problem.isEmpty();
  }
}
