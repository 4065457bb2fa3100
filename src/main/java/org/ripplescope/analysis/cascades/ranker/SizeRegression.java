package org.ripplescope.analysis.cascades.ranker;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.TimeResolution;
import org.ripplescope.analysis.cascades.TypicalSize;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Adam;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Standardiser;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Forecasts a cascade's final size as its members so far plus exp(w·x), with the weights that
 * minimise the mean absolute percentage error. There is one regression for each of several numbers
 * of members; the nearest below serves. It is never told when a cascade ends.
 *
 * <p>Where cascades live for long, the data ends before they do, and an old cascade is larger for
 * having been watched longer. So one feature is how much of a usual life is watched.
 *
 * @param ages quantiles of a cascade's age at its reposts; none in a model that lacks the last
 *     feature
 * @param fits for each anchor a standardiser and the weights, of which the last is the intercept;
 *     neither where the constant serves
 */
record SizeRegression(TypicalSize typical, double[] ages, List<ModelState> fits) {
  private static final int[] ANCHORS = {1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 5000};
  private static final int FEATURES = 12;
  private static final int AGE_QUANTILES = 50;
  private static final int FEWEST_CASCADES = 20;
  private static final int MOST_CASCADES = 4000;
  private static final int STEPS = 200;

  /** A step reads about this many cascades at most, each in its turn. */
  private static final int BATCH = 256;

  private static final double RATE = 0.05;
  private static final float PENALTY = 30;

  /** Errors below this count as their square, so that the loss has a slope everywhere. */
  private static final double SMOOTHING = 0.05;

  static SizeRegression fit(CascadeHistory history, Progress progress) {
    Cascades cascades = history.cascades;
    TypicalSize typical = TypicalSize.of(cascades.select(finished(history)));
    SizeRegression bare = new SizeRegression(typical, ages(cascades), List.of());
    int[] byStart = cascades.byStart();
    IntFunction<int[]> larger =
        members -> Arrays.stream(byStart).filter(c -> cascades.size(c) > members).toArray();
    int anchors =
        Sorted.count(0, ANCHORS.length, a -> larger.apply(ANCHORS[a]).length >= FEWEST_CASCADES);
    return new SizeRegression(
        typical,
        bare.ages,
        Parallel.map(
            anchors, a -> bare.fitAfter(history, larger.apply(ANCHORS[a]), ANCHORS[a], progress)));
  }

  private static double[] ages(Cascades cascades) {
    Percentile percentile = new Percentile();
    percentile.setData(TimeResolution.sample(TimeResolution.delays(cascades, true)));
    return IntStream.range(1, AGE_QUANTILES)
        .mapToDouble(q -> percentile.evaluate(100.0 * q / AGE_QUANTILES))
        .toArray();
  }

  /** The cascades that had a usual lifetime to grow in before the data ends, if most had. */
  private static int[] finished(CascadeHistory history) {
    Cascades cascades = history.cascades;
    int[] all = IntStream.range(0, cascades.count()).toArray();
    double lifetime =
        StatUtils.percentile(Arrays.stream(all).mapToDouble(cascades::duration).toArray(), 50);
    int[] old =
        Arrays.stream(all)
            .filter(c -> cascades.time(cascades.start(c)) + lifetime <= history.lastTime())
            .toArray();
    return 2 * old.length > all.length ? old : all;
  }

  /** {@code larger} is in time order. */
  private ModelState fitAfter(CascadeHistory history, int[] larger, int count, Progress progress) {
    int stride = Math.ceilDiv(larger.length, MOST_CASCADES);
    int[] sizes = new int[larger.length / stride];
    FeatureWriter rows = new FeatureWriter(sizes.length * FEATURES);
    Cascades cascades = history.cascades;
    for (int i = 0; i < sizes.length; i++) {
      int c = larger[i * stride];
      Members members = new Members();
      for (int event = cascades.start(c); event < cascades.start(c) + count; event++) {
        members.add(cascades.user(event), cascades.time(event));
      }
      sizes[i] = cascades.size(c);
      write(history, members, sizes[i], history.lastTime(), rows);
    }
    Standardiser standardiser = Standardiser.of(FEATURES, List.of(rows.values));
    standardiser.apply(rows.values);
    return losesToConstant(rows.values, sizes, count, progress)
        ? ModelState.empty(1)
        : ModelState.empty(1)
            .with("standardiser", standardiser.pack())
            .with("weights", weights(rows.values, sizes, count, progress));
  }

  /** On the latest quarter of the cascades, after learning from the others. */
  private boolean losesToConstant(float[] rows, int[] sizes, int count, Progress progress) {
    int[] early = Arrays.copyOf(sizes, sizes.length * 3 / 4);
    float[] weights = weights(rows, early, count, progress);
    double constant =
        new TypicalSize(Ints.of(Arrays.stream(early).sorted().toArray())).after(count);
    double[] gains =
        IntStream.range(early.length, sizes.length)
            .mapToDouble(
                i ->
                    (Math.abs(constant - sizes[i])
                            - Math.abs(size(count, weights, rows, i) - sizes[i]))
                        / sizes[i])
            .toArray();
    return Means.of(gains).high() < 0;
  }

