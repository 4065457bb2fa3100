package org.ripplescope.analysis.drivers.paper;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.analysis.drivers.DriverMethod;
import org.ripplescope.analysis.drivers.Reposts;
import org.ripplescope.graph.PageRank;
import org.ripplescope.graph.TwitterRank;
import org.ripplescope.task.Progress;

/** The baselines that take the first k users of a ranking. */
public final class Rankings {
  public static final DriverMethod PAGERANK =
      topOf(
          "pagerank",
          (campaign, progress) -> PageRank.of(campaign.channels().followees(), progress));
  public static final DriverMethod TWITTER_RANK = topOf("twitter-rank", Rankings::twitterRank);
  public static final DriverMethod FOLLOWERS = topOf("followers", Rankings::followers);

  private Rankings() {}

  private static DriverMethod topOf(String id, BiFunction<Campaign, Progress, double[]> scores) {
    return new DriverMethod(
        id,
        List.of(),
        (campaign, quota, _, _, progress) ->
            ChosenDrivers.of(quota.filled(scores.apply(campaign, progress))));
  }

  private static double[] followers(Campaign campaign, Progress progress) {
    progress.checkCancelled();
    return perUser(campaign, campaign.channels().followers()::degree);
  }

  /** Where the data has no posts, all users count as equally active. */
  private static double[] twitterRank(Campaign campaign, Progress progress) {
    Reposts reposts = campaign.reposts();
    return TwitterRank.of(
        campaign.channels().followees(),
        reposts.totalsKnown() ? reposts.posts() : perUser(campaign, _ -> 1),
        perUser(campaign, campaign::interestOf),
        progress);
  }

  private static double[] perUser(Campaign campaign, IntToDoubleFunction value) {
    return IntStream.range(0, campaign.users().size()).mapToDouble(value).toArray();
  }
}
