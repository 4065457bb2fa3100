package org.ripplescope.ingest.cell;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.YEAR;

import java.text.Normalizer;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calendar dates in the spellings of exporters, spreadsheets and Weibo's own pages. */
public final class Dates {
  /** November 1985. Columns of smaller numbers are on a scale of their own. */
  public static final double EARLIEST_UNIX = 5e8;

  /** How to read a date such as 01/02/03. */
  public enum Order {
    DAY_FIRST,
    MONTH_FIRST,
    YEAR_FIRST
  }

  private static final Pattern WEEKDAY =
      Pattern.compile("^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? |(星期|周)[一二三四五六日天]");
  private static final Pattern YEAR_LEADS =
      Pattern.compile("(\\d{4}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,2}) ?[日号]?(.*)");
  private static final Pattern COMPACT =
      Pattern.compile(
          "((?:19|20)\\d\\d|2[1-9](?=\\d{8}))(0[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])"
              + "(?:[T _-]?([01]\\d|2[0-3])(?::?([0-5]\\d)(?::?([0-5]\\d))?)?)?(?:\\.0$)?([^\\d].*)?");
  private static final Pattern SERIAL_AND_TIME = Pattern.compile("([345]\\d{4})( .*:.*)");
  private static final Pattern UNORDERED =
      Pattern.compile("(\\d{1,2})([-/.])(\\d{1,2})\\2(\\d{4}|\\d{1,2})(?![\\d:])(.*)");
  private static final List<DateTimeFormatter> ENGLISH =
      Stream.of("d[.][ ][-][MMMM][MMM][.][,][ ][-]u", "[MMMM][MMM][.] d[,] u")
          .map(form -> new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(form))
          .map(builder -> builder.toFormatter(Locale.US))
          .toList();
  private static final Pattern ORDINAL = Pattern.compile("(?<=\\d)(ST|ND|RD|TH)|(?<=SEP)T\\b");
  private static final Pattern YEAR_TRAILS = Pattern.compile("( \\d+:.+)( \\d{4})$");
  private static final String ISO = "0000-00-00 00:00:00";
  private static final Pattern TIME_OF_DAY =
      Pattern.compile(
          "(?:[T ,]*(凌晨|清晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|深夜)? ?(\\d{1,2})[:时点](\\d\\d)分?(?::?(\\d\\d)([.,]\\d+)?秒?)? ?([AP]M)?)?"
              + " ?(Z|UTC|GMT|(?:UTC|GMT)?[+-]\\d{1,2}(?::?\\d\\d)?|[A-Z]{2,3}[TKB])?");
  private static final Map<String, List<ZoneOffset>> ABBREVIATIONS =
      Stream.of(
              "EST -05,EDT -04,CST -06 +08,CDT -05,MST -07,MDT -06,PST -08 +08,PDT -07,BST +01 +06",
              "WET +00,WEST +01,CET +01,CEST +02,EET +02,EEST +03,MSK +03,IST +05:30 +02 +01",
              "WIB +07,HKT +08,SGT +08,JST +09,KST +09,AEST +10,AEDT +11,NZST +12,NZDT +13")
          .flatMap(line -> Stream.of(line.split(",", -1)))
          .map(entry -> entry.split(" ", -1))
          .collect(
              Collectors.toUnmodifiableMap(
                  words -> words[0],
                  words -> Stream.of(words).skip(1).map(ZoneOffset::of).toList()));
  private static final Pattern OFFSET =
      Pattern.compile(":\\d\\d(?:[.,]\\d+)? ?(?:UTC|GMT)?([+-](?:0\\d|1[0-4]):?[0-5]\\d)(?!\\d)");
  private static final Pattern AGO = Pattern.compile("刚刚|(\\d{1,6}) ?(秒|分钟|小时|天)前");
  private static final Pattern RECENT_DAY = Pattern.compile("([今昨前])天(.*)");
  private static final Pattern NO_YEAR =
      Pattern.compile("(\\d{1,2})[-月](\\d{1,2})日?((?: |(?<=日)).*)?");

  private final ZoneId zone;
  private final Function<String, Order> decide;
  private final String collected;

  /**
   * @param zone for dates that name none
   * @param decide asked for a cell that can be read in several orders
   * @param collected when the data was collected, as a date with or without a time; may be empty
   */
  public Dates(ZoneId zone, Function<String, Order> decide, String collected) {
    this.zone = zone;
    this.decide = decide;
    this.collected = collected;
  }

  /**
   * Unix seconds.
   *
   * @throws BadRow if the cell is no date, or only part of one
   */
  public double parse(String cell) {
    try {
      return isIso(cell) ? iso(cell) : spelled(cell);
    } catch (DateTimeException e) {
      throw notATime(cell);
    }
  }

  public static BadRow notATime(String cell) {
    return BadRow.of(Cause.BAD_TIME, "ingest.row.bad-time", BadRow.excerpt(cell));
  }

  /** A spreadsheet's day serial, rounded to the second. */
  public static LocalDateTime ofSerial(double days) {
    return LocalDate.of(1899, 12, 30).atStartOfDay().plusSeconds(Math.round(days * 86_400));
  }

