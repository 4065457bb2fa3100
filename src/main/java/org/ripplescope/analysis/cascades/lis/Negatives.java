package org.ripplescope.analysis.cascades.lis;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.data.Cascades;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;

/** Chooses the users whose absence from a cascade enters the likelihood: all, or a sample. */
final class Negatives {
  private static final double FREQUENCY_POWER = 0.75;

  private final Cascades cascades;
  private final boolean all;
  private final int draws;
  private final float[] weights;
  private final SharedStateDiscreteSampler sampler;

  /** The users of each cascade, in the place of its events but sorted. */
  private final int[] members;

  Negatives(CascadeData data, Options options) {
    cascades = data.cascades();
    all = options.get(Lis.NEGATIVES).isEmpty();
    draws = options.get(Lis.NEGATIVES).orElse(data.userCount());
    boolean repaired = options.get(Lis.VARIANT) == Lis.Variant.REPAIRED;
    double[] odds =
        Arrays.stream(data.appearances())
            .mapToDouble(count -> Math.pow(repaired ? count + 1 : count, FREQUENCY_POWER))
            .toArray();
    double total = StatUtils.sum(odds);
    weights = new float[odds.length];
    for (int user = 0; user < odds.length; user++) {
      // Over its chance, a draw stands for all the absent users without bias.
      weights[user] = repaired && !all ? (float) (total / (draws * odds[user])) : 1;
    }
    sampler = AliasMethodDiscreteSampler.of(Streams.of(0), odds);
    members = IntStream.range(0, cascades.events()).map(cascades::user).toArray();
    for (int c = 0; c < cascades.count(); c++) {
      Arrays.sort(members, cascades.start(c), cascades.end(c));
    }
  }

  /** Adds the negatives. A member who is drawn is passed over, so even a full cascade ends. */
  void draw(int cascade, UniformRandomProvider random, Episode episode) {
    DiscreteSampler stream = sampler.withUniformRandomProvider(random);
    for (int i = 0; i < draws; i++) {
      int user = all ? i : stream.sample();
      if (Arrays.binarySearch(members, cascades.start(cascade), cascades.end(cascade), user) < 0) {
        episode.addAbsent(user, weights[user]);
      }
    }
  }
}
