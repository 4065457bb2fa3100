package org.ripplescope.ingest.rows;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.cell.Numbers.Mark;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Ratings;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.Setting.Scale;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * What one cell cannot tell but its table can: the order of dates, the decimal mark, the scales of
 * times and ratings. Each is settled when a cell first needs it, by the options, else by the rest
 * of the table (for ratings, of the import), else by a question.
 */
final class ColumnFormats {
  /** Day serials of the years 2000 to 2050. */
  private static final double FIRST_SERIAL = 36_526;

  private static final double LAST_SERIAL = 55_153;

  private static final int JUDGED = 25;

  private final Layout layout;
  private final Sheet sheet;
  private final RatingScales ratingScales;
  private Dates.@Nullable Order order;
  private @Nullable Mark mark;
  private @Nullable Scale scale;
  private @Nullable Ratings ratings;

  ColumnFormats(Layout layout, RatingScales ratingScales) {
    this.ratingScales = ratingScales;
    this.layout = layout;
    sheet = layout.sheet();
    order = layout.options().get(Setting.DATES, Dates.Order.class).orElse(null);
    mark = layout.options().get(Setting.DECIMAL, Mark.class).orElse(null);
    scale = layout.options().get(Setting.CLOCK, Scale.class).orElse(null);
  }

  Dates.Order order(String cell, int line) {
    if (order == null) {
      Set<Dates.Order> left = EnumSet.allOf(Dates.Order.class);
      scan(
          date -> {
            List<Dates.Order> fitting = Dates.orders(date);
            if (!fitting.isEmpty()) {
              left.retainAll(fitting);
            }
            return !left.isEmpty();
          },
          Role.TIME,
          Role.SOURCE_TIME);
      if (left.size() != 1) {
        throw ask(
            Setting.DATES,
            Message.of("ingest.ask.dates", Integer.toString(line), cell),
            Dates.orders(cell));
      }
      order = left.iterator().next();
    }
    return order;
  }

  Mark mark(String cell, int line) {
    if (mark == null) {
      Set<Mark> seen = EnumSet.noneOf(Mark.class);
      scan(
          number -> {
            Numbers.evidence(number).ifPresent(seen::add);
            return seen.isEmpty();
          },
          Role.TIME,
          Role.COUNT,
          Role.WEIGHT,
          Role.VALUE,
          Role.RATING,
          Role.SENTIMENT,
          Role.GAIN,
          Role.POLARITY);
      if (seen.isEmpty()
          && (sheet.form() == Form.SEMICOLONS || (cell.contains(",") && !layout.has(Role.COUNT)))) {
        throw ask(
            Setting.DECIMAL,
            Message.of("ingest.ask.decimal", Integer.toString(line), cell),
            List.of(Mark.values()));
      }
      mark = seen.contains(Mark.COMMA) ? Mark.COMMA : Mark.POINT;
    }
    return mark;
  }

  /** Whether most of the first times are digits that spell a date, like 20230506. */
  boolean compactDates() {
    if (scale != null || !layout.has(Role.TIME) || isRelative()) {
      return false;
    }
    int column = layout.columns(Role.TIME).getFirst();
    int lead = 0;
    for (int row = 0, left = JUDGED;
        row < sheet.sample().size() && left > 0 && Math.abs(lead) <= left;
        row++) {
      String time = sheet.sample().get(row).cell(column).strip();
      if (!Keywords.isMissing(time)) {
        lead += Dates.isCompact(digits(time)) ? 1 : -1;
        left--;
      }
    }
    return lead > 0;
  }

  /** A whole number without the marks that a spreadsheet gives it; any other cell as it is. */
  static String digits(String cell) {
    double number = cell.indexOf(':') < 0 ? Numbers.parse(cell) : Double.NaN;
    boolean whole = number == Math.rint(number) && number < 1e14;
    // Fewer digits than it stands for were rounded.
    return whole && cell.chars().filter(Character::isDigit).count() > Math.log10(number)
        ? Long.toString((long) number)
        : cell;
  }

  Scale scale(String cell, int line) {
    if (scale == null) {
      List<String> times = sample(Role.TIME);
      double[] numbers =
          times.stream().mapToDouble(Numbers::parse).filter(Double::isFinite).sorted().toArray();
      boolean dated = layout.isExport() || layout.isChinese() || numbers.length * 2 < times.size();
      if (isRelative()) {
        scale = Scale.RELATIVE;
      } else if (numbers.length > 0
          && numbers[0] >= FIRST_SERIAL
          && numbers[numbers.length - 1] < LAST_SERIAL) {
        if (!dated) {
          throw ask(
              Setting.CLOCK,
              Message.of("ingest.ask.clock", Integer.toString(line), cell),
              List.of(Scale.DAY_SERIAL, Scale.RELATIVE));
        }
        scale = Scale.DAY_SERIAL;
      } else {
        boolean unix = numbers.length == 0 || numbers[numbers.length / 2] >= Dates.EARLIEST_UNIX;
        scale =
            unix || layout.isExport() || numbers.length * 2 < times.size()
                ? Scale.UNIX
                : Scale.RELATIVE;
      }
    }
    return scale;
  }

  Ratings ratings(Role role) {
    if (ratings == null) {
      ratings =
          layout
              .options()
              .get(Setting.RATINGS)
              .flatMap(Ratings::parse)
              .orElseGet(() -> usualRatings(role));
    }
    return ratings;
  }

  /** Present once a number has been turned into a sentiment. */
  Optional<Ratings> ratingsUsed() {
    return Optional.ofNullable(ratings);
  }

  boolean usedRelativeTimes() {
    return scale == Scale.RELATIVE;
  }

  private Ratings usualRatings(Role role) {
    RatingScales.Scale shared = ratingScales.of(role);
    Message question =
        Message.of(
            "ingest.ask.ratings", layout.header(role), shared.range().min(), shared.range().max());
    return shared.ratings().orElseThrow(() -> ask(Setting.RATINGS, question, List.of()));
  }

  private boolean isRelative() {
    return sheet.format().equals("netrate") || layout.header(Role.TIME).equals("relative_time");
  }

  private List<String> sample(Role role) {
    return layout.columns(role).stream()
        .limit(1)
        .flatMap(column -> sheet.values(column).stream())
        .toList();
  }

  /** Hands every cell of these roles to {@code sink} until it returns false. */
  private void scan(Predicate<String> sink, Role... roles) {
    List<Integer> columns = new ArrayList<>();
    Stream.of(roles).map(layout::columns).forEach(columns::addAll);
    sheet
        .rows()
        .scan(
            row ->
                columns.stream()
                    .map(row::cell)
                    .allMatch(cell -> cell.isEmpty() || sink.test(cell)));
  }

  private Question.Unanswered ask(Setting setting, Message text, List<? extends Enum<?>> choices) {
    return new Question.Unanswered(
        layout.ask(setting, text, choices.stream().map(Names::of).toList()));
  }
}
