package org.ripplescope.analysis.cascades.influence;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.influence.RankDistribution.Quantiles;
import org.ripplescope.analysis.cascades.influence.RepostLikelihood.Evidence;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * The direct reposts that each user can expect each time they take part: the posterior mean under
 * {@link RepostLikelihood} and {@link TraitPrior}, with 95% intervals for the value and the rank.
 * It draws no random numbers. Only users who took part may be asked about.
 */
public final class ExpectedReposts {
  private static final int RECORDS_AT_ONCE = 1024;

  /** By user. */
  private final int[] record;

  /** These are by record. */
  private final Interval[] values;

  private final int[] bestRanks;
  private final int[] worstRanks;

  public ExpectedReposts(RepostCounts counts, Progress progress) {
    double certainty = counts.certainty();
    Object2IntOpenHashMap<Evidence> index = new Object2IntOpenHashMap<>();
    int[] found = Ints.missing(counts.users()).toArray();
    counts
        .members()
        .forEach(
            user ->
                found[user] =
                    index.computeIfAbsent(
                        Evidence.of(counts, user, certainty), (Evidence _) -> index.size()));
    List<Evidence> records = index.keySet().stream().sorted(Evidence.ORDER).toList();
    int[] place = new int[records.size()];
    IntStream.range(0, place.length).forEach(e -> place[index.getInt(records.get(e))] = e);
    int[] users = new int[place.length];
    for (int user = 0; user < found.length; user++) {
      if (found[user] != Ints.MISSING) {
        found[user] = place[found[user]];
        users[found[user]]++;
      }
    }
    record = found;

    RepostLikelihood likelihood = RepostLikelihood.of(counts);
    TraitPrior prior = TraitPrior.fit(likelihood, records, users, progress).widened(certainty);
    values = new Interval[users.length];
    Quantiles[] quantiles = new Quantiles[users.length];
    RankDistribution rivals = new RankDistribution();
    for (int e = 0; e < users.length; ) {
      progress.checkCancelled();
      List<Evidence> some = records.subList(e, Math.min(users.length, e + RECORDS_AT_ONCE));
      for (Posterior posterior :
          Parallel.map(some.size(), i -> Posterior.of(some.get(i), likelihood, prior))) {
        quantiles[e] = Quantiles.of(posterior);
        values[e] = interval(records.get(e), posterior.mean(), quantiles[e]);
        rivals.add(posterior, users[e++]);
      }
    }
    rivals.close();
    int members = Arrays.stream(users).sum();
    bestRanks = Arrays.stream(quantiles).mapToInt(q -> Math.max(1, rivals.bestRank(q))).toArray();
    worstRanks =
        Arrays.stream(quantiles).mapToInt(q -> Math.min(members, rivals.worstRank(q))).toArray();
  }

  /** A log scale has no zero, but a user whom nobody has reposted may well be there. */
  private static Interval interval(Evidence evidence, double mean, Quantiles quantiles) {
    boolean reposted = evidence.ofPosts() + evidence.ofReposts() >= 0.5;
    return new Interval(
        mean, reposted ? Math.exp(quantiles.low()) : 0, Math.max(mean, Math.exp(quantiles.high())));
  }

  public Interval of(int user) {
    return values[record[user]];
  }

  /** By user; 0 for one who took no part. */
  public double[] values() {
    return Arrays.stream(record)
        .mapToDouble(e -> e == Ints.MISSING ? 0 : values[e].value())
        .toArray();
  }

  public int bestRank(int user) {
    return bestRanks[record[user]];
  }

  public int worstRank(int user) {
    return worstRanks[record[user]];
  }
}
