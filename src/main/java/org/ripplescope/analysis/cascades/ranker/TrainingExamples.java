package org.ripplescope.analysis.cascades.ranker;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.fast.LinearLis;
import org.ripplescope.analysis.cascades.fast.LisFit;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Choice;
import org.ripplescope.math.ConditionalLogit;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Collects the examples that the ranker learns from. The cascades are put in order, and each of the
 * last four tenths is forecast from a history and a LIS of only those before it; fewer tenths where
 * they hold examples enough. So the models learn what evidence is worth on unseen cascades.
 */
final class TrainingExamples {
  private static final int PARTS = 10;
  private static final int FIRST_PART = 6;
  private static final int FIRST_PASSES = 10;
  private static final int FURTHER_PASSES = 2;

  /** Collecting all the examples takes about as long as so many passes. */
  private static final double EXAMPLES_IN_PASSES = 8;

  private static final int LAST_TARGET = 200;

  /** About the most examples of who is next. */
  private static final int MOST_EXAMPLES = 16_000;

  /** About the most candidates in all the examples of parents. */
  private static final int MOST_CANDIDATES = 400_000;

  /** About the most trials, and the largest share of the events that they may take. */
  private static final int MOST_TRIALS = 400;

  private static final double TRIAL_SHARE = 0.2;

  /** Below this share of a cascade's events, reading it costs more than its examples. */
  private static final double LEAST_SHARE = 0.5;

  final List<Choice> next = new ArrayList<>();
  final List<NextTrial> trials = new ArrayList<>();
  final List<ConditionalLogit.Example> parents = new ArrayList<>();

  private final CascadeHistory all;
  private final Cascades cascades;
  private final long seed;
  private final int[] order;
  private final boolean chronological;

  private record Examples(List<Choice> next, List<NextTrial> trials) {}

  /**
   * The order is that of time, as in a real forecast, unless a split has drawn its validation
   * cascades from all over the period; then the test ones are too, and the order is random.
   *
   * @param validation posts, which come last
   */
  TrainingExamples(CascadeHistory all, Ints validation, long seed) {
    this.all = all;
    this.seed = seed;
    cascades = all.cascades;
    BitSet late = Bits.of(validation.stream());
    order = ArraySampler.shuffle(Streams.of(seed), IntStream.range(0, cascades.count()).toArray());
    int[] byTime = order.clone();
    IntArrays.mergeSort(byTime, (a, b) -> Double.compare(start(a), start(b)));
    chronological =
        Arrays.stream(byTime, 0, byTime.length / 2).noneMatch(c -> late.get(cascades.post(c)));
    if (chronological) {
      System.arraycopy(byTime, 0, order, 0, order.length);
    } else {
      IntArrays.mergeSort(
          order, (a, b) -> Boolean.compare(late.get(cascades.post(a)), late.get(cascades.post(b))));
    }
  }

  /** The bytes of the examples and the trials. */
  static double memory(Sizes sizes) {
    double targets = sizes.interactions() * (PARTS - FIRST_PART) / PARTS;
    double trial = 20_000;
    double exampleWithAlternatives = 3000;
    return exampleWithAlternatives * Math.min(MOST_EXAMPLES, targets)
        + trial * Math.min(MOST_TRIALS, TRIAL_SHARE * targets);
  }

  private double start(int cascade) {
    return cascades.time(cascades.start(cascade));
  }

  /** Goes through the parts, and leaves {@code lis} fitted to all the cascades. */
  void run(LisFit lis, Progress progress) {
    int firstPart = FIRST_PART;
    while (firstPart < PARTS - 1 && MOST_EXAMPLES <= LEAST_SHARE * targets(firstPart + 1)) {
      firstPart++;
    }
    int first = order.length * firstPart / PARTS;
    double share = MOST_EXAMPLES / targets(firstPart);
    long candidates =
        Arrays.stream(order, first, order.length)
            .flatMap(c -> parentTargets(c).map(event -> event - cascades.start(c)))
            .asLongStream()
            .sum();
    int stride = (int) Math.max(1, Math.ceilDiv(candidates, MOST_CANDIDATES));
    int parts = PARTS - firstPart;
    double work = FIRST_PASSES + parts * FURTHER_PASSES + EXAMPLES_IN_PASSES;
    double done = 0;
    for (int part = firstPart; part < PARTS; part++) {
      int from = order.length * part / PARTS;
      int to = order.length * (part + 1) / PARTS;
      if (from == to) {
        continue;
      }
      CascadeHistory history = all.of(Arrays.copyOf(order, from), horizon(from));
      if (history.cascades.count() > 0) {
        double fitted = done + passes(lis) / work;
        advance(lis, history, progress.slice(done, fitted));
        done = fitted + EXAMPLES_IN_PASSES / parts / work;
        LinearLis model = lis.model();
        for (Examples found :
            Parallel.map(
                to - from,
                i -> examples(order[from + i], history, model, share, progress),
                progress.slice(fitted, done))) {
          next.addAll(found.next());
          trials.addAll(found.trials());
        }
        Parallel.map(to - from, i -> parentExamples(order[from + i], history, stride))
            .forEach(parents::addAll);
      }
    }
    advance(lis, all, progress.slice(done, 1));
  }

