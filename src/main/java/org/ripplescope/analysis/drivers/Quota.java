package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Users;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;

/**
 * How many drivers to choose, and who must or must not be among them.
 *
 * @param k the forced ones included; no more than there are users to choose from
 */
public record Quota(int k, int[] forced, BitSet excluded) {
  /** Any {@code k} users. */
  public static Quota of(int k) {
    return new Quota(k, new int[0], new BitSet());
  }

  public static Quota of(Dataset data, Options options) {
    Users users = data.users();
    int k = options.get(DriverOptions.K);
    int[] forced = UserList.parse(options.get(DriverOptions.FORCE), users);
    BitSet excluded = Bits.of(UserList.chosen(options.get(DriverOptions.EXCLUDE), data));
    for (int user : forced) {
      if (excluded.get(user)) {
        throw InputException.of("drivers.quota.both", users.label(user));
      }
    }
    if (forced.length > k) {
      throw InputException.of("drivers.quota.too-many", forced.length, k);
    }
    if (excluded.cardinality() == users.size()) {
      throw InputException.of("drivers.quota.nobody");
    }
    return new Quota(Math.min(k, users.size() - excluded.cardinality()), forced, excluded);
  }

  /** The same limits on another number of drivers. */
  public Quota resized(int count) {
    return new Quota(count, Sorted.first(count, forced), excluded);
  }

  /** How many are left to choose. */
  public int open() {
    return k - forced.length;
  }

  /** The {@code count} users with the highest scores who are neither excluded nor {@code taken}. */
  public int[] best(double[] scores, int[] taken, int count) {
    double[] eligible = scores.clone();
    IntStream.concat(excluded.stream(), Arrays.stream(taken))
        .forEach(user -> eligible[user] = Double.NaN);
    return Sorted.top(eligible, count);
  }

  /** The forced users, followed by those with the highest scores until there are k. */
  public int[] filled(double[] scores) {
    return filled(forced, scores);
  }

  /** {@code chosen}, followed by the users with the highest scores until there are k. */
  public int[] filled(int[] chosen, double[] scores) {
    return chosen.length == k
        ? chosen
        : IntStream.concat(
                Arrays.stream(chosen), Arrays.stream(best(scores, chosen, k - chosen.length)))
            .toArray();
  }
}
