package org.ripplescope.ingest.rows;

import java.text.Normalizer;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.function.Function;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Ints;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Ids;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.detect.Fields;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.draft.Draft;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.Message;

/**
 * The current row's values by role. Each method throws {@link BadRow} for a cell it cannot read.
 */
public final class Values {

  /** In seconds this would be the year 5138, so larger numbers count finer units. */
  private static final double LATEST_UNIX = 1e11;

  private static final double[] NO_TIMES = {};

  private final Layout layout;
  private final Fields fields;
  private final ColumnFormats readings;
  private final SplitTimes splitTimes;
  private final Draft draft;
  private final ZoneId zone;
  private final Dates dates;
  private final Function<String, Numbers.Mark> mark;
  private final boolean compactDates;
  private final boolean unixByOption;
  private final boolean numberedFromZero;
  private boolean usedDates;
  private String lastPost = "";

  Values(Layout layout, Fields fields, Draft draft, RatingScales scales) {
    this.layout = layout;
    this.fields = fields;
    this.draft = draft;
    readings = new ColumnFormats(layout, scales);
    splitTimes = new SplitTimes(layout);
    zone = layout.zone();
    dates =
        new Dates(
            zone,
            cell -> readings.order(cell, line()),
            layout.options().get(Setting.COLLECTED).orElse(""));
    mark = cell -> readings.mark(cell, line());
    compactDates = readings.compactDates();
    numberedFromZero =
        layout.profile().isEmpty()
            && layout.columns(Role.ID).stream()
                .anyMatch(c -> layout.sheet().values(c).contains("0"));
    unixByOption = layout.options().is(Setting.CLOCK, "unix");
  }

  ColumnFormats readings() {
    return readings;
  }

  /** Whether the zone can have mattered. */
  boolean usedDates() {
    return usedDates;
  }

  String text(Role role) {
    return fields.get(role);
  }

  /** A nickname or a token. */
  String word(Role role) {
    String cell = fields.get(role);
    return cell.isEmpty() || role == Role.TIME
        ? cell.strip()
        : Normalizer.normalize(cell.strip(), Normalizer.Form.NFC);
  }

  /** Empty if the row has none. */
  String id(Role role) {
    String cell = fields.get(role);
    // The rows of one post come together.
    if (role == Role.POST && cell.equals(lastPost)) {
      return cell;
    }
    try {
      String id = cell.isEmpty() ? cell : Ids.clean(cell);
      lastPost = role == Role.POST ? id : lastPost;
      return id;
    } catch (BadRow e) {
      throw inColumn(role, e);
    }
  }

  /** The id of another message, for which exporters write 0 where there is none. */
  String reference(Role role) {
    String id = id(role);
    return (id.equals("0") && !numberedFromZero) || id.equals("-1") ? "" : id;
  }

  /** The id that the base-62 column spells, which no spreadsheet rounds; else that of the role. */
  String id(Role role, Role bid) {
    String cell = word(bid);
    if (!cell.isEmpty() && !word(role).matches("\\d*[1-9]")) {
      String rebuilt = cell.matches("\\d{13,}") ? cell : Ids.fromBid(cell);
      if (!rebuilt.isEmpty()) {
        return rebuilt;
      }
    }
    return id(role);
  }

  /** NaN if the row has none. */
  double number(Role role) {
    String cell = word(role);
    if (cell.isEmpty()) {
      return Double.NaN;
    }
    double value = Numbers.parse(cell, mark);
    if ((Double.isNaN(value) && !Keywords.isMissing(cell)) || (value < 0 && role == Role.COUNT)) {
      throw inColumn(
          role,
          BadRow.of(
              Cause.BAD_NUMBER,
              role == Role.COUNT ? "ingest.row.bad-count" : "ingest.row.bad-number",
              BadRow.excerpt(cell)));
    }
    return value;
  }

