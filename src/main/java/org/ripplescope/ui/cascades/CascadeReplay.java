package org.ripplescope.ui.cascades;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.analysis.cascades.views.ForecastTree;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** One cascade, and what a model would have said at each point of it. */
final class CascadeReplay {
  private static final int LISTED = 100;

  /** Whether the model was fitted on this cascade. */
  final boolean trained;

  private final CascadeModel model;
  private final Dataset dataset;
  private final Cascades cascade;
  private final int label;
  private final int[] modelUser;

  /** By row in the model. */
  private final Texts names;

  private final TimeSpan unit;
  private final ForecastTree tree;

  /** The position in the cascade of each of its members, by their row in the model. */
  private final Int2IntOpenHashMap positions = new Int2IntOpenHashMap();

  /** A forecast beside what happened. */
  record Moment(List<Report.Fact> facts, Table candidates, Figure growth, Figure tree) {}

  /** Takes the cascade as the only one of {@code cascade}. */
  CascadeReplay(
      CascadeModel model,
      boolean trained,
      Dataset dataset,
      Cascades cascade,
      int label,
      int[] modelUser,
      Texts names,
      Progress progress) {
    this.model = model;
    this.trained = trained;
    this.dataset = dataset;
    this.cascade = cascade;
    this.label = label;
    this.modelUser = modelUser;
    this.names = names;
    tree = new ForecastTree(model, dataset, cascade, progress);
    unit = TimeSpan.suiting(dataset.clock(), cascade.time(size() / 2) - cascade.time(0));
    positions.defaultReturnValue(Ints.MISSING);
    IntStream.range(0, size())
        .forEach(event -> positions.put(modelUser[cascade.user(event)], event));
  }

  int size() {
    return cascade.events();
  }

  /** Each event's time since the first, in the {@link #unit}. */
  double[] ages() {
    return IntStream.range(0, size())
        .mapToDouble(e -> unit.count(cascade.time(e) - cascade.time(0)))
        .toArray();
  }

  Message unit() {
    return unit.label();
  }

  /** The forecast from the first {@code members} events, which is told nothing of the others. */
  Moment after(int members, Progress progress) {
    Replay replay = new Replay(model.newCascade(label), cascade, 0, modelUser);
    replay.advanceTo(members, progress);
    double[] scores = new double[model.users().size()];
    replay.scoreNext(Double.NaN, scores);
    double expected = replay.state().expectedSize();
    int[] best = Sorted.top(scores, scores.length, LISTED);
    IntSet listed = IntOpenHashSet.of(best);
    return new Moment(
        List.of(sizeFact(expected), nextFact(members, scores), laterFact(members, best)),
        candidates(members, best, scores),
        growth(members, expected),
        tree.after(members, event -> listed.contains(modelUser[cascade.user(event)]), post()));
  }

  private Report.Fact sizeFact(double expected) {
    boolean known = !Double.isNaN(expected);
    return new Report.Fact(
        Message.of("forecast.size"),
        known
            ? Message.of("forecast.users", Math.round(expected))
            : Message.of("forecast.size.none"),
        Message.of("forecast.size.really", size()));
  }

  private Report.Fact nextFact(int members, double[] scores) {
    Message title = Message.of("forecast.next");
    if (members == size()) {
      return new Report.Fact(
          title, Message.of("forecast.next.nobody"), Message.of("forecast.next.ended"));
    }
    int user = modelUser[cascade.user(members)];
    Message name = Message.text(dataset.users().label(cascade.user(members)));
    if (user == Ints.MISSING) {
      return new Report.Fact(title, name, Message.of("forecast.next.unknown"));
    }
    Rank rank = Rank.of(scores, scores.length, user);
    return new Report.Fact(
        title, name, Message.of("forecast.next.rank", Math.round(rank.value()), rank.rivals() + 1));
  }

  private Report.Fact laterFact(int members, int[] best) {
    long found = Arrays.stream(best).filter(positions::containsKey).count();
    return new Report.Fact(
        Message.of("forecast.later"),
        Message.of("forecast.later.found", found, size() - members),
        Message.of("forecast.later.listed", best.length));
  }

  private Table candidates(int members, int[] best, double[] scores) {
    TableBuilder<Integer> table =
        Table.over("cascades.predict", best)
            .ranks()
            .coded("user", Role.USER, model.users(), user -> user);
    if (names.anyPresent()) {
      table.names("name", "user", names).help("lis.table.name");
    }
    // Before the score, so that a narrow window still shows what happened.
    return table
        .count(
            "joined",
            user ->
                positions.containsKey(user.intValue())
                    ? positions.get(user.intValue()) - members + 1
                    : Double.NaN)
        .help("forecast.joined")
        .bold(user -> positions.containsKey(user.intValue()))
        .measure("score", user -> scores[user])
        .build(
            "forecast",
            Message.of("cascades.predict.next"),
            Message.of("forecast.candidates.caption", post(), members));
  }

  private Figure growth(int members, double expected) {
    double[] ages = ages();
    double now = ages[members - 1];
    List<Chart.Series> series = new ArrayList<>();
    series.add(steps(Message.of("forecast.growth.seen"), Chart.Mark.LINE, ages, 0, members));
    series.add(
        steps(Message.of("forecast.growth.later"), Chart.Mark.GUIDE, ages, members - 1, size()));
    if (!Double.isNaN(expected)) {
      series.add(
          Chart.Series.of(
              Message.of("forecast.growth.expected"),
              Chart.Mark.LINE,
              Doubles.of(now, ages[size() - 1]),
              Doubles.of(expected, expected)));
    }
    series.add(
        Chart.Series.of(
            Message.of("forecast.growth.now"),
            Chart.Mark.POINTS,
            Doubles.of(now),
            Doubles.of(members)));
    return Figure.of(
        "growth",
        "forecast.growth",
        new Chart(
            Axis.linear(Message.of("forecast.growth.x", unit())),
            Axis.linear(Message.of("forecast.growth.y")).between(0, Double.NaN),
            series),
        post(),
        members);
  }

  /** The number of members over the events from {@code from} up to {@code to}, as a staircase. */
  private static Chart.Series steps(
      Message label, Chart.Mark mark, double[] ages, int from, int to) {
    int points = 2 * (to - from) - 1;
    IntUnaryOperator members = i -> from + i / 2 + 1;
    return Chart.Series.of(
        label,
        mark,
        Doubles.generate(points, i -> ages[from + (i + 1) / 2]),
        Doubles.generate(points, members::applyAsInt));
  }

  private Message post() {
    return Message.text(dataset.posts().id().get(cascade.post(0))).marked(Message.Mark.IMPERSONAL);
  }
}
