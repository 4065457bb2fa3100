package org.ripplescope.evaluation;

import java.util.List;
import java.util.Locale;
import org.ripplescope.task.InputException;

/**
 * How rows are divided into training, validation and test. Its text form is that of {@code
 * --split}.
 */
public sealed interface Split {
  /** Random folds: fold f tests, the next one validates and the others train. */
  record Folds(int count) implements Split {
    public static final int MOST = 100;

    public Folds {
      if (count < 3 || count > MOST) {
        throw InputException.of("evaluation.split.fold-count", count, MOST);
      }
    }

    @Override
    public String toString() {
      return "folds:" + count;
    }
  }

  /**
   * Rows from the first time on validate, and from the second on test; both as the user typed them.
   */
  record ByTime(String validFrom, String testFrom) implements Split {
    @Override
    public String toString() {
      return "time:" + validFrom + "," + testFrom;
    }
  }

  /** A column that holds {@code train}, {@code valid} and {@code test}, or fold numbers. */
  record ByColumn(String column) implements Split {
    @Override
    public String toString() {
      return "column:" + column;
    }
  }

  static Split parse(String text) {
    String[] parts = text.split(":", 2);
    String value = parts.length == 2 ? parts[1].strip() : "";
    List<String> times = List.of(value.split("\\s*,\\s*", -1));
    return switch (parts[0].strip().toLowerCase(Locale.ROOT)) {
      case String kind when kind.equals("folds") && value.matches("[0-9]{1,9}") ->
          new Folds(Integer.parseInt(value));
      case String kind when kind.equals("time") && times.size() == 2 && !times.contains("") ->
          new ByTime(times.get(0), times.get(1));
      case String kind when kind.equals("column") && !value.isEmpty() -> new ByColumn(value);
      default -> throw InputException.of("evaluation.split.unreadable", text);
    };
  }
}
