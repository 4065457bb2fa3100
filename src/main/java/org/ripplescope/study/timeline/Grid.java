package org.ripplescope.study.timeline;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.task.Message;

/** A way to cut time into steps. */
interface Grid {
  /** The start of the step that holds this time. */
  double floor(double time, Clock clock);

  /** The start of the step after the one that starts here. */
  double next(double start, Clock clock);

  /** The usual length of a step. */
  double length();

  /** Completes "per …". */
  Message label();

  /** Steps of one length, for times that are plain numbers. */
  record Even(double length) implements Grid {
    /** The least of 1, 2 and 5 times a power of ten that is long enough. */
    static Even atLeast(double least) {
      int power = (int) Math.floor(Math.log10(least));
      return new Even(
          IntStream.of(1, 2, 5, 10, 20)
              .mapToDouble(digit -> BigDecimal.valueOf(digit, -power).doubleValue())
              .filter(length -> length >= least)
              .findFirst()
              .orElseThrow());
    }

    @Override
    public double floor(double time, Clock clock) {
      // In decimals, so that 0.3 starts a step of 0.1.
      BigDecimal step = BigDecimal.valueOf(length);
      return BigDecimal.valueOf(time)
          .divide(step, 0, RoundingMode.FLOOR)
          .multiply(step)
          .doubleValue();
    }

    @Override
    public double next(double start, Clock clock) {
      return Math.max(Math.nextUp(start), floor(start + 1.5 * length, clock));
    }

    @Override
    public Message label() {
      return Message.of("timeline.step.even", Clock.RELATIVE.format(length))
          .marked(Message.Mark.IMPERSONAL);
    }
  }
}
