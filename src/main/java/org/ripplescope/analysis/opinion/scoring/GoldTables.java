package org.ripplescope.analysis.opinion.scoring;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.opinion.Reception;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** What is known of each gold topic: its judges, their agreement, and each method's score on it. */
final class GoldTables {
  private static final String NAME = "gold-topics";
  private static final List<Integer> DEPTHS = List.of(5, 10, 20);

  private GoldTables() {}

  /** A table of one row. The judges choose among the users who have received a comment. */
  static Report of(TopicTruth verdict, Users users, Reception received) {
    IdIndex known = new IdIndex(users.id());
    Set<String> named = verdict.gains().keySet();
    List<Column> columns = new ArrayList<>();
    columns.add(
        Column.words("topic", Message.of("opinion.column.topic"), Texts.of(verdict.topic())));
    columns.add(
        Column.wholes(
            "gold_users", Message.of("opinion.column.gold-users"), Ints.of(named.size())));
    columns.add(
        Column.reals(
            "unknown_users",
            Message.of("opinion.column.unknown-users"),
            Doubles.of(
                (double) named.stream().filter(user -> known.find(user) == Ints.MISSING).count())));
    columns.add(
        Column.wholes(
            "judges", Message.of("opinion.column.judges"), Ints.of(verdict.lists().size())));
    Set<String> candidates =
        IntStream.range(0, users.size())
            .filter(user -> received.count(user) > 0)
            .mapToObj(users.id()::get)
            .collect(Collectors.toSet());
    for (int k : DEPTHS) {
      double kappa = verdict.lists().size() > 1 ? verdict.kappa(k, candidates) : Double.NaN;
      columns.add(
          Column.reals("kappa_" + k, Message.of("opinion.column.kappa", k), Doubles.of(kappa)));
    }
    return Report.of(table(columns));
  }

  /**
   * One row for each topic, with a column for each candidate: of NDCG, and in a second table of
   * Pearson.
   */
  static Report joined(SequencedMap<Candidate, List<Assessment>> trials) {
    SequencedMap<String, Table> topics = new LinkedHashMap<>();
    trials.values().stream()
        .flatMap(List::stream)
        .flatMap(trial -> row(trial).stream())
        .forEach(row -> topics.putIfAbsent(topic(row), row));
    if (topics.isEmpty()) {
      return Report.EMPTY;
    }
    List<Table> rows = List.copyOf(topics.values());
    List<Column> columns = new ArrayList<>();
    for (Column first : rows.getFirst().columns()) {
      if (first instanceof Column.Numbers) {
        Doubles values =
            Doubles.generate(rows.size(), r -> rows.get(r).numbers(first.name()).get(0));
        if (values.anyPresent()) {
          columns.add(Column.reals(first.name(), first.help(), values));
        }
      } else {
        columns.add(Column.words(first.name(), first.help(), Texts.of(topics.keySet())));
      }
    }
    List<String> names = List.copyOf(topics.keySet());
    List<Column> polarity = new ArrayList<>(columns.subList(0, 1));
    trials.forEach(
        (candidate, own) -> {
          columns.add(means(candidate, OpinionMetric.NDCG_20, names, own));
          Column.Numbers pearson = means(candidate, OpinionMetric.PEARSON_IN_SAMPLE, names, own);
          if (pearson.values().anyPresent()) {
            polarity.add(pearson);
          }
        });
    Table byTopic =
        new Table(
            "polarity-by-topic",
            Message.of("opinion.gold.polarity"),
            Message.of("opinion.gold.polarity.caption"),
            polarity);
    return polarity.size() > 1 ? Report.of(table(columns), byTopic) : Report.of(table(columns));
  }

  private static Column.Numbers means(
      Candidate candidate, OpinionMetric measure, List<String> topics, List<Assessment> trials) {
    return Column.reals(
        candidate.toString(),
        measure.metric().help(),
        Doubles.generate(topics.size(), t -> meanOn(topics.get(t), measure, trials)));
  }

  /** The gold topic of a trial; empty where it had none. */
  static String topic(Assessment trial) {
    return row(trial).map(GoldTables::topic).orElse("");
  }

  private static double meanOn(String topic, OpinionMetric measure, List<Assessment> trials) {
    return trials.stream()
        .filter(trial -> topic(trial).equals(topic))
        .mapToDouble(trial -> trial.scores().getOrDefault(measure.id(), Double.NaN))
        .average()
        .orElse(Double.NaN);
  }

  private static Optional<Table> row(Assessment trial) {
    return trial.report().table(NAME);
  }

  private static String topic(Table row) {
    return row.column("topic").text(0);
  }

  private static Table table(List<Column> columns) {
    return new Table(NAME, Message.of("opinion.gold"), Message.of("opinion.gold.caption"), columns);
  }
}
