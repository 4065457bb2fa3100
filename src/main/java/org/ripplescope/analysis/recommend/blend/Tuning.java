package org.ripplescope.analysis.recommend.blend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.scoring.Hits;
import org.ripplescope.analysis.recommend.signals.Shortlist;
import org.ripplescope.analysis.recommend.signals.SignalSet;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Choice;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Learns {@link Weights} from a {@link ValidationSplit}. */
record Tuning(List<Cue> cues, List<ValidationUser> users, Effort effort, long seed) {

  private static final int FEWEST_USERS = 10;
  private static final int RESERVED_PART = 4;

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

  /** The most users that are sampled, and the examples that each half of the answers gives. */
  record Effort(int users, int examples) {}

  /** The weights, and the lists that validation users get without their own answers. */
  record Result(Weights weights, ValidationLists lists) {}

  /** The weights of one age, and for each half of the answers the terms fitted on the other. */
  private record Fit(Weights.Part part, List<double[]> heldOut) {
    Fit(Weights.Part equal) {
      this(equal, List.of(equal.terms(), equal.terms()));
    }
  }

  /** From a sample of the users who have answers. */
  static Result learn(
      SignalSet signalSet, SparseMatrix answers, Effort effort, long seed, Progress progress) {
    List<ValidationUser> users =
        Recommender.inBlocks(
            sample(answers, signalSet.catalogue().end(Catalogue.OLD), effort.users, seed),
            block ->
                signalSet.shortlist(
                    block, _ -> Weights.SHORTLIST, l -> ValidationUser.of(l, answers), progress),
            progress.slice(0, 0.7));
    Tuning tuning = new Tuning(signalSet.cues(), users, effort, seed);
    List<Fit> fits =
        Stream.of(Age.values()).map(age -> tuning.part(age, progress.quiet())).toList();
    List<Weights.Part> parts = fits.stream().map(Fit::part).toList();
    double offset = NewOffset.of(users, parts);
    return new Result(
        new Weights(signalSet.cues(), parts, offset),
        new ValidationLists(
            answers,
            users.stream().mapToInt(user -> user.list().user()).toArray(),
            Parallel.map(
                users.size(),
                u -> progress.after(lists(signalSet.catalogue(), users.get(u), fits, offset))),
            signalSet.catalogue().size()));
  }

  /**
   * Where nearly everybody moves on to new posts, a plain sample would leave nobody to learn the
   * weights of old posts from. So a share of it is reserved for those who choose one.
   */
  private static int[] sample(SparseMatrix answers, int firstNew, int size, long seed) {
    int[] answered =
        IntStream.range(0, answers.rows()).filter(u -> answers.length(u) > 0).toArray();
    ArraySampler.shuffle(Streams.of(seed), answered);
    IntStream reserved =
        IntStream.of(answered)
            .filter(u -> answers.column(answers.start(u)) < firstNew)
            .limit(size / RESERVED_PART);
    BitSet chosen =
        Bits.of(IntStream.concat(reserved, IntStream.of(answered)).distinct().limit(size));
    return IntStream.of(answered).filter(chosen::get).toArray();
  }

  private static int[][] lists(
      Catalogue catalogue, ValidationUser user, List<Fit> fits, double offset) {
    Shortlist list = user.list();
    double[][] scores = new double[2][list.size()];
    for (Age age : Age.values()) {
      double[][] own = user.scores(age, fits.get(age.ordinal()).heldOut.toArray(double[][]::new));
      for (int h = 0; h < 2; h++) {
        for (int i = 0; i < own[h].length; i++) {
          scores[h][age.from(list) + i] = own[h][i] + (age == Age.NEW ? offset : 0);
        }
      }
    }
    return Stream.of(scores)
        .map(s -> Suggestions.of(catalogue, list.items(), s, Hits.USUAL).items())
        .toArray(int[][]::new);
  }

  private List<ValidationUser> having(Age age, int half) {
    return users.stream().filter(user -> user.answers(age, half).length > 0).toList();
  }

  /**
   * Fits each half of the answers and ranks the other, to see how far towards equal the weights
   * should shrink. The result is the mean of the two fits, shrunk that far.
   */
  private Fit part(Age age, Progress progress) {
    Weights.Part equal = Weights.Part.equal(age, cues);
    List<List<ValidationUser>> halves = List.of(having(age, 1), having(age, 2));
    if (age.signals(cues).length == 0 || halves.stream().anyMatch(h -> h.size() < FEWEST_USERS)) {
      return new Fit(equal);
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
      return new Fit(equal);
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
    return new Fit(
        new Weights.Part(
            mix(mean, equal.terms(), scale, shrinkage),
            shrinkage,
            having(age, ValidationUser.BOTH).size()),
        fits.reversed().stream().map(fit -> mix(fit, equal.terms(), scale, shrinkage)).toList());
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
                SignalTerms.COUNT * signals.length, examples, settings, random.nextLong(), progress)
            .slopes();
    double[] terms = new double[SignalTerms.COUNT * cues.size()];
    for (int s = 0; s < signals.length; s++) {
      double support = support(age, signals[s], own);
      for (int term = 0; term < SignalTerms.COUNT; term++) {
        terms[SignalTerms.COUNT * signals[s] + term] =
            support * slopes[SignalTerms.COUNT * s + term];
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
      float[] z = SignalTerms.of(list, signal).z();
      for (int i = age.from(list); i < age.to(list); i++) {
        lowest = Math.min(lowest, z[i]);
        highest = Math.max(highest, z[i]);
      }
    }
    return highest == 0 ? 0 : Math.pow(Math.min(1, (1 - lowest / highest) / AMPLE_RANGE), 2);
  }
}
