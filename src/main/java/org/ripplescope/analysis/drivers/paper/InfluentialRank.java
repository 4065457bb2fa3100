package org.ripplescope.analysis.drivers.paper;

import java.util.Arrays;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.Reposts;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.PageRank;
import org.ripplescope.graph.RandomWalk;
import org.ripplescope.task.Progress;

/** The paper's first step: PageRank over follows, weighted by interest, and over reposts. */
public final class InfluentialRank {
  private InfluentialRank() {}

  /**
   * IR(v) = d/n + (1 − d) · [(1 − α) Σ I(v) · IR(u) / F(u) + α Σ w(u,v) · IR(u) / R(u)], over those
   * who follow and who repost v, with d = 0.15. The scores add up to less than 1.
   *
   * <p>w is the share of v's posts that u reposted. Where the data cannot give that, it is the
   * repost probability.
   */
  public static double[] of(Campaign campaign, double alpha, Progress progress) {
    Graph follows = campaign.channels().followees();
    Reposts reposts = campaign.reposts();
    Graph counts = reposts.counts();
    Graph shares =
        reposts.totalsKnown() && counts.edges() > 0
            ? counts.reweighted((_, edge) -> counts.weight(edge) / reposts.chances(edge))
            : campaign.channels().sources();
    double byFollows = PageRank.DAMPING * (1 - alpha);
    double byReposts = PageRank.DAMPING * alpha;
    Graph steps =
        follows
            .reweighted(
                (u, edge) ->
                    byFollows * campaign.interestOf(follows.target(edge)) / follows.degree(u))
            .plus(
                shares.reweighted((u, edge) -> byReposts * shares.weight(edge) / shares.degree(u)));
    double[] jump = new double[follows.nodes()];
    Arrays.fill(jump, (1 - PageRank.DAMPING) / jump.length);
    return RandomWalk.settle(steps, jump, progress);
  }
}
