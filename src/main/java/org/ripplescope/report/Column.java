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
import org.ripplescope.task.Terms;

/** One column of a {@link Table}. */
public sealed interface Column {
  /** What the cells hold. Links, pseudonyms and charts go by this, and never by a column's name. */
  enum Role {
    /** The id of a user. */
    USER,
    /** The id of a user of the second of two datasets. */
    COUNTERPART,
    /** The id of a post. */
    POST,
    /** The id of anything else, such as a comment. */
    ID,
    /** A user's name, or their id where they have none. */
    NAME,
    /** One of the program's own words, which people see in their language. */
    KEYWORD,
    /** Free text, which may mention users. */
    TEXT,
    /** Single words from users' texts, which may be pieces of names. */
    WORD,
    /** A phrase of the program that lists users, posts or words. */
    LABEL,
    /** Rows of a file that were not imported. */
    QUOTATION,
    /** Values of the option that the column is named after. */
    SETTING,
    /** A column of the user's own files, which can hold anything. */
    FURTHER,
    TIME,
    /** How many, or which in order. An expected count can have decimals. */
    COUNT,
    /** A fraction or a probability. */
    SHARE,
    MEASURE
  }

  /**
   * All that a column says of itself.
   *
   * @param name the id in files and commands, the same in every language
   * @param title what people read in its place
   * @param help a sentence that explains the column
   * @param owners for names, the column that has their users' ids; otherwise empty
   */
  record Header(String name, Message title, Message help, Role role, String owners) {
    /** Titled by {@code term.column.NAME}, unless the user chose the name. */
    public static Header of(String name, Message help, Role role) {
      boolean own = role == Role.FURTHER || role == Role.SETTING;
      return new Header(name, own ? Message.text(name) : Terms.column(name), help, role, "");
    }

    public Header titled(Message other) {
      return new Header(name, other, help, role, owners);
    }

    public Header explained(Message other) {
      return new Header(name, title, other, role, owners);
    }

    public Header ownedBy(String ids) {
      return new Header(name, title, help, role, ids);
    }
  }

  Header header();

  /** The same cells under another header. */
  Column with(Header other);

  default String name() {
    return header().name();
  }

  /** The title. */
  default Message heading() {
    return header().title();
  }

  default Message help() {
    return header().help();
  }

  default Role role() {
    return header().role();
  }

  /** Whether a file with types should take the cells as numbers. */
  default boolean isNumeric() {
    return this instanceof Numbers;
  }

  /** Whether they are numbers, and all that are present are whole and exact as a {@code long}. */
  default boolean isWhole() {
    return this instanceof Numbers numbers
        && numbers.values().stream().allMatch(v -> Double.isNaN(v) || Numbers.isWhole(v));
  }

  /** Whether any cell has a value. */
  boolean anyPresent();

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

  /** A ready column of text. Most are made by a {@link TableBuilder}. */
  static Text of(String name, Message help, Role role, Texts values) {
    return new Text(Header.of(name, help, role), values);
  }

  static Numbers of(String name, Message help, Role role, Doubles values) {
    return new Numbers(Header.of(name, help, role), values);
  }

  /**
   * Text, coded so that a million rows can share the ids of a dataset: row i reads {@code
   * values[codes[i]]}.
   */
  record Text(Header header, Texts values, Ints codes) implements Column {
    public Text(Header header, Texts values) {
      this(header, values, Ints.generate(values.size(), row -> row));
    }

    @Override
    public Text with(Header other) {
      return new Text(other, values, codes);
    }

    @Override
    public boolean anyPresent() {
      return values.anyPresent() && codes.anyPresent();
    }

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
      String shown = codes.has(row) ? values.shown(codes.get(row)) : "";
      boolean term = role() == Role.KEYWORD && values.wording().isEmpty();
      return term ? Terms.keyword(shown).format() : shown;
    }

    @Override
    public Text select(int[] rows) {
      return new Text(header, values, codes.select(rows));
    }
  }

  /**
   * Numbers.
   *
   * @param spread a standard deviation shown after each value, where not missing; files get it as
   *     {@code NAME_sd}
   * @param bold the rows to stress, such as the best method
   * @param bounds each value's 95% interval, if the measure has one; files get its ends as {@code
   *     NAME_low} and {@code NAME_high}
   */
  record Numbers(Header header, Doubles values, Doubles spread, Ints bold, @Nullable Bounds bounds)
      implements Column {
    private static final MathContext SHOWN = new MathContext(4);
    private static final MathContext BOUND_SHOWN = new MathContext(3);

    public Numbers(Header header, Doubles values) {
      this(header, values, Doubles.missing(values.size()), Ints.of(), null);
    }

    @Override
    public Numbers with(Header other) {
      return new Numbers(other, values, spread, bold, bounds);
    }

    @Override
    public boolean anyPresent() {
      return values.anyPresent();
    }

    private static boolean isWhole(double value) {
      return value == Math.rint(value) && Math.abs(value) < 1e15;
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
      return Message.of("report.number", readable(value)).marked(Message.Mark.IMPERSONAL);
    }

    /** The shortest text that reads back as the same number; empty for NaN. */
    public static String exact(double value) {
      if (Double.isNaN(value)) {
        return "";
      }
      return isWhole(value) ? Long.toString((long) value) : Double.toString(value);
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
          header,
          values.select(rows),
          spread.select(rows),
          Ints.of(stressed),
          bounds == null ? null : bounds.select(rows));
    }
  }

  /** Points in time. */
  record Times(Header header, Clock clock, Doubles values) implements Column {
    @Override
    public Times with(Header other) {
      return new Times(other, clock, values);
    }

    @Override
    public boolean anyPresent() {
      return values.anyPresent();
    }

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
      return new Times(header, clock, values.select(rows));
    }
  }
}
