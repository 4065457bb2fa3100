package org.ripplescope.workbench;

import it.unimi.dsi.fastutil.longs.Long2DoubleLinkedOpenHashMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.export.Destination;
import org.ripplescope.export.GraphFiles;
import org.ripplescope.export.GraphTables;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.study.overview.Statistics;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Exports a whole dataset: as tables that import as the same dataset, or as its network. */
public final class DatasetFiles {
  private DatasetFiles() {}

  /** The formats of an entry as a whole, where the empty one is a folder; none unless a dataset. */
  public static List<String> extensions(Entry entry) {
    return entry.content() instanceof Content.StoredDataset
        ? List.of("", "xlsx", "gexf", "graphml")
        : List.of();
  }

  /** Writes the format of the target's extension, or else a folder. Returns the files. */
  public static List<Path> write(
      Project project, Entry entry, Pseudonymiser naming, Destination target, Progress progress) {
    Dataset dataset = Datasets.load(project, entry);
    String extension = target.extension();
    return switch (extension) {
      case "xlsx" ->
          List.of(
              target.write(file -> TableFiles.workbook(tables(dataset, naming), file, progress)));
      case "gexf", "graphml" ->
          List.of(
              target.write(
                  file ->
                      GraphFiles.write(
                          new GraphTables(
                              naming.table(nodes(dataset)), naming.table(edges(dataset))),
                          file,
                          progress)));
      default -> {
        List<Table> tables = tables(dataset, naming);
        List<Item> items = new ArrayList<>(tables);
        Figures.report(project, entry).items().stream()
            .filter(item -> tables.stream().noneMatch(table -> table.name().equals(item.name())))
            // An import of the folder would refuse it.
            .filter(item -> !item.name().equals(Statistics.NAME))
            .map(naming::item)
            .forEach(items::add);
        yield target.folder(items, progress);
      }
    };
  }

  private static List<Table> tables(Dataset dataset, Pseudonymiser naming) {
    return DatasetTables.complete(dataset).stream().map(naming::table).toList();
  }

  private static Table nodes(Dataset dataset) {
    return table(
        dataset.users().extras(),
        Column.ids("id", Message.NONE, Column.Role.USER, dataset.users().id()),
        words("label", dataset.users().name()));
  }

  /** The follows; without any, who reposts or answers whom, weighted by how often. */
  private static Table edges(Dataset dataset) {
    Follows follows =
        dataset.follows().size() > 0 ? dataset.follows() : interactionNetwork(dataset);
    List<Column> columns = new ArrayList<>();
    for (Ints end : List.of(follows.follower(), follows.followee())) {
      columns.add(
          new Column.Text("user", Message.NONE, Column.Role.USER, dataset.users().id(), end));
    }
    columns.add(Column.reals("weight", Message.NONE, follows.weight()));
    if (follows.time().size() > 0) {
      String[] times = new String[follows.size()];
      Arrays.fill(times, "");
      for (int t = 0; t < follows.time().size(); t++) {
        int pair = follows.timePair().get(t);
        times[pair] +=
            (times[pair].isEmpty() ? "" : ", ") + dataset.clock().format(follows.time().get(t));
      }
      // Gephi's notation for a set of times.
      columns.add(
          words(
              "time",
              Texts.generate(
                  times.length,
                  pair -> times[pair].contains(",") ? "<[" + times[pair] + "]>" : times[pair])));
    }
    return table(follows.extras(), columns.toArray(new Column[0]));
  }

  private static Follows interactionNetwork(Dataset dataset) {
    Interactions acts = dataset.interactions();
    Long2DoubleLinkedOpenHashMap weights = new Long2DoubleLinkedOpenHashMap();
    for (int row = 0; row < acts.size(); row++) {
      int target = dataset.receiver(row);
      if (target != Ints.MISSING && target != acts.user().get(row)) {
        weights.addTo((long) acts.user().get(row) << 32 | target, acts.acts(row));
      }
    }
    long[] pairs = weights.keySet().toLongArray();
    return new Follows(
        Ints.generate(pairs.length, i -> (int) (pairs[i] >> 32)),
        Ints.generate(pairs.length, i -> (int) pairs[i]),
        Doubles.of(weights.values().toDoubleArray()),
        Extras.NONE,
        Ints.of(),
        Doubles.of());
  }

  private static Table table(Extras extras, Column... leading) {
    List<Column> columns = new ArrayList<>(List.of(leading));
    DatasetTables.extras(extras).forEach(columns::add);
    return new Table("graph", Message.NONE, Message.NONE, columns);
  }

  private static Column words(String name, Texts values) {
    return Column.words(name, Message.NONE, values);
  }
}
