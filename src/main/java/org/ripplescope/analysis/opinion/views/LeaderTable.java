package org.ripplescope.analysis.opinion.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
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
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The users in order, with how they are received. */
public final class LeaderTable {
  static final Message UNLABELLED = Network.faint(Message.of("opinion.unlabelled"));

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
    TableBuilder<Integer> table =
        Table.over("opinion.column", first(top))
            .ranks()
            .user("user", users, user -> user)
            .measure("score", result.standings().scores()::get)
            .names(users);
    for (Sentiment polarity : Sentiment.values()) {
      table
          .share(Names.of(polarity), user -> share(user, polarity.ordinal()))
          .help("opinion.column.tone", polarity.label());
    }
    table.count("comments", reception::count).help("opinion.column.received");
    if (result.topic().searched()) {
      double[] matches = result.topic().matches();
      table.count("posts_on_topic", user -> matches[user]).help("opinion.column.matches");
      table
          .count("all_comments", result.discussion().received()::count)
          .help("opinion.column.comments");
    }
    return table
        .count("no_sentiment", this::unlabelled)
        .help("opinion.column.unlabelled")
        .onlyIf(Arrays.stream(order).anyMatch(user -> unlabelled(user) > 0))
        .build(
            "ranking",
            Message.of("opinion.ranking"),
            Message.of("opinion.ranking.on-topic", result.topic().name()));
  }

  /** The best scores as bars, each divided by the user's shares. */
  public Figure bars() {
    int[] rows = first(DRAWN);
    Doubles scores = result.standings().scores().select(rows);
    IntPredicate unknown = i -> Double.isNaN(share(rows[i], 0));
    List<Bars.Series> series =
        new ArrayList<>(
            series(rows.length, k -> i -> unknown.test(i) ? 0 : scores.get(i) * share(rows[i], k)));
    if (IntStream.range(0, rows.length).anyMatch(unknown)) {
      series.add(
          Bars.Series.of(
              UNLABELLED, Doubles.generate(rows.length, i -> unknown.test(i) ? scores.get(i) : 0)));
    }
    Bars bars = Bars.of(users, rows, Axis.linear("opinion.leaders.axis"), series).stack();
    return new Figure(
        "leaders",
        Message.of("opinion.leaders"),
        Message.of("opinion.leaders.on-topic", result.topic().name()),
        bars);
  }

  /** One series for each polarity. */
  static List<Bars.Series> series(int bars, IntFunction<IntToDoubleFunction> ofPolarity) {
    return Arrays.stream(Sentiment.values())
        .map(p -> Bars.Series.of(p.label(), Doubles.generate(bars, ofPolarity.apply(p.ordinal()))))
        .toList();
  }

  /** Missing for a user without a comment that has a polarity, whatever a model would guess. */
  private double share(int user, int polarity) {
    return reception.tally().total(user) > 0 ? shares.share(user, polarity) : Double.NaN;
  }

  private double unlabelled(int user) {
    return Math.max(0, reception.count(user) - reception.tally().total(user));
  }
}
