package org.ripplescope.study.network;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Ccdf;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.study.Study;
import org.ripplescope.study.UserResults;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.DatasetWords;

/** Who is central, and which communities are there? */
public final class NetworkStudy implements Study {
  public static final String ID = "network";

  /** The name of the table with a row for each user. */
  public static final String NODES = "nodes";

  private static final int LEADERS = 20;

  private static final List<String> CENTRALITIES =
      List.of("in_degree", "pagerank", "betweenness", "closeness", "eigenvector", "authority");

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Option<?>> options() {
    return NetworkOptions.ALL;
  }

  @Override
  public Optional<Message> lack(Dataset data) {
    return TieKind.usual(data).isPresent()
        ? Optional.empty()
        : Optional.of(Message.of("network.lack"));
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    Ties ties = NetworkOptions.ties(inputs.dataset(), options, progress);
    // What the user typed is checked before the long work.
    Optional<UserGroups> groups =
        Optional.of(options.get(NetworkOptions.BY))
            .filter(column -> !column.isEmpty())
            .map(column -> UserGroups.by(column, ties));
    ties.find(options.get(NetworkOptions.AROUND));
    Measures measures = Measures.of(ties, options, seed, progress.slice(0, 0.6));
    progress.stage(Message.of("network.stage.random"));
    Summary summary =
        new Summary(
            measures,
            Structure.of(measures, options),
            Structure.random(ties, options, Streams.derive(seed, 3), progress.slice(0.6, 0.8)));
    progress.stage(Message.of("network.stage.picture"));
    Table table = measures.table();
    Figure picture =
        new NetworkPicture(ties, table).figure(options, seed, progress.slice(0.8, 0.85));
    int[] order = Sorted.descending(IntStream.range(0, ties.size()), n -> measures.pageRank()[n]);
    Dataset data = ties.data();
    Optional<DatasetWords> words =
        data.posts().text().anyPresent() || data.interactions().text().anyPresent()
            ? Optional.of(DatasetWords.of(data, inputs.cache(), progress.slice(0.85, 1)))
            : Optional.empty();
    GroupReports reports =
        new GroupReports(ties, Measures.counted(ties, options), order, words, progress.quiet());
    return Report.of(table.select(order), picture)
        .and(reports.communities(measures.communities(), seed))
        .and(summary.report())
        .and(Report.of(leaders(ties, table), degrees(ties, table)))
        .and(groups.map(reports::groups).orElse(Report.EMPTY))
        .and(Report.ofNotes(measures.notes()))
        .and(Report.ofNotes(notes(inputs.dataset(), ties, options)));
  }

  @Override
  public SequencedMap<Message, String> card(UserResults user) {
    Table nodes = user.mainTable();
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    user.rows(nodes, "user")
        .findFirst()
        .ifPresent(
            row -> {
              for (String name : CENTRALITIES) {
                Doubles all = nodes.numbers(name);
                double own = all.get(row);
                long place = 1 + all.stream().filter(other -> other > own).count();
                String value = UserResults.cell(nodes, name, row);
                values.put(
                    nodes.column(name).heading(),
                    own > 0 ? UserResults.say("network.card.ranked", value, place) : value);
              }
              for (String name : List.of("core", "clustering", "community")) {
                values.put(nodes.column(name).heading(), UserResults.cell(nodes, name, row));
              }
            });
    return values;
  }

  /** The first by each centrality, side by side. Those who score nothing are not ranked. */
  private static Table leaders(Ties ties, Table nodes) {
    int count = Math.min(LEADERS, ties.size());
    TableBuilder<Integer> table = Table.over("network.leaders", count).ranks();
    for (String name : CENTRALITIES) {
      double[] values = nodes.numbers(name).stream().map(v -> v > 0 ? v : Double.NaN).toArray();
      int[] top = Sorted.top(values, count);
      table
          .text(name, Role.NAME, place -> place < top.length ? ties.label(top[place]) : "")
          .help(nodes.column(name).help())
          .unlessEmpty();
    }
    return table.build("leaders", "network.leaders");
  }

  private static Figure degrees(Ties ties, Table nodes) {
    List<Chart.Series> series =
        (ties.mutual() ? Stream.of("degree") : Stream.of("in_degree", "out_degree"))
            .map(name -> Ccdf.series(nodes.column(name).heading(), nodes.numbers(name).toArray()))
            .toList();
    return Figure.of(
        "degrees",
        "network.degrees",
        new Chart(Axis.log("network.degrees.x"), Axis.log("network.degrees.y"), series));
  }

  private static List<Message> notes(Dataset whole, Ties ties, Options options) {
    List<Message> notes = new ArrayList<>();
    if (ties.size() < whole.users().size()) {
      notes.add(Message.of("network.note.left-out", whole.users().size() - ties.size()));
    }
    if (ties.kind() == TieKind.REPOSTS) {
      Ints parents = ties.data().interactions().parentUser();
      double unknown =
          ties.kind().rows(ties.data()).map(row -> parents.has(row) ? 0 : 1).average().orElse(0);
      if (unknown >= 0.01) {
        notes.add(Message.of("network.note.no-parent", unknown));
      }
    }
    if (ties.mutual() && !options.get(NetworkOptions.UNDIRECTED)) {
      notes.add(Message.of("network.note.mutual"));
    }
    if (ties.hasWeights() && !options.get(NetworkOptions.WEIGHTED)) {
      notes.add(Message.of("network.note.unweighted"));
    }
    return notes;
  }
}
