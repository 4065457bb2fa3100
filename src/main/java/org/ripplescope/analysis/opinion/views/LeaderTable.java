package org.ripplescope.analysis.opinion.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.Reception;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The users in order, with how they are received. */
public final class LeaderTable {
  private static final int DRAWN = 20;

  private final TopicResult result;
  private final Users users;
  private final int[] order;
  private final Reception reception;
  private final PolarityCounts shares;

  public LeaderTable(TopicResult result) {
    this.result = result;
    users = result.data().users();
    order = result.standings().order();
    reception = result.topic().reception();
    shares = result.shares();
  }

  /** The rows of the first {@code count} users. */
  public int[] first(int count) {
    return Sorted.first(count, order);
  }

  public int size() {
    return order.length;
  }

  public Table table(int top) {
    int[] rows = first(top);
    List<Column> columns = new ArrayList<>();
    columns.add(Column.ranks(Message.of("opinion.column.rank"), rows.length));
    columns.add(OpinionColumns.user("user", Message.of("opinion.column.user"), users, rows));
    columns.add(
        OpinionColumns.numbers(
            "score", Message.of("opinion.column.score"), rows, result.standings().scores()::get));
    OpinionColumns.name(users, rows).forEach(columns::add);
    for (Sentiment polarity : Sentiment.values()) {
      Message help = Message.of("opinion.column.tone", polarity.label());
      columns.add(
          OpinionColumns.numbers(
              Names.of(polarity), help, rows, user -> share(user, polarity.ordinal())));
    }
    columns.add(
        OpinionColumns.numbers(
            "comments", Message.of("opinion.column.received"), rows, reception::count));
    if (result.topic().searched()) {
      double[] matches = result.topic().matches();
      columns.add(
          OpinionColumns.numbers(
              "posts_on_topic", Message.of("opinion.column.matches"), rows, user -> matches[user]));
      columns.add(
          OpinionColumns.numbers(
              "all_comments",
              Message.of("opinion.column.comments"),
              rows,
              result.discussion().received()::count));
    }
    if (Arrays.stream(order).anyMatch(user -> unlabelled(user) > 0)) {
      columns.add(
          OpinionColumns.numbers(
              "no_sentiment", Message.of("opinion.column.unlabelled"), rows, this::unlabelled));
    }
    return new Table(
        "ranking",
        Message.of("opinion.ranking"),
        Message.of("opinion.ranking.on-topic", result.topic().name()),
        columns);
  }

  /** The best scores as bars, each divided by the user's shares. */
  public Figure bars() {
    int[] rows = first(DRAWN);
    Doubles scores = result.standings().scores().select(rows);
    IntPredicate unknown = i -> Double.isNaN(share(rows[i], 0));
    List<Bars.Series> series =
        new ArrayList<>(
            OpinionColumns.series(
                rows.length, k -> i -> unknown.test(i) ? 0 : scores.get(i) * share(rows[i], k)));
    if (IntStream.range(0, rows.length).anyMatch(unknown)) {
      series.add(
          new Bars.Series(
              OpinionColumns.UNLABELLED,
              Doubles.generate(rows.length, i -> unknown.test(i) ? scores.get(i) : 0),
              Doubles.missing(rows.length)));
    }
    Bars bars =
        new Bars(
            users.labels(rows),
            users.id().select(rows),
            Axis.linear(Message.of("opinion.leaders.axis")),
            series,
            true);
    return new Figure(
        "leaders",
        Message.of("opinion.leaders"),
        Message.of("opinion.leaders.on-topic", result.topic().name()),
        bars);
  }

  /** Missing for a user without a comment that has a polarity, whatever a model would guess. */
  private double share(int user, int polarity) {
    return reception.tally().total(user) > 0 ? shares.share(user, polarity) : Double.NaN;
  }

  private double unlabelled(int user) {
    return Math.max(0, reception.count(user) - reception.tally().total(user));
  }
}
