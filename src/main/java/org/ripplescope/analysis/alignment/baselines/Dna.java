package org.ripplescope.analysis.alignment.baselines;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.learning.AccountFeatures;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Layer;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Snapshots;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Products;
import org.ripplescope.option.Options;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * After DNA (Sun et al., IEEE Big Data 2019). An LSTM autoencoder turns each account's walks with
 * restart, snapshot by snapshot, into U, and keeps tied accounts close. Each network's U is
 * factored as V Q, with the rows of V shared by anchors. The network, V and Q are fitted in turn.
 */
public final class Dna extends AlignmentMethod {
  private static final int TURNS = 3;
  private static final int STEPS = 30;
  private static final int SWEEPS = 3;
  private static final int TIES = 32;
  private static final double RATE = 0.005;
  private static final double RESTART = 0.15;
  private static final int WALK = 8;
  private static final double LENGTH = 4;
  private static final double CLOSENESS = 0.1;
  private static final double PENALTY = 0.01;

  public Dna() {
    super("dna", List.of(Snapshots.COUNT, Snapshots.DAYS, Embedding.DIMENSION));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    int walksAndBeacons = (Snapshots.count(sizes, options) + 2) * AccountFeatures.WIDTH;
    int encodedSharedAndTarget = 3 * options.get(Embedding.DIMENSION);
    return Embedding.memory(sizes, 1, walksAndBeacons + encodedSharedAndTarget);
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    List<Graph> snapshots = new Snapshots(networks, options).map(networks::ties);
    double[] weights =
        IntStream.rangeClosed(1, WALK)
            .mapToDouble(k -> RESTART * Math.pow(1 - RESTART, k))
            .toArray();
    return (given, hidden, steps) -> {
      Pairs anchors = given.all();
      DenseMatrix beacons = AccountFeatures.beacons(networks, anchors, AccountFeatures.WIDTH, seed);
      List<DenseMatrix> inputs =
          Parallel.map(
              snapshots.size(),
              t ->
                  Matrices.ofLength(
                      LENGTH,
                      AccountFeatures.withoutEcho(
                          AccountFeatures.walks(snapshots.get(t), beacons, weights, steps),
                          beacons)));
      Fit fit = new Fit(networks, anchors, inputs, options.get(Embedding.DIMENSION), seed);
      for (int turn = 0; turn < TURNS; turn++) {
        fit.turn(turn > 0, steps.slice(0.9 * turn / TURNS, 0.9 * (turn + 1) / TURNS));
      }
      return new Embedding(fit.shared[0].unitRows(), fit.shared[1].unitRows())
          .rank(given, hidden, steps.slice(0.9, 1));
    };
  }

  private static final class Fit {
    private final NetworkPair networks;
    private final Pairs anchors;
    private final List<DenseMatrix> inputs;
    private final Graph ties;
    private final Parameters parameters;
    private final Lstm encoder;
    private final Lstm decoder;
    private final Layer output;

    /** V and Q of each network. */
    private final DenseMatrix[] shared = new DenseMatrix[2];

    private final DenseMatrix[] bases = new DenseMatrix[2];

    Fit(NetworkPair networks, Pairs anchors, List<DenseMatrix> inputs, int dimension, long seed) {
      this.networks = networks;
      this.anchors = anchors;
      this.inputs = inputs;
      ties = networks.ties(_ -> true);
      parameters = Parameters.withAdam(seed);
      encoder = new Lstm(parameters, AccountFeatures.WIDTH, dimension);
      decoder = new Lstm(parameters, dimension, dimension);
      output = new Layer(parameters, AccountFeatures.WIDTH, dimension);
      Arrays.fill(bases, Matrices.identity(dimension));
    }

    void turn(boolean factored, Progress progress) {
      Optional<DenseMatrix> target =
          factored
              ? Optional.of(
                  Matrices.stack(
                      List.of(Products.of(shared[0], bases[0]), Products.of(shared[1], bases[1]))))
              : Optional.empty();
      parameters.train(
          ties.edges() == 0 ? 0 : STEPS, RATE, tape -> step(tape, target), progress.slice(0, 0.7));
      DenseMatrix[] embedded = new DenseMatrix[2];
      Arrays.setAll(
          embedded,
          side ->
              Embedding.embed(
                  networks.rows(networks.sides().get(side)),
                  rows -> encode(new Tape(), read(rows)).value(),
                  progress.quiet()));
      for (int sweep = 0; sweep < SWEEPS; sweep++) {
        progress.checkCancelled();
        factor(embedded);
      }
    }

    /** The first half of a batch is tied to the second. */
    private void step(Tape tape, Optional<DenseMatrix> target) {
      int[] rows = new int[2 * TIES];
      for (int i = 0; i < TIES; i++) {
        rows[i] = ties.target(parameters.random().nextInt(ties.edges()));
        rows[TIES + i] =
            ties.target(ties.start(rows[i]) + parameters.random().nextInt(ties.degree(rows[i])));
      }
      List<Tensor> given = read(rows);
      Tensor u = encode(tape, given);
      List<Tensor> decoded = decoder.outputs(tape, Collections.nCopies(given.size(), u));
      for (int t = 0; t < given.size(); t++) {
        Loss.squares(1, tape.plus(output.apply(tape, decoded.get(t)), -1, given.get(t)));
      }
      Tensor first = tape.rows(u, IntStream.range(0, TIES).toArray());
      Loss.squares(
          CLOSENESS, tape.plus(first, -1, tape.rows(u, IntStream.range(TIES, 2 * TIES).toArray())));
      target.ifPresent(
          product -> Loss.squares(1, tape.plus(u, -1, SampledTraining.rows(product, rows))));
    }

    private List<Tensor> read(int[] rows) {
      return inputs.stream().map(snapshot -> SampledTraining.rows(snapshot, rows)).toList();
    }

    private Tensor encode(Tape tape, List<Tensor> given) {
      return encoder.outputs(tape, given).getLast();
    }

    /**
     * One sweep of alternating least squares. An anchor's row of V must explain both its accounts.
     */
    private void factor(DenseMatrix[] embedded) {
      int[] inA = anchors.accountsOfA();
      int[][] paired = {inA, SampledTraining.partners(anchors, inA, 0)};
      DenseMatrix both =
          coordinates(
              Matrices.join(
                  List.of(
                      Matrices.rows(embedded[0], paired[0]),
                      Matrices.rows(embedded[1], paired[1]))),
              Matrices.join(List.of(bases)));
      for (int side = 0; side < 2; side++) {
        shared[side] = coordinates(embedded[side], bases[side]);
        for (int i = 0; i < inA.length; i++) {
          System.arraycopy(
              both.values(),
              both.at(i),
              shared[side].values(),
              both.at(paired[side][i]),
              both.stride());
        }
        bases[side] = Matrices.leastSquares(shared[side], embedded[side], PENALTY);
      }
    }

    /** The V for which V · basis comes closest to U. */
    private static DenseMatrix coordinates(DenseMatrix u, DenseMatrix basis) {
      DenseMatrix inverse =
          Matrices.leastSquares(
              Products.transpose(basis), Matrices.identity(basis.columns()), PENALTY);
      return Products.of(u, Products.transpose(inverse));
    }
  }
}
