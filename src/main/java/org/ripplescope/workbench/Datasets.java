package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Lineage;
import org.ripplescope.project.Project;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Report;
import org.ripplescope.study.network.NetworkPicture;
import org.ripplescope.study.overview.Overview;
import org.ripplescope.study.topics.TopicBrowser;
import org.ripplescope.study.topics.TopicStudy;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Storing, loading and describing datasets. */
public final class Datasets {
  private Datasets() {}

  /** Stores a dataset that came to be by {@code steps}. */
  public static Entry add(Project project, String name, Dataset dataset, List<Message> steps) {
    return add(project, name, dataset, steps, Lineage.IMPORTED);
  }

  static Entry add(
      Project project, String name, Dataset dataset, List<Message> steps, Lineage lineage) {
    Counts counts = Counts.of(dataset);
    return project.change(
        Message.of("workbench.change.add", name),
        edit ->
            edit.add(
                name, new Content.StoredDataset(edit.put(dataset), counts, steps, lineage, null)));
  }

  /** Shows a dataset's times in another zone. Its results keep the one that they were made in. */
  public static Entry setZone(Project project, Entry entry, String zone) {
    Setting.ZONE.check(zone);
    Content.StoredDataset before = entry.as(Content.StoredDataset.class);
    if (!before.counts().clock().dated()) {
      throw InputException.of("workbench.zone.relative", entry.name());
    }
    Dataset moved = load(project, entry).withClock(Clock.in(Dates.zone(zone)));
    return project.change(
        Message.of("workbench.change.zone", entry.name()),
        edit -> {
          Entry now = Entries.current(edit, entry);
          if (!now.content().equals(before)) {
            throw InputException.of("imports.append.changed", entry.name());
          }
          return edit.replace(
              now.withContent(
                  new Content.StoredDataset(
                      edit.put(moved),
                      Counts.of(moved),
                      before.steps(),
                      before.lineage(),
                      before.report())));
        });
  }

  public static Dataset load(Project project, Entry entry) {
    return project.read(entry.as(Content.StoredDataset.class).file(), Dataset.class, entry.name());
  }

  /** A dataset's counts, tables and distributions, and the account of its import. */
  public static Report report(Project project, Entry entry) {
    Content.StoredDataset stored = entry.as(Content.StoredDataset.class);
    Dataset dataset = load(project, entry);
    List<Supplier<Report>> parts =
        List.of(
            () ->
                new Report(
                        facts(stored.counts()), List.of(), List.copyOf(DatasetTables.of(dataset)))
                    .and(Labelling.report(dataset, stored.lineage().labelled()))
                    .and(Overview.of(dataset)),
            () -> picture(project, stored, dataset));
    Report report =
        Parallel.map(parts.size(), part -> parts.get(part).get()).stream()
            .reduce(Report.EMPTY, Report::and);
    return stored.report() == null
        ? report
        : report.and(project.read(stored.report(), Report.class, entry.name()));
  }

  /** The picture of a dataset's network, laid out once for each version of it. */
  private static Report picture(Project project, Content.StoredDataset stored, Dataset dataset) {
    return project
        .cache()
        .get(
            "network-picture 3",
            Texts.of(stored.file()),
            Report.class,
            () ->
                Report.of(
                    NetworkPicture.of(dataset, Request.DEFAULT_SEED, Progress.NONE).stream()
                        .toList()));
  }

  /** A dataset's topics, for browsing without a stored run. */
  public static TopicBrowser topics(
      Project project, Entry entry, Map<String, String> settings, Progress progress) {
    Options options = Options.resolve(new TopicStudy().options(), settings);
    Inputs inputs =
        Origins.checked(project, new TopicStudy(), entry.datasets(), List.of(), progress);
    return TopicBrowser.of(inputs, options, Request.DEFAULT_SEED, progress);
  }

  /** The counts that are not zero, and the time span. */
  public static List<Report.Fact> facts(Counts counts) {
    List<Report.Fact> facts = new ArrayList<>();
    ObjIntConsumer<String> count =
        (key, n) -> {
          if (n > 0) {
            facts.add(Report.Fact.of(key, Message.of("workbench.number", n)));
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
          Report.Fact.of(
              "workbench.fact.span",
              Message.of(
                  "workbench.span", day.apply(counts.firstTime()), day.apply(counts.lastTime()))));
      if (counts.clock().dated()) {
        facts.add(Report.Fact.of("workbench.fact.zone", Message.text(counts.clock().zoneName())));
      }
    }
    return facts;
  }
}
