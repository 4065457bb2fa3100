package org.ripplescope.workbench;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.ParentShares;
import org.ripplescope.analysis.cascades.PostColumns;
import org.ripplescope.analysis.cascades.influence.DirectReposts;
import org.ripplescope.analysis.cascades.views.ChangeReport;
import org.ripplescope.analysis.cascades.views.ChangeReport.Side;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.Times;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Who rose or fell between two runs, or between two periods or groups of one run's cascades. */
public record InfluenceChanges(String name, Dataset dataset, DirectReposts reposts) {
  private static final String SENTIMENT = "sentiment";
  private static final int LISTED_VALUES = 8;

  public static boolean suits(Entry entry) {
    return entry.content() instanceof Content.StoredRun run
        && run.origin().analysis().equals(CascadeAnalysis.ID);
  }

  /** Has a run's model share out the reposts of all its dataset. */
  public static InfluenceChanges of(Project project, Entry run, Progress progress) {
    if (!suits(run)) {
      throw InputException.of("changes.not-cascades", run.name());
    }
    return of(Runs.open(project, run), run.name(), progress);
  }

  /** The same for a run that is open. */
  public static InfluenceChanges of(Fitted<?> fitted, String name, Progress progress) {
    Dataset dataset = fitted.inputs().dataset();
    ParentShares parents =
        ParentShares.in(dataset, CascadeData.usable(dataset), fitted.model(CascadeModel.class));
    return new InfluenceChanges(
        name, dataset, parents.directReposts(dataset.users().size(), progress));
  }

  public Report against(InfluenceChanges later, Progress progress) {
    return ChangeReport.of(
        side(Message.of("changes.side.run", name), _ -> true),
        later.side(Message.of("changes.side.run", later.name), _ -> true),
        progress);
  }

  /**
   * The cascades that began before this time, then the others. Blank is the middle cascade's start.
   */
  public Report at(String time, Progress progress) {
    Cascades cascades = reposts.cascades();
    double cut =
        time.isBlank()
            ? cascades.time(cascades.start(cascades.byStart()[cascades.count() / 2]))
            : Times.parse(time, dataset.clock());
    String shown = dataset.clock().format(cut);
    IntPredicate early = c -> cascades.time(cascades.start(c)) < cut;
    return ChangeReport.of(
        side(Message.of("changes.side.before", shown), early),
        side(Message.of("changes.side.from", shown), early.negate()),
        progress);
  }

  /** The columns that {@link #by} can be offered. */
  public List<String> columns() {
    return Stream.concat(
            Stream.of(SENTIMENT).filter(_ -> Cascades.sentiments(dataset).anyPresent()),
            dataset.posts().extras().columns().keySet().stream())
        .toList();
  }

  /** {@code COLUMN} for its two values, or {@code COLUMN=VALUE} for the other posts, then those. */
  public Report by(String rule, Progress progress) {
    String[] parts = rule.strip().split("\\s*=\\s*", 2);
    Texts cells = cells(parts[0]);
    List<String> values =
        cells.stream()
            .filter(cell -> !cell.isEmpty())
            .distinct()
            .sorted()
            .limit(LISTED_VALUES)
            .toList();
    if (parts.length == 1 && values.size() != 2) {
      throw InputException.of("changes.not-two", parts[0], String.join(", ", values));
    }
    String value = parts.length == 2 ? parts[1] : values.getLast();
    IntPredicate chosen =
        c -> parts.length == 2 ? cells.get(c).equalsIgnoreCase(value) : cells.get(c).equals(value);
    return ChangeReport.of(
        parts.length == 2
            ? side(Message.of("changes.side.other", parts[0], value), chosen.negate())
            : side(
                Message.of("changes.side.group", parts[0], values.getFirst()),
                chosen.negate().and(cells::has)),
        side(Message.of("changes.side.group", parts[0], value), chosen),
        progress);
  }

  private Texts cells(String column) {
    Cascades cascades = reposts.cascades();
    if (column.equalsIgnoreCase(SENTIMENT)) {
      Ints labels = Cascades.sentiments(dataset);
      return Texts.generate(
          cascades.count(),
          c -> Sentiment.of(labels.get(cascades.post(c))).map(Names::of).orElse(""));
    }
    return PostColumns.find(dataset, cascades, column)
        .orElseThrow(() -> InputException.of("changes.no-column", column));
  }

  private Side side(Message label, IntPredicate cascades) {
    Side side = new Side(label, dataset.users(), reposts.counts(cascades));
    if (side.counts().members().findAny().isEmpty()) {
      throw InputException.of("changes.empty", label);
    }
    return side;
  }
}
