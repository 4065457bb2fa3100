package org.ripplescope.analysis.recommend.feed;

import java.util.Arrays;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Buckets;
import org.ripplescope.task.Progress;

/**
 * The distinct pairs of a user and somebody else's post that they repost, comment on or like. The
 * pair is the unit of every split: a comment in training would give away a repost in the test.
 */
public final class Adoptions {
  private final Interactions acts;
  private final int[] pairOfRow;
  private final int[] firstRows;

  public Adoptions(Dataset data, Progress progress) {
    acts = data.interactions();
    pairOfRow = progress.after(firstOfPairs(data));
    int[] first = new int[acts.size()];
    int pairs = 0;
    for (int row = 0; row < acts.size(); row++) {
      if (pairOfRow[row] == row) {
        first[pairs] = row;
        pairOfRow[row] = pairs++;
      } else if (pairOfRow[row] != Ints.MISSING) {
        int pair = pairOfRow[pairOfRow[row]];
        pairOfRow[row] = pair;
        if (Double.compare(acts.time().get(row), acts.time().get(first[pair])) < 0) {
          first[pair] = row;
        }
      }
    }
    firstRows = Arrays.copyOf(first, pairs);
  }

  /** For each adoption, the first row with the same user and post. */
  private static int[] firstOfPairs(Dataset data) {
    Interactions acts = data.interactions();
    int posts = data.posts().size();
    Buckets byPost =
        new Buckets(
            posts + 1,
            acts.size(),
            row -> counts(data, row) ? acts.post().get(row) : posts,
            r -> r);
    int[] first = Ints.missing(acts.size()).toArray();
    int[] lastSeen = Ints.missing(data.users().size()).toArray();
    for (int post = 0; post < posts; post++) {
      for (int i = byPost.from(post); i < byPost.to(post); i++) {
        int user = acts.user().get(byPost.get(i));
        if (lastSeen[user] < byPost.from(post)) {
          lastSeen[user] = i;
        }
        first[byPost.get(i)] = byPost.get(lastSeen[user]);
      }
    }
    return first;
  }

  /** Whether an interaction is with a post of somebody else. */
  public static boolean counts(Dataset data, int row) {
    Interactions acts = data.interactions();
    return acts.post().has(row)
        && data.posts().user().get(acts.post().get(row)) != acts.user().get(row);
  }

  public int size() {
    return firstRows.length;
  }

  /** The pair of an interaction; missing where it is no adoption. */
  public int pairOf(int row) {
    return pairOfRow[row];
  }

  /** The pair's earliest interaction. */
  public int row(int pair) {
    return firstRows[pair];
  }

  public int user(int pair) {
    return acts.user().get(firstRows[pair]);
  }

  public int post(int pair) {
    return acts.post().get(firstRows[pair]);
  }

  public double time(int pair) {
    return acts.time().get(firstRows[pair]);
  }

  public Timeline timeline() {
    double[] times = new double[size()];
    int known = 0;
    for (int pair = 0; pair < times.length; pair++) {
      times[known] = time(pair);
      known += Double.isFinite(times[known]) ? 1 : 0;
    }
    return new Timeline(Arrays.copyOf(times, known), size());
  }
}
