package org.ripplescope.analysis.opinion.scoring;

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
import org.ripplescope.data.Users;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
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
    TableBuilder<TopicTruth> table =
        Table.over("opinion.column", List.of(verdict))
            .text("topic", Role.TEXT, TopicTruth::topic)
            .count("gold_users", _ -> named.size())
            .help("opinion.column.gold-users")
            .count(
                "unknown_users",
                _ ->
                    (double)
                        named.stream().filter(user -> known.find(user) == Ints.MISSING).count())
            .help("opinion.column.unknown-users")
            .count("judges", _ -> verdict.lists().size());
    Set<String> candidates =
        IntStream.range(0, users.size())
            .filter(user -> received.count(user) > 0)
            .mapToObj(users.id()::get)
            .collect(Collectors.toSet());
    for (int k : DEPTHS) {
      double kappa = verdict.lists().size() > 1 ? verdict.kappa(k, candidates) : Double.NaN;
      table
          .measure("kappa_" + k, _ -> kappa)
          .titled(Message.of("term.kappa", k))
          .help("opinion.column.kappa", k);
    }
    return Report.of(table.build(NAME, "opinion.gold"));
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
    TableBuilder<Table> gold =
        Table.over("opinion.column", rows).text("topic", Role.TEXT, GoldTables::topic);
    TableBuilder<Table> polarity =
        Table.over("opinion.column", rows).text("topic", Role.TEXT, GoldTables::topic);
    for (Column first : rows.getFirst().columns()) {
      if (first.isNumeric()) {
        Doubles values =
            Doubles.generate(rows.size(), r -> rows.get(r).numbers(first.name()).get(0));
        gold.add(new Column.Numbers(first.header(), values)).unlessEmpty();
      }
    }
    trials.forEach(
        (candidate, own) -> {
          means(gold, candidate, OpinionMetric.NDCG_20, own);
          means(polarity, candidate, OpinionMetric.PEARSON_IN_SAMPLE, own).unlessEmpty();
        });
    Report report = Report.of(gold.build(NAME, "opinion.gold"));
    Table byTopic = polarity.build("polarity-by-topic", "opinion.gold.polarity");
    return byTopic.columns().size() > 1 ? report.and(byTopic) : report;
  }

  private static TableBuilder<Table> means(
      TableBuilder<Table> table,
      Candidate candidate,
      OpinionMetric measure,
      List<Assessment> trials) {
    return table
        .measure(candidate.toString(), row -> meanOn(topic(row), measure, trials))
        .titled(candidate.label("opinion"))
        .help(measure.metric().help());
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
}
