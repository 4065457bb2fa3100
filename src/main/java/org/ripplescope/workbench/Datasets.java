package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ObjIntConsumer;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Distributions;
import org.ripplescope.report.Emoticons;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Statistics;
import org.ripplescope.task.Message;

/** Storing, loading and describing datasets. */
public final class Datasets {
  private Datasets() {}

  /** Stores a dataset that came to be by {@code steps}. */
  public static Entry add(Project project, String name, Dataset dataset, List<Message> steps) {
    Counts counts = Counts.of(dataset);
    return project.change(
        Message.of("workbench.change.add", name),
        edit -> edit.add(name, new Content.StoredDataset(edit.put(dataset), counts, steps, null)));
  }

  public static Dataset load(Project project, Entry entry) {
    return project.read(entry.as(Content.StoredDataset.class).file(), Dataset.class, entry.name());
  }

  /** A dataset's counts, tables and distributions, and the account of its import. */
  public static Report report(Project project, Entry entry) {
    Content.StoredDataset stored = entry.as(Content.StoredDataset.class);
    Dataset dataset = load(project, entry);
    List<Item> items = new ArrayList<>(DatasetTables.of(dataset));
    items.add(Statistics.of(dataset));
    items.addAll(Distributions.of(dataset));
    Report report =
        new Report(facts(stored.counts()), List.of(), items)
            .and(Labelling.report(dataset, stored.steps()))
            .and(Emoticons.of(dataset));
    return stored.report() == null
        ? report
        : report.and(project.read(stored.report(), Report.class, entry.name()));
  }

  /** The counts that are not zero, and the time span. */
  public static List<Report.Fact> facts(Counts counts) {
    List<Report.Fact> facts = new ArrayList<>();
    ObjIntConsumer<String> count =
        (key, n) -> {
          if (n > 0) {
            facts.add(fact(key, Message.of("workbench.number", n)));
          }
        };
    count.accept("workbench.fact.users", counts.users());
    count.accept("workbench.fact.posts", counts.posts());
    count.accept("workbench.fact.missing-posts", counts.missingPosts());
    count.accept("workbench.fact.interactions", counts.interactions());
    count.accept("workbench.fact.follows", counts.follows());
    count.accept("workbench.fact.tokens", counts.tokens());
    if (!Double.isNaN(counts.firstTime())) {
      DoubleFunction<String> day = time -> counts.clock().format(time).replaceFirst("T.*", "");
      facts.add(
          fact(
              "workbench.fact.span",
              Message.of(
                  "workbench.span", day.apply(counts.firstTime()), day.apply(counts.lastTime()))));
    }
    return facts;
  }

  private static Report.Fact fact(String key, Message value) {
    return new Report.Fact(Message.of(key), value, Message.of(key + ".help"));
  }
}