  /**
   * Whether the cell is digits that spell a date, to the day, the hour, the minute or the second.
   * As Unix times, those of 10 and 12 digits would lie after 2029 or before 1980.
   */
  public static boolean isCompact(String cell) {
    Matcher date = COMPACT.matcher(cell);
    return date.matches() && date.group(7) == null;
  }

  /** Whether the cell is a time of day with no date. */
  public static boolean isTimeOfDay(String cell) {
    Matcher time = TIME_OF_DAY.matcher(tidy(cell));
    return time.matches() && time.group(2) != null;
  }

  /** The orders in which this cell is a real date; all of them if its spelling needs none. */
  public static List<Order> orders(String cell) {
    Matcher date = UNORDERED.matcher(tidy(cell));
    return date.matches() ? orders(date) : List.of(Order.values());
  }

  /** A zone by name, or an offset such as {@code +8}, {@code +08:00} or {@code UTC+8}. */
  public static ZoneId zone(String name) {
    String offset = name.strip().toUpperCase(Locale.ROOT).replaceFirst("^(UTC|GMT)", "");
    if (offset.isEmpty() || offset.equals("Z")) {
      return ZoneOffset.UTC;
    }
    return offset.startsWith("+") || offset.startsWith("-")
        ? ZoneOffset.of(offset.replaceFirst("^([+-])(\\d:)", "$10$2"))
        : ZoneId.of(name.strip());
  }

  /** The offset that follows the cell's time of day. */
  public static Optional<ZoneId> zoneIn(String cell) {
    Matcher offset = OFFSET.matcher(cell);
    return offset.find() ? Optional.of(zone(offset.group(1))) : Optional.empty();
  }

  /** The usual spelling, which is read without a regular expression. */
  private static boolean isIso(String cell) {
    if (cell.length() != ISO.length() + (cell.endsWith("Z") ? 1 : 0)) {
      return false;
    }
    for (int i = 0; i < ISO.length(); i++) {
      char c = cell.charAt(i);
      char form = ISO.charAt(i);
      if (form == '0' ? c < '0' || c > '9' : c != form && !(form == ' ' && c == 'T')) {
        return false;
      }
    }
    return pair(cell, 11) < 24;
  }

  private static int pair(String digits, int at) {
    return 10 * (digits.charAt(at) - '0') + digits.charAt(at + 1) - '0';
  }

  private double iso(String cell) {
    LocalDateTime time =
        LocalDateTime.of(
            100 * pair(cell, 0) + pair(cell, 2),
            pair(cell, 5),
            pair(cell, 8),
            pair(cell, 11),
            pair(cell, 14),
            pair(cell, 17));
    return seconds(time, cell.endsWith("Z") ? ZoneOffset.UTC : zone);
  }

  private double spelled(String cell) {
    String text = tidy(cell);
    Matcher m = YEAR_LEADS.matcher(text);
    if (m.matches()) {
      return at(LocalDate.of(whole(m, 1), whole(m, 2), whole(m, 3)), m.group(4));
    }
    if (m.usePattern(UNORDERED).matches()) {
      List<Order> orders = orders(m);
      if (orders.isEmpty()) {
        throw notATime(cell);
      }
      boolean agree = orders.stream().map(order -> date(m, order)).distinct().count() == 1;
      return at(date(m, agree ? orders.getFirst() : decide.apply(cell)), m.group(5));
    }
    if (m.usePattern(SERIAL_AND_TIME).matches()) {
      return at(ofSerial(whole(m, 1)).toLocalDate(), m.group(2));
    }
    if (m.usePattern(COMPACT).matches()) {
      String rest =
          String.format(Locale.ROOT, "%d:%02d:%02d", whole(m, 4), whole(m, 5), whole(m, 6))
              + Objects.requireNonNullElse(m.group(7), "");
      return at(LocalDate.of(year(whole(m, 1)), whole(m, 2), whole(m, 3)), rest);
    }
    String plain = YEAR_TRAILS.matcher(ORDINAL.matcher(text).replaceAll("")).replaceFirst("$2$1");
    for (DateTimeFormatter english : ENGLISH) {
      ParsePosition end = new ParsePosition(0);
      TemporalAccessor date = english.parseUnresolved(plain, end);
      if (date != null && date.isSupported(MONTH_OF_YEAR)) {
        int year = year(date.get(YEAR));
        LocalDate day = LocalDate.of(year, date.get(MONTH_OF_YEAR), date.get(DAY_OF_MONTH));
        return at(day, plain.substring(end.getIndex()));
      }
    }
    return sinceCollection(m, cell);
  }

