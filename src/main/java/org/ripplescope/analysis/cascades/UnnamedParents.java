package org.ripplescope.analysis.cascades;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.AggregateSummaryStatistics;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.inference.TTest;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/**
 * Parents seldom go missing at random: a filter drops relays but keeps authors, and some files name
 * a parent only where it is not the author. Reposts of the root come sooner than the others, so the
 * mean log delay of the reposts without a parent tells which mix they are.
 */
public final class UnnamedParents {
  private static final int FEWEST = 20;
  private static final double SIGNIFICANT = 0.001;
  private static final double LEAST_SHARE = 0.02;
  private static final double CERTAIN = 1e12;

  private UnnamedParents() {}

  /** The odds that an unnamed parent is the root, over those for a named one. */
  public static double rootOdds(Cascades cascades) {
    int known = cascades.knownParents();
    if (known == 0 || known == cascades.reposts()) {
      return 1;
    }
    if (IntStream.range(0, cascades.events()).noneMatch(event -> cascades.parent(event) == 0)) {
      return known >= FEWEST ? CERTAIN : 1;
    }
    if (cascades.reposts() - known < FEWEST) {
      return 1;
    }
    AggregateSummaryStatistics named = new AggregateSummaryStatistics();
    SummaryStatistics ofRoot = named.createContributingStatistics();
    SummaryStatistics ofOthers = named.createContributingStatistics();
    SummaryStatistics unnamed = new SummaryStatistics();
    double tick = TimeResolution.tick(cascades);
    for (int c = 0; c < cascades.count(); c++) {
      int root = cascades.start(c);
      for (int event = root + 1; event < cascades.end(c); event++) {
        int parent = cascades.parent(event);
        (parent == Ints.MISSING ? unnamed : parent == 0 ? ofRoot : ofOthers)
            .addValue(Math.log1p((cascades.time(event) - cascades.time(root)) / tick));
      }
    }
    TTest test = new TTest();
    boolean telling =
        Math.min(ofRoot.getN(), ofOthers.getN()) >= FEWEST
            && named.getVariance() > 0
            && test.tTest(ofRoot, ofOthers, SIGNIFICANT)
            && test.tTest(named, unnamed, SIGNIFICANT);
    if (!telling) {
      return 1;
    }
    double share =
        Math.clamp(
            (ofOthers.getMean() - unnamed.getMean()) / (ofOthers.getMean() - ofRoot.getMean()),
            LEAST_SHARE,
            1 - LEAST_SHARE);
    return share / (1 - share) * ofOthers.getN() / ofRoot.getN();
  }
}
