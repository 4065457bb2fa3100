package org.ripplescope.analysis.opinion.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ripplescope.analysis.UserFinder;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Users;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;

/** The gold rankings and judges' lists that the user scores against, by topic. */
public final class Gold {

  private static final Domain.Real NUMBER = new Domain.Real(-Double.MAX_VALUE, Double.MAX_VALUE);

  /** One row of a gold table; {@code gain} and {@code rank} are NaN where it has none. */
  private record Row(String topic, String judge, String user, double gain, double rank) {}

  private final List<TopicTruth> verdicts = new ArrayList<>();

  /** A table of topics gives each its query and leaves out the gold topics that it lacks. */
  Gold(List<Reference> truth, Users users) {
    UserFinder finder = new UserFinder(users);
    UnaryOperator<String> id =
        text -> finder.matches(text).size() == 1 ? users.id().get(finder.row(text)) : text;
    Map<String, String> queries = new HashMap<>();
    List<Row> rows = new ArrayList<>();
    for (int t = 0; t < truth.size(); t++) {
      Reference table = truth.get(t);
      for (int row = 0; row < table.size(); row++) {
        String topic = cell(table, "topic", row);
        if (table.type() == Reference.Type.TOPICS) {
          queries.put(topic, cell(table, "query", row));
        } else {
          // Each table is a judge of its own, unless it names its judges.
          String judge = cell(table, "judge", row).isEmpty() ? "\n" + t : cell(table, "judge", row);
          rows.add(
              new Row(
                  topic,
                  judge,
                  id.apply(cell(table, "user", row)),
                  number(table, "gain", row),
                  number(table, "rank", row)));
        }
      }
    }
    grouped(rows, Row::topic)
        .forEach(
            (topic, own) -> {
              TopicTruth verdict =
                  new TopicTruth(topic, queries.getOrDefault(topic, topic), lists(own));
              if ((queries.isEmpty() || queries.containsKey(topic)) && !verdict.gains().isEmpty()) {
                verdicts.add(verdict);
              }
            });
    if (verdicts.isEmpty()) {
      throw InputException.of("opinion.gold.empty");
    }
    if (rows.stream().allMatch(row -> finder.matches(row.user).size() != 1)) {
      throw InputException.of("opinion.gold.strangers", rows.getFirst().user);
    }
  }

  List<TopicTruth> verdicts() {
    return verdicts;
  }

  /** The only verdict, or the one whose topic or query the options name. */
  TopicTruth on(Options options) {
    String asked = options.get(Topic.QUERY) + options.get(Topic.COLUMN);
    return verdicts.stream()
        .filter(
            v ->
                verdicts.size() == 1
                    || v.topic().equalsIgnoreCase(asked)
                    || v.query().equalsIgnoreCase(asked))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.of(
                    "opinion.gold.other-topic",
                    asked,
                    verdicts.stream().map(TopicTruth::topic).collect(Collectors.joining(", "))));
  }

  /**
   * Without gains, place p in a list is worth n + 1 - p, n being the length of the longest list.
   */
  private static List<SequencedMap<String, Double>> lists(List<Row> rows) {
    List<List<Row>> judges = List.copyOf(grouped(rows, Row::judge).values());
    int longest = judges.stream().mapToInt(List::size).max().orElse(0);
    List<SequencedMap<String, Double>> lists = new ArrayList<>();
    for (List<Row> own : judges) {
      boolean valued = own.stream().anyMatch(row -> !Double.isNaN(row.gain));
      SequencedMap<String, Double> gains = new LinkedHashMap<>();
      for (Row row : own.stream().sorted(Comparator.comparingDouble(Row::rank)).toList()) {
        gains.putIfAbsent(row.user, valued ? row.gain : longest - gains.size());
      }
      lists.add(TopicTruth.descending(gains));
    }
    return lists;
  }

  private static Map<String, List<Row>> grouped(List<Row> rows, Function<Row, String> key) {
    return rows.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  private static String cell(Reference table, String column, int row) {
    return table.table().find(column).map(cells -> cells.get(row).strip()).orElse("");
  }

  private static double number(Reference table, String column, int row) {
    String cell = cell(table, column, row);
    return cell.isEmpty()
        ? Double.NaN
        : NUMBER
            .parse(cell)
            .orElseThrow(() -> InputException.of("opinion.gold.unreadable", column, cell));
  }
}
