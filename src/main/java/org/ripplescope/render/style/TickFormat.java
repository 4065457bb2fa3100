package org.ripplescope.render.style;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Language;

/** How the user wants the numbers or dates of an axis written: by a name, or by a pattern. */
public final class TickFormat {
  /** Its exponents are raised, so the painter writes it. */
  public static final String SCIENTIFIC = "scientific";

  public static final List<String> FOR_NUMBERS =
      List.of("plain", "grouped", "percent", "compact", SCIENTIFIC, "0.0", "0.00");
  public static final List<String> FOR_DATES =
      List.of("yyyy", "yyyy-MM", "yyyy-MM-dd", "MM-dd", "HH:mm");

  private TickFormat() {}

  /** {@code clock} is that of an axis of dates. */
  public static DoubleFunction<String> of(String format, @Nullable Clock clock) {
    Locale locale = Language.current().locale();
    try {
      if (clock != null) {
        // Spreadsheets write YYYY-MM-DD, where Java would read the year of the week and the day of
        // the year.
        DateTimeFormatter dates =
            DateTimeFormatter.ofPattern(format.replace('Y', 'y').replace('D', 'd'), locale);
        return time -> dates.format(clock.local(time));
      }
      NumberFormat numbers =
          switch (format.toLowerCase(Locale.ROOT)) {
            case "plain", SCIENTIFIC -> pattern("0.###############");
            case "grouped" -> pattern("#,##0.###############");
            case "percent" -> pattern("#,##0.#############%");
            case "compact" -> {
              NumberFormat compact =
                  NumberFormat.getCompactNumberInstance(locale, NumberFormat.Style.SHORT);
              compact.setMaximumFractionDigits(6);
              yield compact;
            }
            default -> pattern(format);
          };
      return value -> numbers.format(exact(value).doubleValue()).replace('-', '−');
    } catch (IllegalArgumentException malformed) {
      throw InputException.of(
          "style.error.format", format, String.join(", ", clock == null ? FOR_NUMBERS : FOR_DATES));
    }
  }

  /** Something written in a format, to offer it by. */
  public static String example(String format, @Nullable Clock clock) {
    return format.equalsIgnoreCase(SCIENTIFIC)
        ? "2.5×10⁴"
        : of(format, clock)
            .apply(clock != null ? 1_700_000_000 : format.matches("percent|0.*") ? 0.5 : 25_000);
  }

  /** Without what the arithmetic of a scale has added to a round value. */
  public static BigDecimal exact(double value) {
    return new BigDecimal(value, new MathContext(12)).stripTrailingZeros();
  }

  private static NumberFormat pattern(String pattern) {
    if (!pattern.contains("0") && !pattern.contains("#")) {
      throw new IllegalArgumentException(pattern);
    }
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
  }
}
