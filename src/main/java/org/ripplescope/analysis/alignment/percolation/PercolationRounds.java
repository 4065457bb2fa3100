package org.ripplescope.analysis.alignment.percolation;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.Calibration;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.ParallelRows;
import org.ripplescope.analysis.alignment.search.MatchBeliefs;
import org.ripplescope.analysis.alignment.search.PercolationInputs;
import org.ripplescope.math.ConditionalLogit;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/**
 * The rounds of one percolation. A round costs the sum over all beliefs of deg(x) · deg(y). In a
 * large network, an account with no belief rests until those around it grow, and one with a belief
 * keeps its odds until they change. {@link Bystanders} have only the last round.
 */
final class PercolationRounds {
  private static final int ONE_TEACHER_IN = 3;
  private static final int MOST_TEACHERS = 1500;
  private static final int MOST_IN_PRIOR = 500;

  /** How many teachers all the anchors of the prior are worth. */
  private static final double PRIOR_WEIGHT = 30;

  /** The share of a belief that a round keeps. */
  private static final float INERTIA = 0.25f;

  private static final float WEAKEST = 0.02f;

  /** Below this many accounts, looking at all in every round is cheap enough. */
  private static final int FEWEST_TO_REST = 25_000;

  /** The further belief on its neighbours that wakes an account. */
  private static final float WAKING = 0.5f;

  /** The change in it for which an account with a belief has its odds worked out again. */
  private static final float STIRRING = 0.02f;

  private final PercolationInputs inputs;
  private final Cosines cosines;
  private final long seed;
  private final boolean large;
  private final Map<Thread, CandidateFeatures> scratch = new ConcurrentHashMap<>();
  private ConditionalLogit odds;
  private final SparseVector[] believed;

  /** The belief on each account's neighbours when it was last looked at. */
  private final float[] lastAround;

  /** Each account's odds at that time. */
  private final SparseVector[] lastOdds;

  private List<ConditionalLogit.Example> lessons = List.of();
  private boolean started;

  private PercolationRounds(PercolationInputs inputs, long seed) {
    this.inputs = inputs;
    this.seed = seed;
    cosines = new Cosines(inputs);
    large = inputs.sizeA() >= FEWEST_TO_REST;
    odds = new ConditionalLogit(new float[CandidateFeatures.count(inputs)]);
    believed = SparseVector.empty(inputs.sizeA());
    lastOdds = SparseVector.empty(inputs.sizeA());
    lastAround = new float[inputs.sizeA()];
  }

  /** Percolation whose odds are learned on the anchors. It is overconfident, and so spreads far. */
  static Mixture.Source bold(PercolationInputs inputs, int rounds, long seed) {
    return (anchors, hidden, progress) ->
        new PercolationRounds(inputs, seed)
            .run(anchors, hidden, anchors.known().filter(_ -> false), List.of(), rounds, progress);
  }

  /**
   * An anchor is a flattering example: its neighbours' beliefs came from it, and echo back. Here
   * the odds are learned on teachers, known pairs that stay open until the last third of the
   * rounds. A second spread takes new teachers, and keeps the examples of the first.
   */
  static final class Careful implements Mixture.Source {
    private final PercolationInputs inputs;
    private final int rounds;
    private final long seed;
    private final BitSet taught = new BitSet();
    private List<ConditionalLogit.Example> earlier = List.of();

    Careful(PercolationInputs inputs, int rounds, long seed) {
      this.inputs = inputs;
      this.rounds = rounds;
      this.seed = seed;
    }

    @Override
    public List<SparseVector> chances(Anchors anchors, Pairs hidden, Progress progress) {
      Pairs fresh = anchors.known().filter(a -> !taught.get(a));
      Pairs teachers =
          fresh.sample(Math.min(MOST_TEACHERS, fresh.size() / ONE_TEACHER_IN), Streams.of(seed, 1));
      Arrays.stream(teachers.accountsOfA()).forEach(taught::set);
      PercolationRounds spread = new PercolationRounds(inputs, seed);
      List<SparseVector> chances = spread.run(anchors, hidden, teachers, earlier, rounds, progress);
      earlier = spread.lessons;
      return chances;
    }
  }

