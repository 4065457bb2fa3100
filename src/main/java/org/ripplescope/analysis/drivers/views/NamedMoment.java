package org.ripplescope.analysis.drivers.views;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Figure;
import org.ripplescope.spread.SpreadTrace;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * A moment of a simulated spread, named in words: {@code spread:1,round:2}, as the player counts.
 */
public final class NamedMoment {
  private static final String START = "spread:";
  private static final Pattern NAME =
      Pattern.compile(START + "([1-9]\\d{0,8})(?:, *round:(\\d{1,9}))?");

  private NamedMoment() {}

  /** Whether {@code subject} is meant to name one, rightly or not. */
  public static boolean isMeant(String subject) {
    return subject.startsWith(START);
  }

  /** The figure that the player shows at that moment, for the run's own drivers. */
  public static Figure figure(DriverModel model, Dataset data, String subject, Progress progress) {
    Matcher parts = NAME.matcher(subject.strip());
    if (!parts.matches()) {
      throw InputException.of("panels.error.spread");
    }
    int number = Integer.parseInt(parts.group(1));
    WhatIf whatIf = new WhatIf(model, data, progress.slice(0, 0.3));
    SpreadTrace spread = whatIf.spread(whatIf.original(), number - 1);
    int round = parts.group(2) == null ? spread.lastRound() : Integer.parseInt(parts.group(2));
    if (round > spread.lastRound()) {
      throw InputException.of("panels.error.round", number, spread.lastRound());
    }
    return whatIf.map(progress.slice(0.3, 1)).moment(spread, round);
  }
}