  private float[] weights(float[] rows, int[] sizes, int count, Progress progress) {
    float[] weights = new float[FEATURES + 1];
    weights[FEATURES] = (float) Math.log(typical.after(count) / count - 1);
    Adam adam = new Adam(weights.length);
    int turns = Math.ceilDiv(sizes.length, BATCH);
    for (int step = 0; step < STEPS; step++) {
      progress.checkCancelled();
      float[] gradient = new float[weights.length];
      Vectors.addScaled(PENALTY / turns, weights, 0, gradient, 0, FEATURES);
      for (int i = step % turns; i < sizes.length; i += turns) {
        double growth = count * growth(weights, rows, i);
        double error = (count + growth - sizes[i]) / sizes[i];
        float slope = (float) (Math.clamp(error / SMOOTHING, -1, 1) * growth / sizes[i]);
        Vectors.addScaled(slope, rows, i * FEATURES, gradient, 0, FEATURES);
        gradient[FEATURES] += slope;
      }
      adam.step(weights, gradient, RATE * (STEPS - step) / STEPS);
    }
    return weights;
  }

  private static double size(int count, float[] weights, float[] rows, int row) {
    return count + Math.max(1, count * growth(weights, rows, row));
  }

  /** As a multiple of the members so far. */
  private static double growth(float[] weights, float[] rows, int row) {
    int features = weights.length - 1;
    return Math.exp(weights[features] + Vectors.dot(weights, 0, rows, row * features, features));
  }

  /**
   * Writes the pace of the cascade and the past of its members.
   *
   * @param ownSize the final size of a remembered cascade, which is taken out of its members'
   *     pasts; 0 for a new one
   * @param until when the watching ends
   */
  private void write(
      CascadeHistory history, Members members, int ownSize, double until, FeatureWriter row) {
    int count = members.size();
    for (int position :
        new int[] {0, count / 4, count / 2, count * 3 / 4, Math.max(0, count - 2)}) {
      row.put(history.span(members.lastTime() - members.time(position)));
    }
    UserStatistics habits = history.habits;
    double[] sizes = new double[count];
    double[] rest = new double[count];
    double[] events = new double[count];
    for (int position = 0; position < count; position++) {
      int user = members.user(position);
      if (user != Ints.MISSING) {
        events[position] = history.appearances.size(user) - (position < ownSize ? 1 : 0);
        double size = habits.size[user] - (position < ownSize ? FeatureWriter.log(ownSize) : 0);
        double after =
            habits.rest[user] - (position < ownSize ? FeatureWriter.log(ownSize - position) : 0);
        sizes[position] = excess(size, events[position], habits.usualSize);
        // The log of a uniform share of a cascade is on average 1 below that of the whole.
        rest[position] = excess(after, events[position], habits.usualSize - 1);
      }
    }
    row.put(StatUtils.mean(sizes));
    row.put(StatUtils.mean(sizes, count / 2, count - count / 2));
    row.put(sizes[0]);
    row.put(Arrays.stream(events).map(Math::log1p).sum() / count);
    row.putLog(1 + events[0]);
    row.put(StatUtils.mean(rest, count / 2, count - count / 2));
    double left = until - members.lastTime();
    row.put(Math.log1p(Sorted.count(0, ages.length, q -> ages[q] <= left)));
  }

  /** How far a user's mean lies above the usual one, shrunk where they have few events. */
  private static double excess(double sum, double events, double usual) {
    return (sum - events * usual) / (events + 1);
  }

  double expect(CascadeHistory history, Members members, double until) {
    int count = members.size();
    int anchor = Sorted.count(0, ANCHORS.length, a -> ANCHORS[a] <= count) - 1;
    if (anchor < 0 || anchor >= fits.size() || fits.get(anchor).floats().isEmpty()) {
      return typical.after(count);
    }
    FeatureWriter row = new FeatureWriter(FEATURES);
    int own = history.recordOf(members);
    write(history, members, own == Ints.MISSING ? 0 : history.cascades.size(own), until, row);
    ModelState fit = fits.get(anchor);
    Standardiser standardiser = Standardiser.unpack(fit.floats("standardiser"));
    float[] features = Arrays.copyOf(row.values, standardiser.features());
    standardiser.apply(features);
    return size(count, fit.floats("weights"), features, 0);
  }

  static SizeRegression restore(ModelState state) {
    return new SizeRegression(
        new TypicalSize(Ints.of(state.ints("sizes"))),
        state.doubles().getOrDefault("ages", new double[0]),
        IntStream.range(0, state.parts().size())
            .mapToObj(a -> state.part("after-" + ANCHORS[a]))
            .toList());
  }

  ModelState state() {
    ModelState state =
        ModelState.empty(1).with("sizes", typical.sizes().toArray()).with("ages", ages);
    for (int a = 0; a < fits.size(); a++) {
      state = state.with("after-" + ANCHORS[a], fits.get(a));
    }
    return state;
  }
}
