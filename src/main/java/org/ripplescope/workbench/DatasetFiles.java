package org.ripplescope.workbench;

import it.unimi.dsi.fastutil.longs.Long2DoubleLinkedOpenHashMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.export.Destination;
import org.ripplescope.export.GraphFiles;
import org.ripplescope.export.GraphTables;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.study.overview.Contents;
import org.ripplescope.study.overview.Statistics;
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
            // An import of the folder would refuse these, or take them for more posts and users.
            .filter(
                item ->
                    !Set.of(Statistics.NAME, Contents.LARGEST, Contents.REPOSTED)
                        .contains(item.name()))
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
    Users users = dataset.users();
    return Table.over("", users.size())
        .text("id", Role.USER, users.id())
        .names("label", "id", users.name())
        .further(users.extras(), dataset.clock())
        .build();
  }

  /** The follows; without any, who reposts or answers whom, weighted by how often. */
  private static Table edges(Dataset dataset) {
    Follows follows =
        dataset.follows().size() > 0 ? dataset.follows() : interactionNetwork(dataset);
    TableBuilder<Integer> table =
        Table.over("", follows.size())
            .user("source", dataset.users(), follows.follower()::get)
            .user("target", dataset.users(), follows.followee()::get)
            .numbers("weight", Role.MEASURE, follows.weight());
    if (follows.time().size() > 0) {
      String[] times = new String[follows.size()];
      Arrays.fill(times, "");
      for (int t = 0; t < follows.time().size(); t++) {
        int pair = follows.timePair().get(t);
        times[pair] +=
            (times[pair].isEmpty() ? "" : ", ") + dataset.clock().format(follows.time().get(t));
      }
      // Gephi's notation for a set of times.
      table.text(
          "time",
          Role.TIME,
          pair -> times[pair].contains(",") ? "<[" + times[pair] + "]>" : times[pair]);
    }
    return table.further(follows.extras(), dataset.clock()).build();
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
}
