package org.ripplescope.ingest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Short ways to import files and to look at the result. */
final class Reading {
  private Reading() {}

  static Path write(Path folder, String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Imported read(Path... files) {
    return read("", files);
  }

  static Imported read(String options, Path... files) {
    return Importer.read(List.of(files), options(options), Progress.NONE);
  }

  /** From words like {@code as:posts} for a setting and {@code user=1} for a column. */
  static ImportOptions options(String words) {
    ImportOptions options = ImportOptions.DEFAULTS;
    for (String word : words.isEmpty() ? new String[0] : words.split(" ", -1)) {
      String[] sides = word.split("[:=]", 2);
      options =
          word.contains("=")
              ? options.withColumn(Role.find(sides[0]).orElseThrow(), sides[1])
              : options.with(Names.find(Setting.class, sides[0]).orElseThrow(), sides[1]);
    }
    return options;
  }

  /** Users, posts, missing posts, interactions and follows. */
  static List<Integer> sizes(Dataset dataset) {
    Counts counts = Counts.of(dataset);
    return List.of(
        counts.users(),
        counts.posts(),
        counts.missingPosts(),
        counts.interactions(),
        counts.follows());
  }

  /** By interaction id; empty where the parent is unknown. */
  static Map<String, String> parents(Dataset dataset) {
    Interactions acts = dataset.interactions();
    Map<String, String> parents = new LinkedHashMap<>();
    for (int row = 0; row < acts.size(); row++) {
      parents.put(
          acts.id().get(row),
          acts.parentUser().has(row) ? dataset.users().id().get(acts.parentUser().get(row)) : "");
    }
    return parents;
  }

  /** Each interaction as {@code post:user>parent}. */
  static List<String> paths(Dataset dataset) {
    Interactions acts = dataset.interactions();
    Texts users = dataset.users().id();
    return IntStream.range(0, acts.size())
        .mapToObj(
            row ->
                (acts.post().has(row) ? dataset.posts().id().get(acts.post().get(row)) : "")
                    + (":" + users.get(acts.user().get(row)) + ">")
                    + (acts.parentUser().has(row) ? users.get(acts.parentUser().get(row)) : ""))
        .toList();
  }

  /** By {@code follower>followee}. */
  static Map<String, Double> weights(Dataset dataset) {
    Map<String, Double> weights = new LinkedHashMap<>();
    follows(dataset)
        .forEach(pair -> weights.put(pair, dataset.follows().weight().get(weights.size())));
    return weights;
  }

  static List<String> follows(Dataset dataset) {
    Follows follows = dataset.follows();
    return IntStream.range(0, follows.size())
        .mapToObj(
            row ->
                dataset.users().id().get(follows.follower().get(row))
                    + ">"
                    + dataset.users().id().get(follows.followee().get(row)))
        .toList();
  }
}
