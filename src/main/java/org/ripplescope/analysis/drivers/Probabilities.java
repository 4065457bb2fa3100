package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.Locale;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Domain;
import org.ripplescope.report.Column;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * The chance that each user reposts each of their sources, and where those chances come from.
 *
 * @param sources edges from each user to those whom they may repost
 * @param name a few words for a headline
 * @param account the same in full
 */
record Probabilities(Graph sources, Message name, Message account) {
  /** The share of reposts among all posts in the data of Wu, Du and Su. */
  private static final double REPOST_SHARE = 0.24;

  /** Posts that were not reposted, added to every record so that none gives certainty. */
  private static final double LEAST_PRIOR = 2;

  private static final double MOST_PRIOR = 50;
  private static final double MOST_MEAN = 0.5;
  private static final String WEIGHT = "weight";

  /**
   * What the option {@code probability} asks for.
   *
   * @param followees the follows, or the repost pairs where those stand in
   */
  static Probabilities of(
      String choice, Dataset data, Graph followees, Reposts reposts, Progress progress) {
    boolean recorded = reposts.counts().edges() > 0;
    String word = choice.toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
    if (word.isEmpty() || word.equals("auto")) {
      word = recorded ? "learned" : "weighted-cascade";
    }
    return switch (word) {
      case "weighted-cascade" -> weightedCascade(followees);
      case "learned", "repost-share" -> {
        if (!recorded) {
          throw InputException.of("drivers.probability.no-reposts", word);
        }
        yield word.equals("learned") && reposts.totalsKnown()
            ? learned(reposts, data.follows().size() > 0 ? followees : none(followees), progress)
            : repostShare(reposts);
      }
      default ->
          new Domain.Real(0, 1)
              .parse(choice)
              .map(chance -> constant(followees, chance))
              .orElseGet(() -> column(choice, data));
    };
  }

  /** One over the number of followees. */
  private static Probabilities weightedCascade(Graph followees) {
    return new Probabilities(
        followees.reweighted((user, _) -> 1.0 / followees.degree(user)),
        Message.of("drivers.probability.weighted-cascade"),
        Message.of("drivers.probability.weighted-cascade.help"));
  }

  private static Probabilities constant(Graph followees, double chance) {
    String shown = Column.Numbers.exact(chance);
    return new Probabilities(
        followees.reweighted((_, _) -> chance),
        Message.of("drivers.probability.constant", shown),
        Message.of("drivers.probability.constant.help", shown));
  }

  /**
   * The posterior mean of reposts per post. A follow has a beta prior at the rate of its source's
   * other followers, whose weight is fitted by its moments. A pair that is no follow gets its
   * chance from {@link RepostRates}.
   */
  private static Probabilities learned(Reposts reposts, Graph followees, Progress progress) {
    return Parallel.both(
        () -> progress.after(followees.plus(reposts.counts())),
        () -> progress.after(new RepostRates(reposts)),
        (pairs, rates) -> learned(reposts, followees, pairs, rates, progress));
  }

  private static Probabilities learned(
      Reposts reposts, Graph followees, Graph pairs, RepostRates rates, Progress progress) {
    Graph counts = reposts.counts();
    double[] hitsOf = new double[followees.nodes()];
    double[] trialsOf = new double[followees.nodes()];
    double hitPairs = 0;
    double trialPairs = 0;
    for (int user = 0; user < followees.nodes(); user++) {
      for (int edge = followees.start(user); edge < followees.end(user); edge++) {
        double r = count(counts, user, followees.target(edge));
        double n = Math.max(r, reposts.posts()[followees.target(edge)]);
        hitsOf[followees.target(edge)] += r;
        trialsOf[followees.target(edge)] += n;
        hitPairs += r * Math.max(0, r - 1);
        trialPairs += n * (n - 1);
      }
    }
    double hits = Arrays.stream(hitsOf).sum();
    double mean = Math.min(MOST_MEAN, hits / (Arrays.stream(trialsOf).sum() + LEAST_PRIOR));
    double variance = hitPairs / trialPairs - mean * mean;
    double prior =
        hits > 0 && trialPairs > 0
            ? Math.clamp(mean * (1 - mean) / Math.max(variance, 1e-12) - 1, LEAST_PRIOR, MOST_PRIOR)
            : LEAST_PRIOR;
    progress.checkCancelled();
    return new Probabilities(
        pairs.reweighted(
            (user, edge) -> {
              int source = pairs.target(edge);
              double r = count(counts, user, source);
              if (followees.find(user, source) < 0) {
                return rates.chance(user, source, r);
              }
              double n = Math.max(r, reposts.posts()[source]);
              // One repost at the rate of all follows stands in for the followers that a source
              // lacks.
              double usual =
                  Math.min(MOST_MEAN, (hitsOf[source] - r + 1) / (trialsOf[source] - n + 1 / mean));
              return (r + prior * usual) / (n + prior);
            }),
        Message.of("drivers.probability.learned"),
        mean > 0
            ? Message.of(
                "drivers.probability.learned.by-source", prior, Column.Numbers.readable(mean))
            : Message.of("drivers.probability.learned.stand-ins"));
  }

  /** The paper's: the share of a user's own posts that are reposts of each source. */
  private static Probabilities repostShare(Reposts reposts) {
    Graph counts = reposts.counts();
    double[] posts = reposts.posts();
    double scale = reposts.totalsKnown() ? 1 : 1 / REPOST_SHARE;
    return new Probabilities(
        counts.reweighted(
            (user, edge) -> counts.weight(edge) / (scale * posts[user] + LEAST_PRIOR)),
        Message.of("drivers.probability.repost-share"),
        reposts.totalsKnown()
            ? Message.of("drivers.probability.repost-share.help")
            : Message.of("drivers.probability.repost-share.guessed", REPOST_SHARE));
  }

  private static Probabilities column(String name, Dataset data) {
    Follows follows = data.follows();
    Doubles values =
        name.equalsIgnoreCase(WEIGHT)
            ? follows.weight()
            : NumberColumn.find(follows.extras(), name)
                .orElseThrow(() -> InputException.of("drivers.probability.unknown", name));
    if (!values.anyPresent()) {
      throw InputException.of("drivers.probability.empty", name);
    }
    Texts ids = data.users().id();
    for (int row = 0; row < values.size(); row++) {
      int follower = follows.follower().get(row);
      int followee = follows.followee().get(row);
      if (follower != followee && !(values.get(row) >= 0 && values.get(row) <= 1)) {
        throw InputException.of(
            "drivers.probability.range",
            name,
            ids.get(follower),
            ids.get(followee),
            values.has(row)
                ? Message.text(Column.Numbers.exact(values.get(row)))
                : Message.of("drivers.probability.nothing"));
      }
    }
    return new Probabilities(
        Graph.weighted(
            ids.size(),
            follows.follower().toArray(),
            follows.followee().toArray(),
            values.toArray()),
        Message.of("drivers.probability.column", name),
        Message.of("drivers.probability.column.help", name));
  }

  private static double count(Graph counts, int user, int source) {
    int edge = counts.find(user, source);
    return edge < 0 ? 0 : counts.weight(edge);
  }

  private static Graph none(Graph like) {
    return Graph.of(like.nodes(), new int[0], new int[0]);
  }
}
