package org.ripplescope.report;

import java.util.List;
import org.ripplescope.task.Message;

/**
 * A number of an {@link Answer}, with all that is needed to judge it.
 *
 * @param baselineName the trivial method, as in "Counting"
 * @param baseline what that method gets on the same cases
 * @param cases what it rests on, as in "1,204 reposts in 100 cascades"
 */
public record Headline(
    Message label,
    Message help,
    Unit unit,
    Interval estimate,
    Message baselineName,
    double baseline,
    Verdict verdict,
    Message cases) {
  /** How the numbers are written. */
  public enum Unit {
    /** A fraction, as a percentage. */
    SHARE,
    NUMBER;

    public Message say(double number) {
      return this == SHARE
          ? Message.of("answer.share", number)
          : Message.of("report.number", Column.Numbers.rough(number))
              .marked(Message.Mark.IMPERSONAL);
    }
  }

  /** How the value stands to the baseline, beyond chance. */
  public enum Verdict {
    BETTER,
    LEVEL,
    WORSE,
    /** The baseline is there for scale: neither is a score that the other should beat. */
    UNRANKED;

    /** From the interval of the gain over the baseline, case by case. */
    public static Verdict of(Interval gain) {
      return gain.low() > 0 ? BETTER : gain.high() < 0 ? WORSE : LEVEL;
    }
  }

  public Message value() {
    return unit.say(estimate.value());
  }

  /** The interval, the baseline and the cases, a line each. */
  public List<Message> details() {
    Message interval =
        verdict == Verdict.UNRANKED && estimate.margin() == 0
            ? Message.of("answer.counted")
            : estimate.bounded()
                ? Message.of("answer.interval", unit.say(estimate.low()), unit.say(estimate.high()))
                : Message.of("answer.no-interval");
    String against =
        switch (verdict) {
          case BETTER -> "answer.better";
          case LEVEL -> "answer.level";
          case WORSE -> "answer.worse";
          case UNRANKED -> "answer.beside";
        };
    return List.of(interval, Message.of(against, baselineName, unit.say(baseline)), cases);
  }

  /** The value and its details on one line. */
  public Message line() {
    List<Message> details = details();
    return Message.of("answer.line", value(), details.get(0), details.get(1), details.get(2));
  }
}
