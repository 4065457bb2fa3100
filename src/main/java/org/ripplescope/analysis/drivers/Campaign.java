package org.ripplescope.analysis.drivers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A dataset under the shared options: all that choosing and scoring drivers needs.
 *
 * @param data with its users in the order of their ids, which all rows here refer to
 * @param followsKnown false where reposts stand in for follows
 * @param topic the interest in it; null where there is none
 * @param probabilities the headline that says where the probabilities come from
 * @param notes what stood in for something that the data lacks
 */
public record Campaign(
    Dataset data,
    boolean followsKnown,
    Goal goal,
    Reposts reposts,
    @Nullable Interest topic,
    Report.Fact probabilities,
    List<Message> notes) {
  private static final String UNCONNECTED = "drivers.lack";
  private static final String UNSOURCED = "drivers.lack.sources";

  public static Campaign of(Dataset data, Options options, long seed, Progress progress) {
    return ofOrdered(IdOrder.of(data), options, seed, progress);
  }

  /** For data that is in {@link IdOrder} already. */
  static Campaign ofOrdered(Dataset data, Options options, long seed, Progress progress) {
    return ofOrdered(
        data, options, sources -> Interest.of(data, sources, options, seed, progress), progress);
  }

  /** As above, with the interest that {@code finder} gives for the graph of sources. */
  static Campaign ofOrdered(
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
      throw InputException.of(reposts.unsourced() > 0 ? UNSOURCED : UNCONNECTED);
    }
    String choice = options.get(DriverOptions.PROBABILITY);
    Probabilities chances = Probabilities.of(choice, data, followees, reposts, progress);
    progress.checkCancelled();
    SpreadNetwork channels =
        new SpreadNetwork(followees, chances.sources(), options.get(DriverOptions.MODEL));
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
    if (reposts.unsourced() > 0) {
      notes.add(Message.of("drivers.note.unsourced", reposts.unsourced()));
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
        data,
        followed.edges() > 0,
        new Goal(channels, options.get(DriverOptions.OBJECTIVE), everyone ? null : interest),
        reposts,
        topic,
        new Report.Fact(Message.of("drivers.probability"), chances.name(), chances.account()),
        List.copyOf(notes));
  }

  /** Why the dataset has no row from which an edge could come, if it has none. */
  public static Optional<Message> lack(Dataset data) {
    Interactions acts = data.interactions();
    IntPredicate spreads = row -> Kind.of(acts.kind().get(row)) != Kind.LIKE;
    if (data.follows().size() > 0
        || IntStream.range(0, acts.size())
            .filter(spreads)
            .anyMatch(row -> data.receiver(row) != Ints.MISSING)) {
      return Optional.empty();
    }
    return Optional.of(
        Message.of(IntStream.range(0, acts.size()).anyMatch(spreads) ? UNSOURCED : UNCONNECTED));
  }

  public Users users() {
    return data.users();
  }

  /** The follows of the data, without the reposts that may stand in for them. */
  Graph followed() {
    return followsKnown ? channels().followees() : Graph.of(users().size(), new int[0], new int[0]);
  }

  /** For each user, the total worth of their followers. */
  public double[] audiences(IntToDoubleFunction worth) {
    Graph followees = channels().followees();
    double[] totals = new double[followees.nodes()];
    for (int user = 0; user < totals.length; user++) {
      for (int edge = followees.start(user); edge < followees.end(user); edge++) {
        totals[followees.target(edge)] += worth.applyAsDouble(user);
      }
    }
    return totals;
  }

  public SpreadNetwork channels() {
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
