package org.ripplescope.analysis.opinion.scoring;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** Where the leaders of one method stand under the others, on the first fold. */
final class RankChanges {
  private static final String LISTED = "top-users";
  private static final int KEPT = 200;
  private static final int COMPARED = 12;

  private RankChanges() {}

  /** The head of a ranking, which each trial keeps. */
  static Table listed(Users users, int[] order) {
    int[] rows = Sorted.first(KEPT, order);
    return users(users.id().select(rows), users.labels(rows))
        .build(LISTED, "opinion.top-users", KEPT);
  }

  static Report of(SequencedMap<Candidate, List<Assessment>> trials) {
    if (trials.size() < 2) {
      return Report.EMPTY;
    }
    List<Message> candidates = trials.keySet().stream().map(c -> c.label("opinion")).toList();
    SequencedMap<String, String> names = new LinkedHashMap<>();
    List<IdIndex> places = new ArrayList<>();
    IntArrayList lengths = new IntArrayList();
    int drawn = 0;
    for (List<Assessment> own : trials.values()) {
      Table list = own.getFirst().report().table(LISTED).orElseThrow();
      for (int row = 0; row < Math.min(COMPARED, list.rows()); row++) {
        names.putIfAbsent(list.column("user").text(row), list.column("name").text(row));
      }
      places.add(new IdIndex(Texts.generate(list.rows(), list.column("user")::text)));
      lengths.add(list.rows());
      drawn = places.size() == 2 ? names.size() : drawn;
    }
    Texts ids = Texts.of(names.keySet());
    Texts labels = Texts.of(names.values());
    List<Doubles> ranks =
        places.stream()
            .map(
                index ->
                    Doubles.of(
                        Arrays.stream(index.findAll(ids))
                            .mapToDouble(row -> row < 0 ? Double.NaN : row + 1)
                            .toArray()))
            .toList();
    TableBuilder<Integer> table = users(ids, labels);
    for (int c = 0; c < candidates.size(); c++) {
      table
          .numbers(candidates.get(c).spelled(), Role.COUNT, ranks.get(c))
          .titled(candidates.get(c))
          .help("opinion.column.rank-under", KEPT);
    }
    String topic = GoldTables.topic(trials.firstEntry().getValue().getFirst());
    Message scope =
        topic.isEmpty()
            ? Message.of("opinion.ranks.first-fold")
            : Message.of("opinion.ranks.topic", topic);

    int[] rows = IntStream.range(0, drawn).toArray();
    Figure figure =
        Figure.of(
            "rank-changes",
            "opinion.rank-changes",
            bars(candidates, ids.select(rows), labels, ranks, lengths),
            COMPARED,
            candidates.get(0),
            candidates.get(1),
            scope,
            KEPT);
    return Report.of(table.build("ranks", "opinion.ranks", COMPARED, scope), figure);
  }

  private static Bars bars(
      List<Message> candidates,
      Texts ids,
      Texts labels,
      List<Doubles> ranks,
      IntArrayList lengths) {
    Doubles first = ranks.get(0);
    Doubles second = ranks.get(1);
    int count = ids.size();
    int beyond = Math.max(lengths.getInt(0), lengths.getInt(1)) + 1;
    IntToDoubleFunction gain = i -> orElse(second.get(i), beyond) - orElse(first.get(i), beyond);
    List<Bars.Series> series = new ArrayList<>();
    for (int c = 0; c < 2; c++) {
      int sign = c == 0 ? 1 : -1;
      series.add(
          Bars.Series.of(
              Message.of("opinion.rank-changes.higher", candidates.get(c)),
              Doubles.generate(
                  count, i -> sign * gain.applyAsDouble(i) > 0 ? gain.applyAsDouble(i) : 0)));
    }
    Texts categories =
        Texts.worded(
            IntStream.range(0, count)
                .mapToObj(
                    i ->
                        Message.of(
                            "opinion.rank-changes.user",
                            labels.get(i),
                            spelled(first.get(i)),
                            spelled(second.get(i))))
                .toList());
    return new Bars(
        categories, ids, Axis.linear("opinion.rank-changes.axis", candidates.get(0)), series, true);
  }

  private static double orElse(double rank, int beyond) {
    return Double.isNaN(rank) ? beyond : rank;
  }

  private static String spelled(double rank) {
    return Double.isNaN(rank) ? "–" : Column.Numbers.exact(rank);
  }

  private static TableBuilder<Integer> users(Texts ids, Texts names) {
    return Table.over("opinion.column", ids.size())
        .text("user", Role.USER, ids)
        .names("name", "user", names);
  }
}
