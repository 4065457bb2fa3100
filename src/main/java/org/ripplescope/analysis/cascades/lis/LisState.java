package org.ripplescope.analysis.cascades.lis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.ripplescope.analysis.cascades.DelayState;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.math.Elementary;
import org.ripplescope.math.Vectors;

/**
 * One cascade under a LIS model. The members past {@link Episodes#EXACT} act through their mean
 * influence, which is exact to first order in the rates and bounds the cost of a query.
 */
final class LisState extends DelayState {
  /** The most rates that are kept between queries. */
  private static final int MOST_KEPT = 8_000_000;

  private final LisFactors factors;
  private final float[] byDimension;
  private final int width;
  private final List<float[]> keptRates = new ArrayList<>();

  LisState(LisFactors factors, float[] byDimension, double unit) {
    super(unit);
    this.factors = factors;
    this.byDimension = byDimension;
    width = byDimension.length / factors.dimensions();
  }

  /** The susceptibilities with a padded row for each dimension, as queries over all users need. */
  static float[] byDimension(LisFactors factors) {
    int dimensions = factors.dimensions();
    float[] byUser = factors.susceptibility();
    int width = Elementary.padded(byUser.length / dimensions);
    float[] rows = new float[dimensions * width];
    for (int i = 0; i < byUser.length; i++) {
      rows[i % dimensions * width + i / dimensions] = byUser[i];
    }
    return rows;
  }

  @Override
  public void scoreNext(double time, double[] scores) {
    sumRates(time, delay -> 1 / (1 + delay), scores);
  }

  @Override
  public void logSurvival(double time, double[] logs) {
    sumRates(time, delay -> -Math.log1p(delay), logs);
  }

  @Override
  public void scoreParents(int user, double time, double[] scores) {
    for (int member = 0; member < members.size(); member++) {
      scores[member] = factors.rate(members.user(member), user) / (1 + delay(member, time));
    }
  }

  /** For each user, the sum over the members of their rate times a function of their delay. */
  private void sumRates(double time, DoubleUnaryOperator kernel, double[] out) {
    int dimensions = factors.dimensions();
    float[] sums = new float[width];
    float[] spare = new float[width];
    float[] pooled = new float[dimensions];
    float pooledWeight = 0;
    for (int member = 0; member < members.size(); member++) {
      float weight = (float) kernel.applyAsDouble(delay(member, time));
      if (member < Episodes.EXACT) {
        Vectors.addScaled(weight, ratesOf(member, spare), 0, sums, 0, width);
      } else {
        int at = members.user(member) * dimensions;
        Vectors.addScaled(weight, factors.influence(), at, pooled, 0, dimensions);
        pooledWeight += weight;
      }
    }
    if (pooledWeight != 0) {
      Vectors.scale(1 / pooledWeight, pooled, 0, dimensions);
      Vectors.addScaled(pooledWeight, fillRates(pooled, 0, spare), 0, sums, 0, width);
    }
    int users = factors.susceptibility().length / dimensions;
    for (int user = 0; user < users; user++) {
      out[user] = sums[user];
    }
  }

  private float[] ratesOf(int member, float[] spare) {
    int at = members.user(member) * factors.dimensions();
    if (member == keptRates.size() && member < MOST_KEPT / width) {
      keptRates.add(fillRates(factors.influence(), at, new float[width]));
    }
    return member < keptRates.size()
        ? keptRates.get(member)
        : fillRates(factors.influence(), at, spare);
  }

  private float[] fillRates(float[] influence, int at, float[] rates) {
    Arrays.fill(rates, 0);
    for (int d = 0; d < factors.dimensions(); d++) {
      Vectors.addScaled(influence[at + d], byDimension, d * width, rates, 0, width);
    }
    Elementary.oneMinusExp(rates, width);
    return rates;
  }
}
