package org.ripplescope.analysis.cascades.ranker;

import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;

/** Sums over each user's past events. Arrays are by user. */
final class UserStatistics {
  /** The radians of a day in each second. On another clock the features from it are just noise. */
  static final double DAILY = 2 * Math.PI / 86_400;

  private static final int LABELS = Sentiment.values().length;

  /** The cascades that the user started. */
  final int[] roots;

  /** Over the user's reposts: the log of the cascade's age, its square, and the log position. */
  final float[] age;

  final float[] ageSquared;
  final float[] position;

  /** Over all the user's events: the log of the cascade's final size, and the time of day. */
  final float[] size;

  /** The log of the number of members from the user on. */
  final float[] rest;

  final float[] dayCos;
  final float[] daySin;

  /** The user's reposts with a known parent, and those of them whose parent was not the root. */
  final int[] parented;

  final int[] beyondRoot;

  /** The known reposts of the user, other than in cascades that they started. */
  final int[] children;

  /** In the cascades that the user started: reposts with a known parent, and those of the user. */
  final int[] rootedReposts;

  final int[] rootChildren;

  /** The mean over all events of the log of their cascade's size. */
  final double usualSize;

  private final int[] labelled;
  private final int[] allLabelled = new int[LABELS];

  UserStatistics(Cascades cascades, Ints sentiments, int users, double tick) {
    roots = new int[users];
    age = new float[users];
    ageSquared = new float[users];
    position = new float[users];
    size = new float[users];
    rest = new float[users];
    dayCos = new float[users];
    daySin = new float[users];
    parented = new int[users];
    beyondRoot = new int[users];
    children = new int[users];
    rootedReposts = new int[users];
    rootChildren = new int[users];
    labelled = new int[users * LABELS];
    usualSize =
        IntStream.range(0, cascades.count())
                .map(cascades::size)
                .mapToDouble(n -> n * FeatureWriter.log(n))
                .sum()
            / Math.max(1, cascades.events());
    for (int c = 0; c < cascades.count(); c++) {
      int root = cascades.start(c);
      roots[cascades.user(root)]++;
      for (int event = root; event < cascades.end(c); event++) {
        int user = cascades.user(event);
        float logAge = span(cascades.time(event) - cascades.time(root), tick);
        age[user] += logAge;
        ageSquared[user] += logAge * logAge;
        position[user] += FeatureWriter.log(Math.max(1, event - root));
        size[user] += FeatureWriter.log(cascades.size(c));
        rest[user] += FeatureWriter.log(cascades.end(c) - event);
        double angle = DAILY * (cascades.time(event) % 86_400);
        dayCos[user] += (float) Math.cos(angle);
        daySin[user] += (float) Math.sin(angle);
        if (sentiments.has(c)) {
          labelled[user * LABELS + sentiments.get(c)]++;
          allLabelled[sentiments.get(c)]++;
        }
        if (cascades.parent(event) != Ints.MISSING) {
          countParent(user, cascades.user(root + cascades.parent(event)), cascades.user(root));
        }
      }
    }
  }

  static float span(double time, double tick) {
    return FeatureWriter.log(1 + 8 * Math.max(0, time) / tick);
  }

  private void countParent(int user, int parent, int root) {
    parented[user]++;
    rootedReposts[root]++;
    if (parent == root) {
      rootChildren[root]++;
    } else {
      beyondRoot[user]++;
      children[parent]++;
    }
  }

  /**
   * How much likelier the user is than others to be in a cascade of this sentiment; 1 if unknown.
   */
  double lift(int user, int sentiment) {
    if (sentiment == Ints.MISSING || allLabelled[sentiment] == 0) {
      return 1;
    }
    double own = 0;
    double all = 0;
    for (int label = 0; label < LABELS; label++) {
      own += labelled[user * LABELS + label];
      all += allLabelled[label];
    }
    return (labelled[user * LABELS + sentiment] + 2) / (own * allLabelled[sentiment] / all + 2);
  }
}
