package org.ripplescope.selection;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.Times;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.report.Column;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The values that a typed one stands for, from {@code start} up to {@code end}: 2013-04 is all of
 * April.
 */
record Span(double start, double end) {
  private static final Pattern PERIOD =
      Pattern.compile(
          "([12]\\d{3})(?:年|[-/.年] ?(\\d{1,2})(?:月|[-/.月] ?(\\d{1,2})[日号]?)?|(\\d\\d)(\\d\\d))?");
  private static final Pattern TIME_OF_DAY =
      Pattern.compile("\\d[:时点]\\d\\d(?<seconds>[:分]\\d\\d(?<fraction>[.,]\\d)?)?");

  static Span of(String typed, Column column) {
    String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
    if (column instanceof Column.Times times && times.clock().dated()) {
      return ofDate(text, times.clock());
    }
    double number =
        text.endsWith("%")
            ? Numbers.parse(text.substring(0, text.length() - 1)) / 100
            : Numbers.parse(text);
    if (Double.isNaN(number)) {
      throw InputException.of("selection.not-a-number", typed, column.name());
    }
    return new Span(number, Math.nextUp(number));
  }

  private static Span ofDate(String text, Clock clock) {
    Matcher period = PERIOD.matcher(text);
    if (period.matches()) {
      List<Integer> parts =
          IntStream.rangeClosed(1, period.groupCount())
              .mapToObj(period::group)
              .filter(Objects::nonNull)
              .map(Integer::valueOf)
              .toList();
      try {
        LocalDate first =
            LocalDate.of(
                parts.get(0),
                parts.size() > 1 ? parts.get(1) : 1,
                parts.size() > 2 ? parts.get(2) : 1);
        LocalDate after =
            first.plus(
                1,
                List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS)
                    .get(parts.size() - 1));
        return new Span(Times.parse(first.toString(), clock), Times.parse(after.toString(), clock));
      } catch (DateTimeException e) {
        throw new InputException(Message.of("ingest.typed.bad", text), e);
      }
    }
    double start = Times.parse(text, clock);
    Matcher time = TIME_OF_DAY.matcher(text);
    if (Numbers.isNumber(text) || (time.find() && time.group("fraction") != null)) {
      return new Span(start, Math.nextUp(start));
    }
    return new Span(
        start, start + (!time.hasMatch() ? Clock.DAY : time.group("seconds") == null ? 60 : 1));
  }
}
