package org.ripplescope.analysis.drivers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Options;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A dataset under the shared options: all that choosing and scoring drivers needs.
 *
 * @param topic the interest in it; null where there is none
 * @param probabilities the headline that says where the probabilities come from
 * @param notes what stood in for something that the data lacks
 */
public record Campaign(
    Users users,
    Goal goal,
    Reposts reposts,
    @Nullable Interest topic,
    Report.Fact probabilities,
    List<Message> notes) {

  public static Campaign of(Dataset data, Options options, long seed, Progress progress) {
    return of(
        data, options, sources -> Interest.of(data, sources, options, seed, progress), progress);
  }

  /** As above, with the interest that {@code finder} gives for the graph of sources. */
  static Campaign of(
      Dataset data,
      Options options,
      Function<Graph, @Nullable Interest> finder,
      Progress progress) {
    progress.stage(Message.of("drivers.stage.network"));
    Follows follows = data.follows();
    Graph followed = follows.graph(data.users().size());
    progress.checkCancelled();
    Reposts reposts = Reposts.of(data, followed, progress);
    Graph followees = followed.edges() > 0 ? followed : reposts.counts().unweighted();
    if (followees.edges() == 0) {
      throw InputException.of("drivers.lack");
    }
    String choice = options.get(DriverOptions.PROBABILITY);
    Probabilities chances = Probabilities.of(choice, data, followees, reposts);
    progress.checkCancelled();
    Channels channels =
        new Channels(followees, chances.sources(), options.get(DriverOptions.MODEL));
    Interest topic = finder.apply(channels.sources());
    double[] interest = topic == null ? null : topic.values();
    boolean everyone = options.get(DriverOptions.AUDIENCE) == DriverOptions.Audience.EVERYONE;

    List<Message> notes = new ArrayList<>(List.of(chances.account()));
    if (choice.equalsIgnoreCase("auto") && follows.weight().anyPresent()) {
      notes.add(Message.of("drivers.note.weights"));
    }
    if (followed.edges() == 0) {
      notes.add(Message.of("drivers.note.no-follows"));
    }
    if (reposts.comments()) {
      notes.add(Message.of("drivers.note.comments"));
    }
    if (channels.thresholds()) {
      notes.add(Message.of("drivers.note.thresholds"));
    }
    if (topic != null) {
      topic.account(options).ifPresent(notes::add);
    }
    if (interest != null && !everyone) {
      notes.add(Message.of("drivers.note.interested", Math.round(Arrays.stream(interest).sum())));
    }
    return new Campaign(
        data.users(),
        new Goal(channels, options.get(DriverOptions.OBJECTIVE), everyone ? null : interest),
        reposts,
        topic,
        new Report.Fact(Message.of("drivers.probability"), chances.name(), chances.account()),
        List.copyOf(notes));
  }

  /** Whether the dataset has any row from which an edge could come. */
  static boolean possible(Dataset data) {
    Interactions acts = data.interactions();
    return data.follows().size() > 0
        || acts.kind().stream().anyMatch(kind -> Kind.of(kind) != Kind.LIKE);
  }

  public Channels channels() {
    return goal.channels();
  }

  /** Each user's interest; null where there is no topic. */
  public double @Nullable [] interest() {
    return topic == null ? null : topic.values();
  }

  /** The user's interest; 1 where there is no topic. */
  public double interestOf(int user) {
    return topic == null ? 1 : topic.values()[user];
  }
}
