package org.ripplescope.analysis.cascades.influence;

/** For each log value, how many users are likely to lie above it. It turns values into ranks. */
final class RankDistribution {
  private static final Grid GRID = Grid.between(-20, 20, 0.005);

  /** The normal quantile of a 95% interval. */
  private static final double Z = 1.96;

  private final double[] expected = new double[GRID.size()];
  private final double[] variance = new double[GRID.size()];

  /** The users who are certainly above each point, counted at the last such point. */
  private final double[] certain = new double[GRID.size()];

  /** A user's log values at the low end, the middle and the high end of their 95% interval. */
  record Quantiles(double low, double median, double high) {
    static final double TAIL = 0.025;

    static Quantiles of(Posterior posterior) {
      return new Quantiles(
          posterior.quantile(TAIL), posterior.quantile(0.5), posterior.quantile(1 - TAIL));
    }
  }

  void add(Posterior posterior, int users) {
    int first = (int) Math.max(0, GRID.indexOf(posterior.grid().from()));
    certain[first] += users;
    for (int i = first + 1; i < GRID.size() && GRID.at(i) < posterior.grid().to(); i++) {
      double above = 1 - posterior.grid().read(posterior.below(), GRID.at(i));
      expected[i] += users * above;
      variance[i] += users * above * (1 - above);
    }
  }

  /** To be called once, after all users are added. */
  void close() {
    double above = 0;
    for (int i = GRID.size() - 1; i >= 0; i--) {
      above += certain[i];
      expected[i] += above;
    }
  }

  int bestRank(Quantiles own) {
    return (int) Math.round(usualRank(own) - distance(own, own.high(), Quantiles.TAIL));
  }

  int worstRank(Quantiles own) {
    return (int) Math.round(usualRank(own) + distance(own, own.low(), 1 - Quantiles.TAIL));
  }

  private double usualRank(Quantiles own) {
    return 1 + GRID.read(expected, own.median()) - 0.5;
  }

  /**
   * The doubt about the user's own value and that about the others' add as squares.
   *
   * @param self the user's own chance of lying above {@code end}, which is no rival's
   */
  private double distance(Quantiles own, double end, double self) {
    double shift = 1 + GRID.read(expected, end) - self - usualRank(own);
    double others = Math.max(0, GRID.read(variance, end) - self * (1 - self));
    return Math.sqrt(shift * shift + Z * Z * others);
  }
}
