package org.ripplescope.analysis.alignment.percolation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.ParallelRows;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.analysis.alignment.search.MatchBeliefs;
import org.ripplescope.analysis.alignment.search.NeighbourEvidence;
import org.ripplescope.analysis.alignment.search.PercolationInputs;
import org.ripplescope.math.ConditionalLogit;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Streams;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/**
 * After COSNET (Zhang et al., KDD 2015), for two networks. A labelling of candidate pairs scores Σ
 * w · f(pair) + μ · (chosen pairs that are tied in both networks), and must be one to one. The
 * weights are learned by hinge loss on the anchors, and the labelling is found by message passing,
 * in turns.
 */
public final class Cosnet extends AlignmentMethod {
  private static final int CANDIDATES = 20;
  private static final int TURNS = 4;
  private static final int MOST_EXAMPLES = 500;
  private static final int STEPS = 100;
  private static final double RATE = 0.1;
  private static final double PENALTY = 1e-3;

  /** The features before the cosines of the profiles; the last is the one that μ weighs. */
  private static final int STRUCTURAL = 5;

  /** Turns a score into log odds; message passing then comes close to the best labelling. */
  private static final float SHARPNESS = 2;

  public Cosnet() {
    super("cosnet", List.of());
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double candidateFeatures = 200 * sizes.users();
    return TokenProfile.memory(sizes) + candidateFeatures;
  }

  @Override
  protected boolean givesChances() {
    return true;
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    PercolationInputs inputs =
        PercolationInputs.of(networks, TokenProfile.timeless(networks, progress), progress);
    return (anchors, _, steps) ->
        CandidateRanking.of(label(inputs, anchors, seed, steps), inputs.sizeB(), steps);
  }

  private static List<SparseVector> label(
      PercolationInputs inputs, Anchors given, long seed, Progress progress) {
    Pairs anchors = given.all();
    CandidateFeatures.Row[] rows = describe(inputs, given, anchors, progress);
    SparseVector[] chances = SparseVector.empty(rows.length);
    for (int turn = 0; turn < TURNS; turn++) {
      progress.update((double) turn / TURNS);
      MatchBeliefs chosen =
          new MatchBeliefs(
              inputs.a(),
              inputs.b(),
              anchors.filter(_ -> false),
              u -> chances[u].top(1, (_, p) -> p > 0.5 ? p : Double.NaN));
      ParallelRows.forEach(
          rows.length,
          inputs::walk,
          (walk, u) -> {
            walk.from(u, chosen);
            int[] candidates = rows[u].candidates();
            walk.throughHubs(candidates);
            for (int c = 0; c < candidates.length; c++) {
              rows[u].features()[(STRUCTURAL - 1) * candidates.length + c] =
                  walk.shared(candidates[c]);
            }
          },
          progress);
      ConditionalLogit odds =
          learn(rows, anchors, STRUCTURAL + inputs.profiles().size(), seed, progress.quiet());
      Arrays.setAll(
          chances,
          u ->
              anchors.hasA(u)
                  ? SparseVector.EMPTY
                  : new SparseVector(
                      rows[u].candidates(),
                      odds.of(rows[u].features(), rows[u].candidates().length)));
      OneToOne.settle(chances, inputs.sizeB(), progress);
    }
    return List.of(chances);
  }

  /** A constant; common neighbours, Jaccard and Adamic-Adar over the anchors; and the cosines. */
  private static CandidateFeatures.Row[] describe(
      PercolationInputs inputs, Anchors given, Pairs anchors, Progress progress) {
    MatchBeliefs beliefs = MatchBeliefs.of(inputs.a(), inputs.b(), anchors);
    Cosines cosines = new Cosines(inputs);
    CandidateFeatures.Row[] rows = new CandidateFeatures.Row[inputs.sizeA()];
    ParallelRows.forEach(
        rows.length,
        () -> Map.entry(inputs.walk(), cosines.new Reader()),
        (own, u) -> {
          NeighbourEvidence walk = own.getKey();
          walk.from(u, beliefs);
          IntPredicate open =
              v -> (!anchors.hasB(v) || anchors.ofB(v) == u) && !given.rejected().has(u, v);
          NeighbourEvidence.Priority jaccard =
              v ->
                  walk.shared(v)
                      / Math.max(1, beliefs.aroundA[u] + beliefs.aroundB[v] - walk.shared(v));
          int[] candidates =
              inputs.withAlike(
                  u, walk.top(CANDIDATES, v -> open.test(v) ? jaccard.of(v) : Float.NaN), open);
          walk.throughHubs(candidates);
          int n = candidates.length;
          float[] alike = own.getValue().of(u, candidates);
          float[] features = new float[STRUCTURAL * n + alike.length];
          for (int c = 0; c < n; c++) {
            features[c] = 1;
            features[n + c] = (float) Math.log1p(walk.shared(candidates[c]));
            features[2 * n + c] = jaccard.of(candidates[c]);
            features[3 * n + c] = walk.rare(candidates[c]);
          }
          System.arraycopy(alike, 0, features, STRUCTURAL * n, alike.length);
          rows[u] = new CandidateFeatures.Row(candidates, features);
        },
        progress);
    return rows;
  }

  /**
   * An anchor's true pair should beat each rival and "no match"; where it is not listed, "no match"
   * should win.
   */
  private static ConditionalLogit learn(
      CandidateFeatures.Row[] rows, Pairs anchors, int width, long seed, Progress progress) {
    List<float[]> violations = new ArrayList<>();
    for (int u : anchors.sample(MOST_EXAMPLES, Streams.of(seed)).accountsOfA()) {
      CandidateFeatures.Row row = rows[u];
      int n = row.candidates().length;
      int truth = IntArrayList.wrap(row.candidates()).indexOf(anchors.ofA(u));
      for (int c = 0; c < n; c++) {
        float[] violation = new float[width];
        for (int f = 0; f < width; f++) {
          violation[f] =
              (c == truth ? 0 : row.features()[f * n + c])
                  - (truth < 0 ? 0 : row.features()[f * n + truth]);
        }
        violations.add(violation);
      }
    }
    Parameters parameters = Parameters.withAdam(seed);
    Tensor weights = parameters.add(new DenseMatrix(1, width));
    Tensor examples =
        Tensor.constant(
            Matrices.generate(width, violations.size(), (f, i) -> violations.get(i)[f]));
    parameters.train(
        violations.isEmpty() ? 0 : STEPS,
        RATE,
        tape -> {
          Loss.hinge(1.0 / violations.size(), tape.times(weights, examples));
          Loss.squares(PENALTY, weights);
        },
        progress);
    float[] learned = weights.value().pack();
    Vectors.scale(SHARPNESS, learned, 0, width);
    return new ConditionalLogit(learned);
  }
}
