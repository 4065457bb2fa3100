package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.network.NetworkOptions;
import org.ripplescope.study.network.NetworkPicture;
import org.ripplescope.study.network.NetworkStudy;
import org.ripplescope.study.network.RankComparison;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** What can be asked of a stored run of the network study. */
public final class NetworkRuns {
  /** The step of a {@link Preparation} that makes a run's measures columns of the users. */
  public static final Option<String> MEASURES = Option.text("network.prepare.measures", "");

  private NetworkRuns() {}

  /** What draws further pictures of the run's network, with its measures. */
  public static NetworkPicture picture(Project project, Entry run, Progress progress) {
    Table nodes = nodes(project, run);
    Content.StoredRun stored = run.as(Content.StoredRun.class);
    Dataset data =
        Origins.inputs(project, stored.origin().datasets(), List.of(), progress).dataset();
    return NetworkPicture.stored(NetworkOptions.ties(data, stored.options(), progress), nodes);
  }

  /**
   * The run's measures beside the ranks of models: those of the given runs, or else of the latest
   * run of each analysis on the same dataset.
   */
  public static Report ranks(Project project, Entry run, List<Entry> given, Progress progress) {
    Table nodes = nodes(project, run);
    String dataset = run.datasets().getFirst().id();
    List<Entry> offered =
        given.isEmpty()
            ? project.manifest().ofKind(Content.StoredRun.class).reversed().stream()
                .filter(other -> other.datasets().getFirst().id().equals(dataset))
                .toList()
            : given;
    List<RankComparison.Run> models = new ArrayList<>();
    for (String analysis : RankComparison.ANALYSES) {
      offered.stream()
          .filter(other -> other.as(Content.StoredRun.class).origin().analysis().equals(analysis))
          .findFirst()
          .map(
              other ->
                  new RankComparison.Run(analysis, other.name(), Entries.report(project, other)))
          .ifPresent(models::add);
    }
    if (models.size() < Math.max(1, given.size())) {
      throw InputException.of(given.isEmpty() ? "network.ranks.none" : "network.ranks.unsuited");
    }
    return RankComparison.of(nodes, models, progress);
  }

  static Optional<Preparation.Step> step(Project project, Options options, Progress progress) {
    String name = options.get(MEASURES);
    if (name.isEmpty()) {
      return Optional.empty();
    }
    Table nodes = nodes(project, project.manifest().named(name));
    return Optional.of(
        new Preparation.Step(
            Message.of("network.step.measures", name), data -> measured(data, nodes, progress)));
  }

  /** A column of the user's own is never replaced: the measure gets a number after its name. */
  private static Dataset measured(Dataset data, Table nodes, Progress progress) {
    Users users = data.users();
    Column ids = nodes.column("user");
    int[] rows = new IdIndex(Texts.generate(ids.size(), ids::text)).findAll(users.id());
    if (Arrays.stream(rows).allMatch(row -> row == Ints.MISSING)) {
      throw InputException.of("network.prepare.strangers");
    }
    List<Column> measures =
        nodes.columns().stream()
            .filter(column -> column.isNumeric() && column.anyPresent())
            .toList();
    List<Texts> cells =
        Parallel.map(
            measures.size(),
            m -> {
              Doubles values = nodes.numbers(measures.get(m).name());
              return progress.after(
                  Texts.generate(
                      rows.length,
                      user ->
                          rows[user] == Ints.MISSING
                              ? ""
                              : Clock.RELATIVE.format(values.get(rows[user]))));
            });
    Map<String, Texts> columns = new LinkedHashMap<>(users.extras().columns());
    for (int m = 0; m < measures.size(); m++) {
      String name = measures.get(m).name();
      for (int n = 2; users.extras().find(name).isPresent(); n++) {
        name = measures.get(m).name() + "_" + n;
      }
      columns.put(name, cells.get(m));
    }
    return new Dataset(
        new Users(users.id(), users.name(), new Extras(columns)),
        data.posts(),
        data.interactions(),
        data.follows(),
        data.tokens(),
        data.clock());
  }

  private static Table nodes(Project project, Entry run) {
    if (!(run.content() instanceof Content.StoredRun stored
        && stored.method().equals(NetworkStudy.ID))) {
      throw InputException.of("network.not-a-run", run.name());
    }
    return Entries.report(project, run).table(NetworkStudy.NODES).orElseThrow();
  }
}
