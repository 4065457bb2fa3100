package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;

/**
 * Cascades in which every member draws a random number of reposts at a rate of their own. The truth
 * is counted on a far longer run of the same process, so it rests on no formula of the product's.
 */
public final class BranchingCascades {
  private static final double MEAN_RATE = 0.55;
  private static final double POST_BOOST = 8;
  private static final int LARGEST = 150;

  private final double[] rates;
  private final double size;
  private final UniformRandomProvider random;
  private final DiscreteSampler byActivity;
  private final IntArrayList members = new IntArrayList();
  private final IntArrayList parents = new IntArrayList();
  private final DoubleArrayList times = new DoubleArrayList();

  /**
   * @param spread the deviation of the log rates; 0 makes all users alike
   * @param size of the negative binomial from which an appearance's reposts come
   */
  public BranchingCascades(int users, double spread, double size, long seed) {
    this.size = size;
    random = Streams.of(seed);
    rates = logNormal(users, spread);
    Arrays.setAll(rates, user -> MEAN_RATE * rates[user]);
    byActivity = GuideTableDiscreteSampler.of(random, logNormal(users, 0.7));
  }

  private double[] logNormal(int count, double sigma) {
    return ZigguratSampler.NormalizedGaussian.of(random)
        .samples(count)
        .map(z -> Math.exp(sigma * z - sigma * sigma / 2))
        .toArray();
  }

  /** Changes a user for the cascades that are drawn from now on. */
  public void scale(int user, double factor) {
    rates[user] *= factor;
  }

  /** Cascades a day apart, with every parent. */
  public Dataset dataset(int cascades) {
    Ints.Builder user = new Ints.Builder();
    Ints.Builder post = new Ints.Builder();
    Ints.Builder parent = new Ints.Builder();
    Doubles.Builder time = new Doubles.Builder();
    for (int c = 0; c < cascades; c++) {
      spread();
      for (int i = 0; i < members.size(); i++) {
        user.add(members.getInt(i));
        post.add(c);
        parent.add(parents.getInt(i));
        time.add(86_400.0 * c + times.getDouble(i));
      }
    }
    return Scripts.dataset(
        Texts.generate(rates.length, u -> "u" + u),
        Ints.missing(cascades),
        Interactions.reposts(user.build(), post.build(), parent.build(), time.build()));
  }

  /** By user, the direct reposts per appearance over so many further cascades. */
  public double[] truth(int cascades) {
    double[] drawn = new double[rates.length];
    double[] appearances = new double[rates.length];
    for (int c = 0; c < cascades; c++) {
      spread();
      members.forEach(member -> appearances[member]++);
      parents.subList(1, parents.size()).forEach(parent -> drawn[parent]++);
    }
    Arrays.setAll(drawn, user -> drawn[user] / Math.max(1, appearances[user]));
    return drawn;
  }

  private void spread() {
    do {
      members.clear();
      parents.clear();
      times.clear();
      join(Ints.MISSING, 0);
      for (int i = 0; i < members.size(); i++) {
        double mean = rates[members.getInt(i)] * (i == 0 ? POST_BOOST : 1);
        double appeal = AhrensDieterMarsagliaTsangGammaSampler.of(random, size, 1 / size).sample();
        int children = PoissonSampler.of(random, 1e-9 + mean * appeal).sample();
        for (int child = 0; child < children && members.size() < LARGEST; child++) {
          double delay =
              300 * Math.exp(1.5 * ZigguratSampler.NormalizedGaussian.of(random).sample());
          join(members.getInt(i), times.getDouble(i) + delay);
        }
      }
    } while (members.size() < 2);
  }

  private void join(int parent, double time) {
    int user = byActivity.sample();
    while (members.contains(user)) {
      user = byActivity.sample();
    }
    members.add(user);
    parents.add(parent);
    times.add(time);
  }
}
