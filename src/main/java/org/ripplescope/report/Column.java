package org.ripplescope.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;

/** One column of a {@link Table}. */
public sealed interface Column {
  /** The header in files and commands, the same in every language. */
  String name();

  /** The header as a person reads it. */
  default Message heading() {
    return Vocabulary.heading(this);
  }

  /** A sentence that explains the column. */
  Message help();

  int size();

  /** The cell at full precision, as files get it; empty where it is missing. */
  String text(int row);

  /** The cell as a person reads it. */
  default String display(int row) {
    return text(row);
  }

  /** Whether the cell is stressed, as the best score is. */
  default boolean isBold(int row) {
    return false;
  }

  /** The given rows, in the given order. */
  Column select(int[] rows);

  /** What the cells of a text column name, so that the window can link them. */
  enum Role {
    PLAIN,
    USER,
    POST
  }

  static Text words(String name, Message help, Texts values) {
    return ids(name, help, Role.PLAIN, values);
  }

  static Text ids(String name, Message help, Role role, Texts ids) {
    return new Text(name, help, role, ids, Ints.generate(ids.size(), row -> row));
  }

  static Numbers reals(String name, Message help, Doubles values) {
    return new Numbers(name, help, values, Doubles.missing(values.size()), Ints.of());
  }

  static Numbers wholes(String name, Message help, Ints values) {
    return reals(
        name,
        help,
        Doubles.generate(values.size(), row -> values.has(row) ? values.get(row) : Double.NaN));
  }

  /** The places from 1 up, as the column {@code rank}. */
  static Numbers ranks(Message help, int rows) {
    return reals("rank", help, Doubles.generate(rows, row -> row + 1));
  }

  /**
   * Text, coded so that a million rows can share the ids of a dataset: row i reads {@code
   * values[codes[i]]}.
   */
  record Text(String name, Message help, Role role, Texts values, Ints codes) implements Column {
    @Override
    public int size() {
      return codes.size();
    }

    @Override
    public String text(int row) {
      return codes.has(row) ? values.get(codes.get(row)) : "";
    }

    @Override
    public String display(int row) {
      return codes.has(row) ? Vocabulary.cell(this, values.shown(codes.get(row))) : "";
    }

    @Override
    public Text select(int[] rows) {
      return new Text(name, help, role, values, codes.select(rows));
    }
  }

  /**
   * Numbers.
   *
   * @param spread a standard deviation shown after each value, where not missing
   * @param bold the rows to stress, such as the best method
   * @param bounds each value's 95% interval, if the measure has one
   */
  record Numbers(
      String name, Message help, Doubles values, Doubles spread, Ints bold, @Nullable Bounds bounds)
      implements Column {
    private static final MathContext SHOWN = new MathContext(4);
    private static final MathContext BOUND_SHOWN = new MathContext(3);

    public Numbers(String name, Message help, Doubles values, Doubles spread, Ints bold) {
      this(name, help, values, spread, bold, null);
    }

    /** The same with intervals. Files get them as {@code NAME_low} and {@code NAME_high}. */
    public Numbers between(Doubles low, Doubles high) {
      return new Numbers(name, help, values, spread, bold, new Bounds(low, high));
    }

    /** Whole numbers in full with grouping; others to four significant digits. */
    public static String readable(double value) {
      if (!Double.isFinite(value)) {
        return exact(value);
      }
      if (value == Math.rint(value) || Math.abs(value) >= 1000) {
        return Math.abs(value) < 1e15 ? grouped(value) : String.format(Locale.ROOT, "%,.0f", value);
      }
      return Math.abs(value) < 1e-6
          ? String.format(Locale.ROOT, "%.2e", value)
          : new BigDecimal(value, SHOWN).toPlainString();
    }

    /** To three digits, which is more than most intervals leave certain. */
    public static String rough(double value) {
      return Math.abs(value) >= 1e-6 && Math.abs(value) < 100
          ? new BigDecimal(value, BOUND_SHOWN).stripTrailingZeros().toPlainString()
          : readable(Math.abs(value) < 100 ? value : Math.rint(value));
    }

    /** As {@code %,.0f} gives it; a formatter would take most of the time of a long table. */
    private static String grouped(double value) {
      StringBuilder digits = new StringBuilder().append(Math.round(Math.abs(value)));
      for (int at = digits.length() - 3; at > 0; at -= 3) {
        digits.insert(at, ',');
      }
      return value < 0 ? "-" + digits : digits.toString();
    }

    /** A readable number as a message, which is known to be a quantity and no user's id. */
    public static Message quantity(double value) {
      return Message.of("report.number", readable(value));
    }

    /** The shortest text that reads back as the same number; empty for NaN. */
    public static String exact(double value) {
      if (Double.isNaN(value)) {
        return "";
      }
      return value == Math.rint(value) && Math.abs(value) < 1e15
          ? Long.toString((long) value)
          : Double.toString(value);
    }

    @Override
    public int size() {
      return values.size();
    }

    @Override
    public String text(int row) {
      return exact(values.get(row));
    }

    @Override
    public String display(int row) {
      double value = values.get(row);
      if (bounds != null && bounds.has(row)) {
        return Message.of(
                "answer.bounded",
                rough(value),
                rough(bounds.low().get(row)),
                rough(bounds.high().get(row)))
            .format();
      }
      double deviation = spread.get(row);
      if (!(deviation >= 1e-6 && deviation < 1e15 && Double.isFinite(value))) {
        return spread.has(row) ? readable(value) + " ± " + readable(deviation) : readable(value);
      }
      // Two digits of the deviation, and no more of the value than it leaves certain.
      String digits = "%,." + Math.max(0, 1 - (int) Math.floor(Math.log10(deviation))) + "f";
      return String.format(Locale.ROOT, digits + " ± " + digits, value, deviation);
    }

    @Override
    public boolean isBold(int row) {
      return bold.size() > 0 && bold.stream().anyMatch(stressed -> stressed == row);
    }

    @Override
    public Numbers select(int[] rows) {
      int[] stressed = IntStream.range(0, rows.length).filter(i -> isBold(rows[i])).toArray();
      return new Numbers(
          name,
          help,
          values.select(rows),
          spread.select(rows),
          Ints.of(stressed),
          bounds == null ? null : bounds.select(rows));
    }
  }

  /** Points in time. */
  record Times(String name, Message help, Clock clock, Doubles values) implements Column {
    @Override
    public int size() {
      return values.size();
    }

    @Override
    public String text(int row) {
      return clock.format(values.get(row));
    }

    @Override
    public Times select(int[] rows) {
      return new Times(name, help, clock, values.select(rows));
    }
  }
}
