package org.ripplescope.analysis.opinion.views;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.analysis.opinion.Answer;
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
public final class Ranking {
  private static final int DRAWN = 20;

  private final Answer answer;
  private final Users users;
  private final int[] order;

  public Ranking(Answer answer) {
    this.answer = answer;
    users = answer.data().users();
    order = answer.standings().order();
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
    columns.add(Parts.user("user", Message.of("opinion.column.user"), users, rows));
    columns.add(
        Parts.numbers(
            "score", Message.of("opinion.column.score"), rows, answer.standings().scores()::get));
    Parts.name(users, rows).forEach(columns::add);
    for (Sentiment polarity : Sentiment.values()) {
      Message help = Message.of("opinion.column.share", polarity.label());
      columns.add(
          Parts.numbers(Names.of(polarity), help, rows, user -> share(user, polarity.ordinal())));
    }
    columns.add(
        Parts.numbers(
            "comments",
            Message.of("opinion.column.comments"),
            rows,
            answer.discussion().received()::total));
    if (answer.topic().searched()) {
      double[] matches = answer.topic().matches();
      columns.add(
          Parts.numbers(
              "posts_on_topic", Message.of("opinion.column.matches"), rows, user -> matches[user]));
    }
    return new Table(
        "ranking",
        Message.of("opinion.ranking"),
        Message.of("opinion.ranking.caption", answer.topic().name()),
        columns);
  }

  /** The best scores as bars, each divided by the user's shares. */
  public Figure bars() {
    int[] rows = first(DRAWN);
    Bars bars =
        new Bars(
            users.labels(rows),
            users.id().select(rows),
            Axis.linear(Message.of("opinion.leaders.axis")),
            Parts.series(
                rows.length,
                k -> i -> answer.standings().scores().get(rows[i]) * drawnShare(rows[i], k)),
            true);
    return new Figure(
        "leaders",
        Message.of("opinion.leaders"),
        Message.of("opinion.leaders.caption", answer.topic().name()),
        bars);
  }

  /** Missing for a user without comments, whatever a model would guess. */
  private double share(int user, int polarity) {
    return answer.discussion().received().total(user) > 0
        ? answer.standings().polarity().share(user, polarity)
        : Double.NaN;
  }

  private double drawnShare(int user, int polarity) {
    double share = share(user, polarity);
    if (Double.isNaN(share)) {
      return polarity == Sentiment.NEUTRAL.ordinal() ? 1 : 0;
    }
    return share;
  }
}
