package org.ripplescope.analysis.opinion.views;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** What the views have in common. */
final class OpinionColumns {
  static final Texts POLARITIES = Texts.of(Names.all(Sentiment.class));

  static final Message UNLABELLED = Network.faint(Message.of("opinion.unlabelled"));

  private OpinionColumns() {}

  static Column user(String name, Message help, Users users, int[] rows) {
    return new Column.Text(name, help, Column.Role.USER, users.id(), Ints.of(rows));
  }

  /** The users' names, if the dataset has any. */
  static Stream<Column> name(Users users, int[] rows) {
    return Stream.<Column>of(
            new Column.Text(
                "name",
                Message.of("opinion.column.name"),
                Column.Role.PLAIN,
                users.name(),
                Ints.of(rows)))
        .filter(_ -> users.name().anyPresent());
  }

  static Column numbers(String name, Message help, int[] rows, IntToDoubleFunction value) {
    return Column.reals(
        name, help, Doubles.generate(rows.length, i -> value.applyAsDouble(rows[i])));
  }

  /** One series for each polarity. */
  static List<Bars.Series> series(int bars, IntFunction<IntToDoubleFunction> ofPolarity) {
    return Arrays.stream(Sentiment.values())
        .map(
            polarity ->
                new Bars.Series(
                    polarity.label(),
                    Doubles.generate(bars, ofPolarity.apply(polarity.ordinal())),
                    Doubles.missing(bars)))
        .toList();
  }
}