  /** The number of a keyword's meaning, or {@link Ints#MISSING} if the row has none. */
  int code(Role role, Keywords words) {
    String cell = word(role);
    int code = cell.isEmpty() ? Ints.MISSING : words.code(cell);
    if (code == Ints.MISSING && !Keywords.isMissing(cell)) {
      throw inColumn(
          role,
          BadRow.of(Cause.BAD_WORD, "ingest.row.bad-word", BadRow.excerpt(cell), words.choices()));
    }
    return code;
  }

  /** From the sentiment column, else from the rating. */
  int sentiment() {
    return sentiment(text(Role.SENTIMENT).isEmpty() ? Role.RATING : Role.SENTIMENT);
  }

  int sentiment(Role role) {
    String cell = word(role);
    if (cell.isEmpty()
        || (role != Role.RATING
            && (Character.isLetter(cell.charAt(0)) || !Numbers.isNumber(cell)))) {
      return code(role, Keywords.SENTIMENTS);
    }
    double rating = number(role);
    return Double.isNaN(rating) ? Ints.MISSING : readings.ratings(role).of(rating).ordinal();
  }

  /** NaN if the row has none. */
  double time(Role role) {
    return time(role, role == Role.TIME ? wholeTime() : word(role));
  }

  /** One time, none, or Gephi's list of them: {@code <[a, b]>}. */
  double[] times() {
    String cell = wholeTime();
    if (Keywords.isMissing(cell)) {
      return NO_TIMES;
    }
    return cell.startsWith("<") || cell.startsWith("[")
        ? Arrays.stream(cell.split("[<>\\[\\](),;]", -1))
            .map(String::strip)
            .filter(part -> !part.matches("|empty|-?Infinity"))
            .mapToDouble(part -> time(Role.TIME, part))
            .toArray()
        : new double[] {time(Role.TIME, cell)};
  }

  private String wholeTime() {
    return splitTimes.whole(word(Role.TIME), fields.row());
  }

  private double time(Role role, String cell) {
    if (cell.length() <= 8 && Keywords.isMissing(cell)) {
      return Double.NaN;
    }
    boolean date =
        compactDates || (cell.length() >= 8 && cell.charAt(4) == '-' && cell.charAt(3) <= '9');
    double number = date ? Double.NaN : Numbers.parse(cell, mark);
    try {
      if (Double.isNaN(number)) {
        usedDates = true;
        return on(Clock.UTC, dates.parse(compactDates ? ColumnFormats.digits(cell) : cell), cell);
      }
      return switch (readings.scale(cell, line())) {
        case RELATIVE -> on(Clock.RELATIVE, number, cell);
        case UNIX -> on(Clock.UTC, unix(number, cell), cell);
        case DAY_SERIAL -> on(Clock.UTC, serial(number, cell), cell);
      };
    } catch (BadRow e) {
      throw inColumn(role, e);
    }
  }

  private double unix(double number, String cell) {
    double unit = 1;
    while (number / unit >= LATEST_UNIX && unit < 1e9) {
      unit *= 1000;
    }
    // A much smaller number among Unix times has lost digits, or stands for "unknown".
    if (Math.abs(number / unit) >= LATEST_UNIX
        || (number < Dates.EARLIEST_UNIX / 2 && !unixByOption)) {
      throw Dates.notATime(cell);
    }
    return number / unit;
  }

  private double serial(double days, String cell) {
    if (days < 1 || days > 1e6) {
      throw Dates.notATime(cell);
    }
    usedDates = true;
    return (double) Dates.ofSerial(days).atZone(zone).toEpochSecond();
  }

  private double on(Clock clock, double time, String cell) {
    if (!draft.useClock(clock)) {
      throw Source.refusal(
          layout.sheet().name(), line(), Message.of("ingest.row.two-clocks", BadRow.excerpt(cell)));
    }
    return time;
  }

  private BadRow inColumn(Role role, BadRow e) {
    return BadRow.of(e.reason(), "ingest.row.in-column", layout.header(role), e.detail());
  }

  private int line() {
    return fields.row().line();
  }
}