  /** The events that could be examples, from this part on. */
  private double targets(int part) {
    return Arrays.stream(order, order.length * part / PARTS, order.length)
        .mapToDouble(c -> Math.min(cascades.size(c), LAST_TARGET) - 1)
        .sum();
  }

  /** The history reaches as far past a part's start as the data reaches past its last cascade's. */
  private double horizon(int from) {
    return chronological
        ? Math.nextUp(start(order[from]) + (all.lastTime() - start(order[order.length - 1])))
        : Double.POSITIVE_INFINITY;
  }

  private static void advance(LisFit lis, CascadeHistory history, Progress progress) {
    lis.run(history.cascades, history.lastTime(), passes(lis), progress);
  }

  private static int passes(LisFit lis) {
    return lis.loss().length == 0 ? FIRST_PASSES : FURTHER_PASSES;
  }

  private Examples examples(
      int cascade, CascadeHistory history, LinearLis lis, double share, Progress progress) {
    Examples found = new Examples(new ArrayList<>(), new ArrayList<>());
    UniformRandomProvider random = Streams.of(seed, cascade);
    if (random.nextDouble() >= share / LEAST_SHARE) {
      return found;
    }
    double kept = Math.max(share, LEAST_SHARE);
    double tried = Math.min(TRIAL_SHARE, kept * MOST_TRIALS / MOST_EXAMPLES);
    Members members = new Members();
    RankerState ranking = new RankerState(history, lis, members, all.sentiments.get(cascade));
    int root = cascades.start(cascade);
    for (int event = root + 1;
        event < Math.min(cascades.end(cascade), root + LAST_TARGET);
        event++) {
      progress.checkCancelled();
      members.add(cascades.user(event - 1), cascades.time(event - 1));
      int user = cascades.user(event);
      double time = cascades.time(event);
      if (random.nextDouble() < tried) {
        try (NextShortlist shortlist = ranking.shortlist(Double.NaN)) {
          found.trials().add(shortlist.trial(user, members, random));
        }
        continue;
      }
      // One network learns to forecast both with the time of the event and without.
      for (double told : new double[] {time, Double.NaN}) {
        if (random.nextDouble() < kept / 2) {
          try (NextShortlist shortlist = ranking.shortlist(told)) {
            found.next().add(shortlist.example(user, random));
          }
        }
      }
    }
    return found;
  }

  /** The events that have a known parent and a choice of more than the root. */
  private IntStream parentTargets(int cascade) {
    int root = cascades.start(cascade);
    return IntStream.range(root + 2, Math.min(cascades.end(cascade), root + LAST_TARGET))
        .filter(event -> cascades.asksForParent(cascade, event));
  }

  /** Every so many events, so that the parent model needs no seed. */
  private List<ConditionalLogit.Example> parentExamples(
      int cascade, CascadeHistory history, int stride) {
    List<ConditionalLogit.Example> found = new ArrayList<>();
    Members members = new Members();
    int root = cascades.start(cascade);
    for (int event :
        parentTargets(cascade).filter(e -> (e - root + cascade) % stride == 0).toArray()) {
      for (int member = root + members.size(); member < event; member++) {
        members.add(cascades.user(member), cascades.time(member));
      }
      found.add(
          ParentFeatures.example(
              history,
              members,
              cascades.user(event),
              cascades.time(event),
              cascades.parent(event)));
    }
    return found;
  }
}