  /** Gives the chances of each account's candidates. */
  private List<SparseVector> run(
      Anchors given,
      Pairs hidden,
      Pairs teachers,
      List<ConditionalLogit.Example> earlier,
      int rounds,
      Progress progress) {
    Pairs all = given.all();
    Pairs early = all.without(teachers);
    Pairs prior = early.sample(MOST_IN_PRIOR, Streams.of(seed, 2));
    int learning = Math.ceilDiv(2 * rounds, 3);
    BitSet aside = large ? Bystanders.twins(inputs.a().ties) : new BitSet();
    BitSet unasked = new BitSet();
    if (large && hidden.size() > 0) {
      aside.or(Bystanders.belowAnchors(inputs.a().ties, all));
      unasked.or(aside);
      unasked.andNot(Bystanders.rivals(inputs.a().ties, hidden));
    }
    int[] core = IntStream.range(0, inputs.sizeA()).filter(u -> !aside.get(u)).toArray();
    int[] asked = IntStream.range(0, inputs.sizeA()).filter(u -> !unasked.get(u)).toArray();
    SparseVector[] chances = {};
    for (int round = 0; round < rounds; round++) {
      progress.update((double) round / rounds);
      Pairs anchors = round < learning ? early : all;
      MatchBeliefs beliefs = new MatchBeliefs(inputs.a(), inputs.b(), anchors, u -> believed[u]);
      Supplier<CandidateFeatures> features =
          features(CandidateFeatures.Round.of(beliefs, anchors, given.rejected()));
      if (round < learning) {
        // In the first round nothing can echo yet.
        double weight =
            started && teachers.size() > 0 ? Math.min(1, PRIOR_WEIGHT / prior.size()) : 1;
        lessons = examples(teachers, 1, features, progress);
        List<ConditionalLogit.Example> examples = new ArrayList<>(lessons);
        examples.addAll(started ? earlier : List.of());
        examples.addAll(examples(prior, weight, features, progress));
        odds = odds.refit(examples, Calibration.ABSENT, progress);
      }
      // Everyone has a turn at the start, once the odds have taken shape, and for the result.
      boolean everyone = !large || round == 0 || round == learning / 2 || round == rounds - 1;
      int[] accounts = round < rounds - 1 ? core : asked;
      chances =
          chances(
              accounts,
              u -> !anchors.hasA(u) && (everyone || awake(u, beliefs)),
              u -> everyone || Math.abs(beliefs.aroundA[u] - lastAround[u]) >= STIRRING,
              beliefs,
              features,
              progress);
      if (round < rounds - 1) {
        believe(accounts, chances, progress);
      }
    }
    SparseVector[] result = SparseVector.empty(inputs.sizeA());
    for (int i = 0; i < asked.length; i++) {
      result[asked[i]] = chances[i];
    }
    return List.of(result);
  }

  private Supplier<CandidateFeatures> features(CandidateFeatures.Round round) {
    return () ->
        scratch
            .computeIfAbsent(
                Thread.currentThread(), _ -> new CandidateFeatures(inputs, cosines, round))
            .in(round);
  }

  private boolean awake(int u, MatchBeliefs beliefs) {
    return believed[u].size() > 0 || beliefs.aroundA[u] >= lastAround[u] + WAKING;
  }

  private SparseVector[] chances(
      int[] accounts,
      IntPredicate due,
      IntPredicate stale,
      MatchBeliefs beliefs,
      Supplier<CandidateFeatures> features,
      Progress progress) {
    SparseVector[] chances = SparseVector.empty(accounts.length);
    ParallelRows.forEach(
        chances.length,
        features,
        (own, i) -> {
          int u = accounts[i];
          if (!due.test(u)) {
            return;
          }
          if (stale.test(u)) {
            lastAround[u] = beliefs.aroundA[u];
            CandidateFeatures.Row row = own.of(u);
            lastOdds[u] =
                new SparseVector(
                    row.candidates(), odds.of(row.features(), row.candidates().length));
          }
          chances[i] = new SparseVector(lastOdds[u].indices(), lastOdds[u].values().clone());
        },
        progress);
    OneToOne.settle(chances, inputs.sizeB(), progress);
    return chances;
  }

  private void believe(int[] accounts, SparseVector[] chances, Progress progress) {
    ParallelRows.forEach(
        chances.length,
        () -> new float[inputs.sizeB()],
        (sums, i) -> believed[accounts[i]] = blend(believed[accounts[i]], chances[i], sums),
        progress);
    started = true;
  }

  private static List<ConditionalLogit.Example> examples(
      Pairs pairs, double weight, Supplier<CandidateFeatures> features, Progress progress) {
    int[] accounts = pairs.accountsOfA();
    ConditionalLogit.Example[] examples = new ConditionalLogit.Example[accounts.length];
    ParallelRows.forEach(
        accounts.length,
        features,
        (own, i) -> {
          CandidateFeatures.Row row = own.of(accounts[i]);
          int truth = IntArrayList.wrap(row.candidates()).indexOf(pairs.ofA(accounts[i]));
          examples[i] =
              new ConditionalLogit.Example(row.features(), row.candidates().length, truth, weight);
        },
        progress);
    return List.of(examples);
  }

  /** The power 1.5 lets confident pairs lead. */
  private SparseVector blend(SparseVector before, SparseVector chances, float[] sums) {
    if (before.size() + chances.size() == 0) {
      return before;
    }
    for (int i = 0; i < before.size(); i++) {
      sums[before.indices()[i]] = INERTIA * before.values()[i];
    }
    for (int i = 0; i < chances.size(); i++) {
      float chance = chances.values()[i];
      sums[chances.indices()[i]] +=
          (started ? 1 - INERTIA : 1) * chance * (float) Math.sqrt(chance);
    }
    IntArrayList accounts = new IntArrayList();
    FloatArrayList beliefs = new FloatArrayList();
    for (SparseVector part : List.of(chances, before)) {
      for (int v : part.indices()) {
        if (sums[v] >= WEAKEST) {
          accounts.add(v);
          beliefs.add(sums[v]);
        }
        sums[v] = 0;
      }
    }
    return new SparseVector(accounts.toIntArray(), beliefs.toFloatArray());
  }
}
