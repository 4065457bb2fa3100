package org.ripplescope.ingest.schema;

import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.List;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Something that the user can say about a file. Each is the command's option of the same name. */
public enum Setting {
  AS,
  ZONE,
  DIRECTION,
  RATINGS,
  DATES,
  CLOCK,
  DECIMAL,
  COLLECTED,
  POST,
  AUTHOR,
  IDS,
  HEADER,
  SEPARATOR,
  FIELDS,
  SHEET,
  SHAPE,
  BAD_ROWS,
  RELATION,
  FILE_COLUMN,
  FOLDER_COLUMN,
  NOBODY,
  DOUBTS;

  /** Which way an edge from the first column to the second is read. */
  public enum Direction {
    FORWARD,
    FLIPPED,
    UNDIRECTED
  }

  /** What a number in a time column counts. */
  public enum Scale {
    UNIX,
    RELATIVE,
    DAY_SERIAL
  }

  /** What the cells of a file are, where that is not one record to a row. */
  public enum Shape {
    TABLE,
    /** The row follows each column in which it has a number. */
    MATRIX,
    /** The row's user acts on each column's post in which it has a number. */
    USER_BY_POST,
    /** The first of a row follows each of the others. */
    ADJACENCY_LIST,
    /** Follower, followee and weight. */
    WEIGHTED_EDGES,
    /** User, post and rating. */
    RATINGS
  }

  public Message label() {
    return Message.of("ingest.setting." + Names.of(this));
  }

  public Message help() {
    return Message.of("ingest.help." + Names.of(this));
  }

  /** The values allowed; empty if the value is typed freely. */
  public List<String> choices() {
    return switch (this) {
      case AS -> Names.all(TableKind.class);
      case DIRECTION -> Names.all(Direction.class);
      case DATES -> Names.all(Dates.Order.class);
      case CLOCK -> Names.all(Scale.class);
      case DECIMAL -> Names.all(Numbers.Mark.class);
      case SHAPE -> Names.all(Shape.class);
      case IDS -> List.of("check", "exact");
      case DOUBTS -> List.of("ask", "ignore");
      case BAD_ROWS -> List.of("refuse", "skip");
      default -> List.of();
    };
  }

  /** Throws an {@link InputException} that says what is allowed, unless the value is. */
  public void check(String value) {
    if (!allows(value)) {
      Message allowed =
          choices().isEmpty()
              ? help()
              : Message.of("ingest.option.choices", String.join(", ", choices()));
      throw InputException.of("ingest.option.bad", Names.of(this), value, allowed);
    }
  }

  private boolean allows(String value) {
    try {
      return switch (this) {
        case ZONE -> !value.isBlank() && !Dates.zone(value).getId().isEmpty();
        case RATINGS -> Ratings.parse(value).isPresent();
        case COLLECTED ->
            value.matches("\\d{4}.*")
                && new Dates(ZoneOffset.UTC, _ -> Dates.Order.YEAR_FIRST, "").parse(value) > 0;
        case HEADER -> value.matches("none|[1-9]\\d{0,2}");
        case FIELDS -> value.matches("[1-9]\\d{0,2}");
        case SEPARATOR -> value.matches("tab|blanks|[^\"\\r\\n]");
        default -> choices().isEmpty() || choices().stream().anyMatch(value::equalsIgnoreCase);
      };
    } catch (DateTimeException | BadRow e) {
      return false;
    }
  }
}
