package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;

/**
 * Simulated cascades with a known structure. Users form communities of equal size; a cascade stays
 * mostly within one, whose sentiment it has, and low-numbered members are the most active. Half the
 * reposts are of the root and half of the user just before.
 */
public final class PlantedCascades {
  private static final double LOYALTY = 0.9;

  private PlantedCascades() {}

  /** One cascade of each size, an hour apart. User u is in community u mod {@code communities}. */
  public static Dataset of(int users, int communities, int[] sizes, long seed) {
    Ints.Builder user = new Ints.Builder();
    Ints.Builder post = new Ints.Builder();
    Ints.Builder parent = new Ints.Builder();
    Doubles.Builder times = new Doubles.Builder();
    int[] sentiments = new int[sizes.length];
    for (int c = 0; c < sizes.length; c++) {
      UniformRandomProvider random = Streams.of(seed, c);
      int community = random.nextInt(communities);
      sentiments[c] = (community % 2 == 0 ? Sentiment.POSITIVE : Sentiment.NEGATIVE).ordinal();
      IntSet seen = new IntOpenHashSet();
      int root = Ints.MISSING;
      int previous = Ints.MISSING;
      double time = 1.6e9 + 3600.0 * c;
      while (seen.size() < sizes[c]) {
        int member = (int) (Math.pow(random.nextDouble(), 2) * Math.floorDiv(users, communities));
        int next =
            member * communities
                + (random.nextDouble() < LOYALTY ? community : random.nextInt(communities));
        if (seen.add(next)) {
          user.add(next);
          post.add(c);
          parent.add(random.nextBoolean() ? root : previous);
          times.add(time);
          time += Math.rint(-60 * Math.log(1 - random.nextDouble()));
          root = root == Ints.MISSING ? next : root;
          previous = next;
        }
      }
    }
    int count = sizes.length;
    return new Dataset(
        Users.of(Texts.generate(users, u -> "u" + u)),
        Posts.of(
            Texts.generate(count, c -> "p" + c),
            Ints.missing(count),
            Doubles.missing(count),
            Ints.of(sentiments)),
        Interactions.reposts(user.build(), post.build(), parent.build(), times.build()),
        Follows.NONE,
        Tokens.NONE,
        Clock.UTC);
  }

  /** 120 users in 4 communities, and cascades of 4 to 15. */
  public static Dataset small(int cascades, long seed) {
    return of(120, 4, IntStream.range(0, cascades).map(c -> 4 + c * 7 % 12).toArray(), seed);
  }
}
