package org.ripplescope.analysis.recommend.signals;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.Reason;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.task.Progress;

/**
 * Scores by a sum over signals.
 *
 * @param least how many items each signal names on each shelf, however short the list
 * @param newOffset added for a post that nobody has adopted
 * @param freshOffset added as well if it appeared after the latest adoption
 */
public record SignalSum(
    SignalSet signalSet, Formula formula, int least, double newOffset, double freshOffset)
    implements Recommender {
  /** Turns a signal's values into its part of the score. */
  public interface Formula {
    void add(Shortlist list, int signal, double[] scores);
  }

  /** The plain sum of signals, of which at most one may tell the items of a shelf apart. */
  public static SignalSum of(Feed feed, Catalogue catalogue, Signal... signals) {
    Formula plain =
        (list, signal, scores) -> Arrays.setAll(scores, i -> scores[i] + list.values()[signal][i]);
    return new SignalSum(new SignalSet(feed, catalogue, List.of(signals)), plain, 1, 0, 0);
  }

  public static SignalSum ofBloggers(Feed feed, Signal signal) {
    return of(feed, feed.bloggers(), signal);
  }

  @Override
  public List<Suggestions> suggest(int[] users, IntUnaryOperator depth, Progress progress) {
    return signalSet.shortlist(
        users,
        user -> Math.max(least, depth.applyAsInt(user)),
        list ->
            Suggestions.of(
                signalSet.catalogue(), list.items(), scores(list), depth.applyAsInt(list.user())),
        progress);
  }

  private double[] scores(Shortlist list) {
    double[] scores = new double[list.size()];
    for (int i = list.old(); i < scores.length; i++) {
      scores[i] = offset(list.items()[i]);
    }
    for (int s = 0; s < list.values().length; s++) {
      formula.add(list, s, scores);
    }
    return scores;
  }

  private double offset(int newPost) {
    return newOffset + (newPost >= signalSet.catalogue().start(Catalogue.FRESH) ? freshOffset : 0);
  }

  @Override
  public List<List<Reason>> explain(int user, int[] items) {
    int[] ascending = Arrays.stream(items).sorted().toArray();
    List<List<Reason>> reasons = signalSet.explain(user, ascending, formula);
    for (int i = 0; i < items.length; i++) {
      if (ascending[i] >= signalSet.catalogue().end(Catalogue.OLD) && offset(ascending[i]) != 0) {
        reasons.get(i).add(new Reason(Cue.NEW_POST, offset(ascending[i]), List.of()));
      }
    }
    return Arrays.stream(items)
        .mapToObj(item -> reasons.get(Arrays.binarySearch(ascending, item)))
        .toList();
  }
}
