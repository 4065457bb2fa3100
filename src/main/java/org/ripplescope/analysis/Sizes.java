package org.ripplescope.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Parallel;

/**
 * How large the inputs of a method are; those of two datasets are added up. The counts are doubles
 * so that no product of them overflows.
 *
 * @param words about how many the texts of the posts have
 * @param commentWords the same for the interactions
 * @param activeUsers the users who have an interaction with a post
 * @param activePosts the posts that have one
 * @param meetings the pairs of events on one post
 * @param parentless the interactions with a post that name no parent
 * @param classes how many sentiments the posts have, none counting as one
 * @param timed whether every dataset has some time
 * @param threads that a parallel loop may use, each with its own working space
 */
public record Sizes(
    double users,
    double posts,
    double interactions,
    double follows,
    double tokens,
    double words,
    double commentWords,
    double activeUsers,
    double activePosts,
    double meetings,
    double parentless,
    int classes,
    boolean timed,
    int threads) {
  /** Of UTF-8, with the space or the punctuation; much the same in English and in Chinese. */
  private static final double BYTES_IN_WORD = 7;

  /** Takes a pass over the interactions. */
  public static Sizes of(Inputs inputs) {
    List<Dataset> all = inputs.datasets();
    List<Activity> activity = all.stream().map(Activity::of).toList();
    return new Sizes(
        sum(all, data -> data.users().size()),
        sum(all, data -> data.posts().size()),
        sum(all, data -> data.interactions().size()),
        sum(all, data -> data.follows().size()),
        sum(all, data -> data.tokens().size()),
        sum(all, data -> data.posts().text().bytes()) / BYTES_IN_WORD,
        sum(all, data -> data.interactions().text().bytes()) / BYTES_IN_WORD,
        sum(activity, Activity::users),
        sum(activity, Activity::posts),
        sum(activity, Activity::meetings),
        sum(activity, Activity::parentless),
        classes(Cascades.sentiments(inputs.dataset())),
        all.stream().allMatch(Sizes::timed),
        Parallel.threads());
  }

  /** The posts and the interactions. */
  public double events() {
    return posts + interactions;
  }

  /** Whether anything has a text or a token. */
  public boolean described() {
    return words + commentWords + tokens > 0;
  }

  /** About how many different words and tokens there are, by Heaps' law. */
  public double vocabulary() {
    double all = tokens + (words > 0 ? words : commentWords);
    return Math.min(all / 4, 30 * Math.sqrt(all));
  }

  private static boolean timed(Dataset data) {
    return data.posts().time().anyPresent()
        || data.interactions().time().anyPresent()
        || data.follows().time().anyPresent();
  }

  private static int classes(Ints sentiments) {
    int seen = 0;
    for (int post = 0; post < sentiments.size(); post++) {
      seen |= 1 << (sentiments.get(post) - Ints.MISSING);
    }
    return Math.max(1, Integer.bitCount(seen));
  }

  private static <T> double sum(List<T> parts, ToDoubleFunction<T> size) {
    return parts.stream().mapToDouble(size).sum();
  }

  /** What the interactions with a post amount to in one dataset. */
  private record Activity(int users, int posts, double meetings, int parentless) {
    static Activity of(Dataset data) {
      Interactions acts = data.interactions();
      BitSet users = new BitSet(data.users().size());
      int[] onPost = new int[data.posts().size()];
      int posts = 0;
      double meetings = 0;
      int parentless = 0;
      for (int row = 0; row < acts.size(); row++) {
        if (acts.post().has(row)) {
          int before = onPost[acts.post().get(row)]++;
          users.set(acts.user().get(row));
          posts += before == 0 ? 1 : 0;
          meetings += before + 1;
          parentless += acts.parentUser().has(row) ? 0 : 1;
        }
      }
      return new Activity(users.cardinality(), posts, meetings, parentless);
    }
  }
}
