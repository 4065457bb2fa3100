package org.ripplescope.analysis.recommend.blend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.signals.Panel;
import org.ripplescope.analysis.recommend.signals.Shortlist;
import org.ripplescope.math.Choice;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Learns {@link Weights} from a {@link Rehearsal}. */
final class Tuning {

  private static final int FEWEST_USERS = 10;

  /** The most examples that come from one user. */
  private static final int MOST_PER_USER = 32;

  /** How often a fit sees each example, and the fewest showings that let the weights settle. */
  private static final int PASSES = 5;

  private static final int FEWEST_SHOWN = 16_000;

  /** Against the loss of one user, however many examples they give. */
  private static final double PENALTY = 0.4;

  /** A signal that varies by this share of its largest value keeps its slopes in full. */
  private static final double AMPLE_RANGE = 0.5;

  private static final double[] SHRINKAGES = {0, 0.25, 0.5, 0.75, 1};

  private final List<Cue> cues;
  private final List<ValidationUser> users;
  private final Effort effort;
  private final long seed;

  /** The most users that are sampled, and the examples that each half of the answers gives. */
  record Effort(int users, int examples) {}

  private Tuning(List<Cue> cues, List<ValidationUser> users, Effort effort, long seed) {
    this.effort = effort;
    this.cues = cues;
    this.users = users;
    this.seed = seed;
  }

  /** From a sample of the users who have answers. */
  static Weights learn(
      Panel panel, SparseMatrix answers, Effort effort, long seed, Progress progress) {
    int[] answered =
        IntStream.range(0, answers.rows()).filter(u -> answers.length(u) > 0).toArray();
    ArraySampler.shuffle(Streams.of(seed), answered);
    List<ValidationUser> users =
        Recommender.inBlocks(
            Sorted.first(effort.users, answered),
            block ->
                panel.shortlist(
                    block, _ -> Weights.SHORTLIST, l -> ValidationUser.of(l, answers), progress),
            progress.slice(0, 0.7));
    Tuning tuning = new Tuning(panel.cues(), users, effort, seed);
    List<Weights.Part> parts =
        Stream.of(Age.values()).map(age -> tuning.part(age, progress.quiet())).toList();
    return new Weights(panel.cues(), parts, NewOffset.of(users, parts));
  }

  private List<ValidationUser> having(Age age, int half) {
    return users.stream().filter(user -> user.answers(age, half).length > 0).toList();
  }

  /**
   * Fits each half of the answers and ranks the other, to see how far towards equal the weights
   * should shrink. The result is the mean of the two fits, shrunk that far.
   */
  private Weights.Part part(Age age, Progress progress) {
    Weights.Part equal = Weights.Part.equal(age, cues);
    List<List<ValidationUser>> halves = List.of(having(age, 1), having(age, 2));
    if (age.signals(cues).length == 0 || halves.stream().anyMatch(h -> h.size() < FEWEST_USERS)) {
      return equal;
    }
    List<double[]> fits = Parallel.map(2, h -> fit(age, h + 1, halves.get(h), progress));
    List<List<double[][]>> scores =
        Parallel.map(
            2,
            h ->
                halves.get(h).stream()
                    .map(t -> progress.after(t.scores(age, fits.get(1 - h), equal.terms())))
                    .toList());
    double scale = Math.sqrt(spread(scores, 0) / spread(scores, 1));
    if (!(scale > 0 && Double.isFinite(scale))) {
      return equal;
    }
    List<double[]> qualities =
        Parallel.map(
            SHRINKAGES.length,
            k -> {
              progress.checkCancelled();
              DoubleStream.Builder gains = DoubleStream.builder();
              for (int h = 0; h < 2; h++) {
                for (int t = 0; t < halves.get(h).size(); t++) {
                  double[][] both = scores.get(h).get(t);
                  gains.add(
                      halves
                          .get(h)
                          .get(t)
                          .ndcg(age, h + 1, mix(both[0], both[1], scale, SHRINKAGES[k])));
                }
              }
              return gains.build().toArray();
            });
    double shrinkage = SHRINKAGES[firstAmongBest(qualities)];
    double[] mean = mix(fits.get(0), fits.get(1), 1, 0.5);
    return new Weights.Part(
        mix(mean, equal.terms(), scale, shrinkage),
        shrinkage,
        having(age, ValidationUser.BOTH).size());
  }

  /** The first within one standard error of the best, so that a few lucky hits decide nothing. */
  private static int firstAmongBest(List<double[]> qualities) {
    double[] best = Collections.max(qualities, Comparator.comparingDouble(StatUtils::sum));
    for (int k = 0; ; k++) {
      double gap = StatUtils.meanDifference(best, qualities.get(k));
      if (gap
          <= Math.sqrt(StatUtils.varianceDifference(best, qualities.get(k), gap) / best.length)) {
        return k;
      }
    }
  }

  private static double[] mix(double[] a, double[] b, double scaleOfB, double shareOfB) {
    double[] mixed = new double[a.length];
    Arrays.setAll(mixed, i -> (1 - shareOfB) * a[i] + shareOfB * scaleOfB * b[i]);
    return mixed;
  }

  /** The summed variance within shortlists of one of the two kinds of score. */
  private static double spread(List<List<double[][]>> scores, int kind) {
    return scores.stream()
        .flatMap(List::stream)
        .mapToDouble(both -> StatUtils.populationVariance(both[kind]))
        .sum();
  }

  /** Every user gives the same number of examples, as every user counts the same in a test. */
  private double[] fit(Age age, int half, List<ValidationUser> own, Progress progress) {
    int[] signals = age.signals(cues);
    int each = Math.clamp(effort.examples / own.size(), 1, MOST_PER_USER);
    UniformRandomProvider random = Streams.of(seed, age.ordinal(), half);
    List<Choice> examples = new ArrayList<>();
    for (ValidationUser user : own) {
      progress.checkCancelled();
      examples.addAll(user.examples(age, signals, half, each, random));
    }
    SoftmaxRegression.Settings settings =
        new SoftmaxRegression.Settings(
            0, Math.max(FEWEST_SHOWN, PASSES * examples.size()), PENALTY * each);
    double[] slopes =
        SoftmaxRegression.fit(
                Terms.COUNT * signals.length, examples, settings, random.nextLong(), progress)
            .slopes();
    double[] terms = new double[Terms.COUNT * cues.size()];
    for (int s = 0; s < signals.length; s++) {
      double support = support(age, signals[s], own);
      for (int term = 0; term < Terms.COUNT; term++) {
        terms[Terms.COUNT * signals[s] + term] = support * slopes[Terms.COUNT * s + term];
      }
    }
    return terms;
  }

  /**
   * How much of a signal's slopes to keep. They are fitted on standardised terms, so a signal that
   * hardly varies in validation gets steep ones from noise, and would swamp all the others.
   */
  private static double support(Age age, int signal, List<ValidationUser> own) {
    float lowest = 1;
    float highest = 0;
    for (int t = 0; t < own.size() && lowest >= (1 - AMPLE_RANGE) * highest; t++) {
      Shortlist list = own.get(t).list();
      float[] z = Terms.of(list, signal).z();
      for (int i = age.from(list); i < age.to(list); i++) {
        lowest = Math.min(lowest, z[i]);
        highest = Math.max(highest, z[i]);
      }
    }
    return highest == 0 ? 0 : Math.pow(Math.min(1, (1 - lowest / highest) / AMPLE_RANGE), 2);
  }
}
