package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Split;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Imported;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.task.Progress;

/** The public datasets of the opinion analysis, with how each is scored. */
public final class RealForums {
  private RealForums() {}

  /** Data with what it is scored against. */
  public record Task(Inputs inputs, Holdout holdout) {}

  public static Imported read(ImportOptions options, String... files) {
    return Importer.read(
        Arrays.stream(files).map(file -> SharedData.path("opinion/" + file)).toList(),
        options,
        Progress.NONE);
  }

  public static Dataset planted() {
    return read(ImportOptions.DEFAULTS, "synthetic/planted.tns", "synthetic/planted-relevance.csv")
        .dataset();
  }

  /** The median of score over comments received, for the ten users from {@code first} on. */
  public static double kept(OpinionModel model, Dataset data, int first) {
    PolarityCounts received =
        model.result(Inputs.of(data), Progress.NONE).discussion().received().tally();
    IdIndex ids = new IdIndex(model.users());
    double[] kept =
        IntStream.range(first, first + 10)
            .map(id -> ids.find(Integer.toString(id)))
            .mapToDouble(user -> model.standings().scores().get(user) / received.total(user))
            .sorted()
            .toArray();
    return (kept[4] + kept[5]) / 2;
  }

  /** Scored on the same period; {@code part} is {@code dev} or {@code test}. */
  public static Task quantum(String part) {
    return stackExchange("se-quantum", part, null);
  }

  /** Sees what was written before 2016, and is scored on the votes from then on. */
  public static Task travel(String part) {
    return stackExchange("se-travel", part, Split.parse("time:2016-01-01,2016-01-01"));
  }

  /** Every fifth rating is held out; from 2 up is positive, 1 is neutral. */
  public static Task bitcoin() {
    ImportOptions options =
        ImportOptions.DEFAULTS
            .withColumn(Role.USER, "1")
            .withColumn(Role.PARENT_USER, "2")
            .withColumn(Role.RATING, "3")
            .withColumn(Role.TIME, "4")
            .with(Setting.RATINGS, "-1,2");
    Dataset data = read(options, "bitcoin-otc/soc-sign-bitcoinotc.csv.gz").dataset();
    Interactions a = data.interactions();
    Extras parts =
        new Extras(
            Map.of("part", Texts.generate(a.size(), row -> row % 5 == 4 ? "test" : "train")));
    Interactions marked =
        new Interactions(
            a.id(),
            a.user(),
            a.post(),
            a.parentUser(),
            a.time(),
            a.kind(),
            a.count(),
            a.text(),
            a.sentiment(),
            parts);
    return new Task(
        Inputs.of(data.withInteractions(marked)), Holdout.of(Split.parse("column:part")));
  }

  private static Task stackExchange(String site, String part, @Nullable Split split) {
    Imported imported = read(ImportOptions.DEFAULTS, site);
    Extras topics = Objects.requireNonNull(imported.references().get("topics")).table();
    Texts parts = topics.find("split").orElseThrow();
    Extras chosen =
        topics.select(
            IntStream.range(0, parts.size()).filter(row -> parts.get(row).equals(part)).toArray());
    Reference gold = Objects.requireNonNull(imported.references().get("gold"));
    return new Task(
        Inputs.of(imported.dataset()),
        new Holdout(split, List.of(gold, new Reference(Reference.Type.TOPICS, chosen))));
  }
}