  private double sinceCollection(Matcher m, String cell) {
    if (m.usePattern(AGO).matches()) {
      double now = collectedAt(cell, collected.contains(":"));
      if (m.group(1) == null) {
        return now;
      }
      double unit =
          switch (m.group(2)) {
            case "秒" -> 1;
            case "分钟" -> 60;
            case "小时" -> 3600;
            default -> 86_400;
          };
      return now - whole(m, 1) * unit;
    }
    if (m.usePattern(RECENT_DAY).matches()) {
      return at(collectionDay(cell).minusDays("今昨前".indexOf(m.group(1))), m.group(2));
    }
    if (m.usePattern(NO_YEAR).matches()) {
      LocalDate today = collectionDay(cell);
      boolean later =
          whole(m, 1) * 100 + whole(m, 2) > today.getMonthValue() * 100 + today.getDayOfMonth();
      LocalDate day = LocalDate.of(today.getYear() - (later ? 1 : 0), whole(m, 1), whole(m, 2));
      return at(day, m.group(3) == null ? "" : m.group(3));
    }
    throw notATime(cell);
  }

  private LocalDate collectionDay(String cell) {
    long seconds = (long) collectedAt(cell, !collected.isEmpty());
    return LocalDate.ofInstant(Instant.ofEpochSecond(seconds), zone);
  }

  private double collectedAt(String cell, boolean known) {
    if (!known) {
      throw BadRow.of(Cause.TIME_INCOMPLETE, "ingest.row.time-incomplete", BadRow.excerpt(cell));
    }
    return new Dates(zone, decide, "").parse(collected);
  }

  private double at(LocalDate day, String rest) {
    Matcher m = TIME_OF_DAY.matcher(rest);
    if (!m.matches()) {
      throw new DateTimeException(rest);
    }
    int hour = hour(whole(m, 2), m.group(1) != null ? m.group(1) : m.group(6));
    double fraction = m.group(5) == null ? 0 : Double.parseDouble("0." + m.group(5).substring(1));
    ZoneId where = m.group(7) == null ? zone : named(m.group(7), day);
    return seconds(day.atTime(0, whole(m, 3), whole(m, 4)).plusHours(hour), where) + fraction;
  }

  /** Of an abbreviation's several meanings, the one that the given zone has in that year. */
  private ZoneId named(String name, LocalDate day) {
    List<ZoneOffset> meanings = ABBREVIATIONS.get(name);
    if (meanings == null) {
      return zone(name);
    }
    return meanings.stream()
        .filter(offset -> meanings.size() == 1 || hasOffset(day.getYear(), offset))
        .findFirst()
        .orElseThrow(() -> BadRow.of(Cause.BAD_TIME, "ingest.row.ambiguous-zone", name));
  }

  private boolean hasOffset(int year, ZoneOffset offset) {
    return Stream.of(Month.JANUARY, Month.JULY)
        .anyMatch(
            month -> LocalDate.of(year, month, 1).atStartOfDay(zone).getOffset().equals(offset));
  }

  /** Since the day began: its night runs on past 24. */
  private static int hour(int written, @Nullable String partOfDay) {
    if (written > 24) {
      throw new DateTimeException("hour " + written);
    } else if (partOfDay == null || written > 12) {
      return written;
    }
    int hour = written % 12;
    return switch (partOfDay) {
      case "晚上", "夜里", "深夜" -> hour + (hour < 5 ? 24 : 12);
      case "中午" -> hour + (hour < 10 ? 12 : 0);
      case "PM", "下午", "傍晚" -> hour + 12;
      default -> hour;
    };
  }

  private static double seconds(LocalDateTime time, ZoneId zone) {
    return (double)
        (zone instanceof ZoneOffset offset
            ? time.toEpochSecond(offset)
            : time.atZone(zone).toEpochSecond());
  }

  private static List<Order> orders(Matcher date) {
    return Arrays.stream(Order.values()).filter(order -> fits(date, order)).toList();
  }

  private static boolean fits(Matcher date, Order order) {
    boolean spelledSo =
        switch (order) {
          case YEAR_FIRST -> date.group(1).length() == 2 && date.group(4).length() <= 2;
          case DAY_FIRST -> date.group(4).length() > 1;
          // Nobody puts the month first between dots.
          case MONTH_FIRST -> date.group(4).length() > 1 && !date.group(2).equals(".");
        };
    try {
      return spelledSo && date(date, order).getYear() > 0;
    } catch (DateTimeException e) {
      return false;
    }
  }

  private static LocalDate date(Matcher m, Order order) {
    return switch (order) {
      case DAY_FIRST -> LocalDate.of(year(whole(m, 4)), whole(m, 3), whole(m, 1));
      case MONTH_FIRST -> LocalDate.of(year(whole(m, 4)), whole(m, 1), whole(m, 3));
      case YEAR_FIRST -> LocalDate.of(year(whole(m, 1)), whole(m, 3), whole(m, 4));
    };
  }

  private static String tidy(String cell) {
    String narrow = Normalizer.normalize(cell, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
    return WEEKDAY.matcher(narrow.strip()).replaceAll("").replace("  ", " ").strip();
  }

  private static int year(int written) {
    return written >= 100 ? written : written + (written < 70 ? 2000 : 1900);
  }

  private static int whole(Matcher m, int group) {
    return m.group(group) == null ? 0 : Integer.parseInt(m.group(group));
  }
}
