package org.ripplescope.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Users;
import org.ripplescope.export.Destination;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.sandbox.ExerciseReader;
import org.ripplescope.study.simulation.sandbox.ExerciseWriter;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Takes networks from a project into the sandbox, and back. */
public final class Sandboxes {
  private Sandboxes() {}

  /** The datasets, and the runs that chose drivers. */
  public static List<Entry> sources(Manifest manifest) {
    return Stream.concat(
            manifest.ofKind(Content.StoredDataset.class).stream(),
            manifest.ofKind(Content.StoredRun.class).stream()
                .filter(
                    run -> run.as(Content.StoredRun.class).origin().analysis().equals("drivers")))
        .toList();
  }

  /** A set-up on a dataset's network, or on a run's with its probabilities and its drivers. */
  public static SandboxSetup take(
      Project project, Entry source, SandboxSetup setup, Progress progress) {
    if (source.content() instanceof Content.StoredDataset) {
      return setup.on(network(Datasets.load(project, source), progress));
    }
    Fitted<?> fitted = Runs.open(project, source);
    DriverModel model = fitted.model(DriverModel.class);
    Campaign campaign = model.campaign(fitted.inputs().dataset(), progress);
    SpreadNetwork channels = campaign.channels();
    return setup
        .with(
            setup
                .rules()
                .with(
                    channels.thresholds()
                        ? Contagion.LINEAR_THRESHOLD
                        : Contagion.INDEPENDENT_CASCADE))
        .on(
            SandboxNetwork.of(
                campaign.users(), channels.sources(), true, SandboxSetup.SEED, progress))
        .with(Picks.NONE.seeding(model.driversAmong(campaign.users())));
  }

  /** Weights that can all be chances are taken for them. Reposts stand in for missing follows. */
  private static SandboxNetwork network(Dataset data, Progress progress) {
    Follows follows = data.follows();
    if (follows.size() == 0 && Campaign.lack(data).isEmpty()) {
      Campaign campaign = Campaign.of(data, Options.DEFAULTS, SandboxSetup.SEED, progress);
      return SandboxNetwork.of(
          campaign.users(), campaign.channels().followees(), false, SandboxSetup.SEED, progress);
    }
    boolean chances =
        follows.weight().stream().allMatch(weight -> weight >= 0 && weight <= 1)
            && follows.weight().stream().anyMatch(weight -> weight < 1);
    int users = data.users().size();
    Graph ties =
        chances
            ? Graph.weighted(
                users,
                follows.follower().toArray(),
                follows.followee().toArray(),
                follows.weight().toArray())
            : follows.graph(users);
    return SandboxNetwork.of(data.users(), ties, chances, SandboxSetup.SEED, progress);
  }

  public static Entry save(Project project, String name, SandboxNetwork network) {
    if (network.size() == 0) {
      throw InputException.of("sandbox.error.empty");
    }
    return Datasets.add(project, name, network.dataset(), List.of(Message.of("sandbox.step")));
  }

  /** Under pseudonyms, the users are numbered and have no names. */
  public static Path write(
      SandboxExercise exercise, boolean anonymous, Pseudonymiser naming, Destination target) {
    SandboxNetwork network = exercise.setup().network();
    Users called = anonymous ? network.placed().numbered() : network.users();
    String text = ExerciseWriter.text(exercise, called, naming.text(exercise.question().format()));
    // What cannot be opened again is refused now, while it can still be put right.
    ExerciseReader.parse(text, String.valueOf(target.path().getFileName()));
    return target.write(file -> Files.writeString(file, text));
  }
}
