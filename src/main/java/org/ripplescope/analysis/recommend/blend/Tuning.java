package org.ripplescope.analysis.recommend.blend;

import it.unimi.dsi.fastutil.ints.IntArrayList;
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
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Learns {@link Weights} from a {@link ValidationSplit}. */
record Tuning(List<Cue> cues, List<ValidationUser> users, long seed) {

  private static final int FEWEST_USERS = 10;
  private static final int RESERVED_PART = 4;

  /**
   * Against the loss of one user. They are on terms between 0 and 1, so a signal that hardly varies
   * gets no steep slopes from noise.
   */
  private static final double[] PENALTIES = {2.5, 0.5, 0.1};

  private static final double[] SHRINKAGES = {0, 0.25, 0.5, 0.75, 1};

  /** The most users that are sampled, and the answers that are enough for fewer to do. */
  record Effort(int users, int answers) {}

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
            sample(signalSet, answers, effort, seed),
            block ->
                signalSet.shortlist(
                    block, _ -> Weights.SHORTLIST, l -> ValidationUser.of(l, answers), progress),
            progress.slice(0, 0.7));
    Tuning tuning = new Tuning(signalSet.cues(), users, seed);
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
   * weights of old posts from. So a share of it is reserved for those who choose one. Where users
   * have many answers, fewer users do; but newcomers are scarce, and all stay.
   */
  private static int[] sample(SignalSet signalSet, SparseMatrix answers, Effort effort, long seed) {
    int firstNew = signalSet.catalogue().end(Catalogue.OLD);
    int[] answered =
        IntStream.range(0, answers.rows()).filter(u -> answers.length(u) > 0).toArray();
    ArraySampler.shuffle(Streams.of(seed), answered);
    IntStream reserved =
        IntStream.of(answered)
            .filter(u -> answers.column(answers.start(u)) < firstNew)
            .limit(effort.users / RESERVED_PART);
    BitSet chosen =
        Bits.of(IntStream.concat(reserved, IntStream.of(answered)).distinct().limit(effort.users));
    IntArrayList users = new IntArrayList();
    int found = 0;
    for (int user : answered) {
      boolean newcomer = signalSet.experience(user) <= ValidationSplit.SHORT_HISTORY;
      if (chosen.get(user) && (newcomer || found < effort.answers)) {
        users.add(user);
        found += newcomer ? 0 : answers.length(user);
      }
    }
    return users.toIntArray();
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
    List<double[]> fits = fits(age, halves, progress);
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
      if (!clearlyAbove(best, qualities.get(k))) {
        return k;
      }
    }
  }

  /** Whether the mean of paired values is higher by more than its standard error. */
  private static boolean clearlyAbove(double[] values, double[] others) {
    double gap = StatUtils.meanDifference(values, others);
    return gap > Math.sqrt(StatUtils.varianceDifference(values, others, gap) / values.length);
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

  /**
   * The terms of each half. The penalty falls for as long as that clearly helps on the other half.
   */
  private List<double[]> fits(Age age, List<List<ValidationUser>> halves, Progress progress) {
    int[] signals = age.signals(cues);
    List<List<ListLogit.Example>> examples =
        Parallel.map(2, h -> examples(age, h + 1, halves.get(h), progress));
    List<double[]> best = Collections.nCopies(2, new double[SignalTerms.COUNT * signals.length]);
    double[] least = {};
    for (double penalty : PENALTIES) {
      List<double[]> start = best;
      List<double[]> tried =
          Parallel.map(2, h -> ListLogit.fit(examples.get(h), start.get(h), penalty, progress));
      double[] losses =
          DoubleStream.concat(
                  ListLogit.losses(examples.get(0), tried.get(1)),
                  ListLogit.losses(examples.get(1), tried.get(0)))
              .toArray();
      if (least.length > 1 && !clearlyAbove(least, losses)) {
        break;
      }
      least = losses;
      best = tried;
    }
    return best.stream().map(slopes -> terms(signals, slopes)).toList();
  }

  /** One for each user who has an item that is not an answer, as all count the same in a test. */
  private List<ListLogit.Example> examples(
      Age age, int half, List<ValidationUser> own, Progress progress) {
    int[] signals = age.signals(cues);
    UniformRandomProvider random = Streams.of(seed, age.ordinal(), half);
    List<ListLogit.Example> examples = new ArrayList<>();
    for (ValidationUser user : own) {
      if (user.answers(age, half).length < age.to(user.list()) - age.from(user.list())) {
        examples.add(progress.after(user).example(age, signals, half, random.nextDouble()));
      }
    }
    return examples;
  }

  private double[] terms(int[] signals, double[] slopes) {
    double[] terms = new double[SignalTerms.COUNT * cues.size()];
    for (int s = 0; s < signals.length; s++) {
      System.arraycopy(slopes, 2 * s, terms, SignalTerms.COUNT * signals[s], 2);
      System.arraycopy(
          slopes, 2 * (signals.length + s), terms, SignalTerms.COUNT * signals[s] + 2, 2);
    }
    return terms;
  }
}
