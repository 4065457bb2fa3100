package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.ListRows;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Heap;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The likeliest next users and the expected size of every cascade of a dataset, as it stands. */
public final class Predictions {
  private static final int UNKNOWN_NAMED = 5;

  private final CascadeModel model;
  private final Dataset dataset;
  private final Cascades cascades;
  private final Ints sentiments;
  private final int[] modelUser;

  /**
   * By post, users who took part at an unknown time: no cascade has them, yet they are not next.
   */
  private final Map<Integer, IntArrayList> untimed = new HashMap<>();

  private record Forecast(Ints users, Doubles scores, double size) {}

  private Predictions(CascadeModel model, Dataset dataset) {
    this.model = model;
    this.dataset = dataset;
    cascades = Cascades.of(dataset);
    sentiments = Cascades.sentiments(dataset);
    modelUser = Replay.match(model, dataset);
    Interactions acts = dataset.interactions();
    for (int row = 0; row < acts.size(); row++) {
      int user = modelUser[acts.user().get(row)];
      if (!acts.time().has(row)
          && Kind.of(acts.kind().get(row)) != Kind.LIKE
          && user != Ints.MISSING) {
        untimed.computeIfAbsent(acts.post().get(row), _ -> new IntArrayList()).add(user);
      }
    }
  }

  public static Report of(CascadeModel model, Dataset dataset, int top, Progress progress) {
    return new Predictions(model, dataset).report(top, progress);
  }

  private Report report(int top, Progress progress) {
    if (cascades.count() == 0) {
      throw InputException.of("cascades.predict.nothing");
    }
    Heap.checkLists(cascades.count(), Math.min(top, model.users().size()));
    progress.stage(Message.of("cascades.predict.stage"));
    List<Forecast> forecasts =
        Parallel.map(cascades.count(), c -> forecast(c, top, progress), progress);
    Report report = Report.of(nextUsers(forecasts));
    if (!Double.isNaN(forecasts.getFirst().size())) {
      report = report.and(sizes(forecasts));
    }
    return withNotes(report);
  }

  private Forecast forecast(int cascade, int top, Progress progress) {
    int post = cascades.post(cascade);
    CascadeModel.CascadeState state = model.newCascade(sentiments.get(post));
    Replay replay = new Replay(state, cascades, cascade, modelUser);
    replay.advanceTo(cascades.size(cascade), progress);
    double[] scores = new double[model.users().size()];
    replay.scoreNext(Double.NaN, scores);
    for (int user : untimed.getOrDefault(post, IntArrayList.of()).toIntArray()) {
      scores[user] = Double.NaN;
    }
    int[] best = Sorted.top(scores, top);
    return new Forecast(Ints.of(best), Doubles.of(scores).select(best), state.expectedSize());
  }

  private Table nextUsers(List<Forecast> forecasts) {
    ListRows rows = ListRows.of(forecasts.size(), c -> forecasts.get(c).users().size());
    return Table.over("cascades.predict", rows.size())
        .coded("post", Role.POST, dataset.posts().id(), row -> cascades.post(rows.list(row)))
        .count("rank", row -> rows.place(row) + 1)
        .coded(
            "user",
            Role.USER,
            model.users(),
            row -> forecasts.get(rows.list(row)).users().get(rows.place(row)))
        .measure("score", row -> forecasts.get(rows.list(row)).scores().get(rows.place(row)))
        .build("next-users", "cascades.predict.next");
  }

  private Table sizes(List<Forecast> forecasts) {
    return Table.over("cascades.predict", cascades.count())
        .coded("post", Role.POST, dataset.posts().id(), cascades::post)
        .count("users", cascades::size)
        .count("expected_size", c -> forecasts.get(c).size())
        .help("cascades.predict.expected")
        .build("sizes", "cascades.predict.sizes");
  }

  private Report withNotes(Report plain) {
    Report report = plain;
    int[] unknown =
        IntStream.range(0, cascades.events())
            .map(cascades::user)
            .filter(user -> modelUser[user] == Ints.MISSING)
            .distinct()
            .toArray();
    if (unknown.length > 0) {
      String named =
          Arrays.stream(unknown)
              .limit(UNKNOWN_NAMED)
              .mapToObj(dataset.users().id()::get)
              .collect(Collectors.joining(", ", "", unknown.length > UNKNOWN_NAMED ? ", …" : ""));
      report = report.withNote(Message.of("cascades.predict.unknown", unknown.length, named));
    }
    int skipped = dataset.posts().size() - cascades.count();
    return skipped > 0 ? report.withNote(Message.of("cascades.predict.skipped", skipped)) : report;
  }
}
