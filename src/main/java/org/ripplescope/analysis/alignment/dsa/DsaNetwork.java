package org.ripplescope.analysis.alignment.dsa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.NegativeSampling;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The trainable part of DeepDSA, and its loss L = L_d + β · L_f + γ · L_a on a batch. */
final class DsaNetwork {
  private static final int ANCHORS = 64;
  private static final int OTHERS = 32;
  private static final int NEGATIVES = 5;
  private static final float DROPOUT = 0.3f;
  private static final double TEMPERATURE = 0.1;

  final Parameters parameters;
  private final NetworkPair networks;
  private final List<List<DenseMatrix>> channels;
  private final Settings settings;

  /** For each channel, the autoencoders of A and of B; repaired, they are the same. */
  private final List<List<Autoencoder>> coders = new ArrayList<>();

  private final Tensor projection;

  /** One for each channel, since they run side by side, and one for what joins them. */
  private final List<Tape> tapes;

  private final Tape joint = new Tape();

  /** The sizes and weights of the network. */
  record Settings(
      boolean repaired, int units, int dimension, double decay, double beta, double gamma) {}

  /**
   * The accounts of a step, for A and for B. Both lists start with the same anchors.
   *
   * @param negatives for each side and each of its accounts, places in that side's list
   * @param noise the seed of the inputs that are dropped
   */
  record Batch(int anchors, List<int[]> accounts, List<int[][]> negatives, long noise) {}

  DsaNetwork(NetworkPair networks, List<List<DenseMatrix>> channels, Settings settings, long seed) {
    this.networks = networks;
    this.channels = channels;
    this.settings = settings;
    parameters = Parameters.withRmsProp(seed);
    tapes = channels.stream().map(_ -> new Tape()).toList();
    for (List<DenseMatrix> channel : channels) {
      Supplier<Autoencoder> fresh =
          () ->
              new Autoencoder(
                  parameters, channel.getFirst().columns(), settings.units, settings.decay);
      Autoencoder first = fresh.get();
      coders.add(List.of(first, settings.repaired ? first : fresh.get()));
    }
    projection =
        parameters.add(
            Matrices.orthogonal(
                channels.size() * settings.units, settings.dimension, parameters.random()));
  }

  /** Draws batches of anchors, and of other accounts by their degree to the power 0.75. */
  Supplier<Batch> batches(Pairs anchors) {
    UniformRandomProvider random = parameters.random();
    List<IntSupplier> noise =
        networks.sides().stream()
            .map(side -> NegativeSampling.noise(side.size(), side.ties()::degree, random))
            .toList();
    int[] pool = anchors.accountsOfA();
    return () -> {
      int[] paired =
          Arrays.copyOf(ArraySampler.shuffle(random, pool), Math.min(ANCHORS, pool.length));
      List<int[]> accounts = new ArrayList<>();
      List<int[][]> negatives = new ArrayList<>();
      for (int side = 0; side < 2; side++) {
        int[] own =
            IntStream.concat(
                    side == 0 ? Arrays.stream(paired) : Arrays.stream(paired).map(anchors::ofA),
                    IntStream.generate(noise.get(side)).limit(2 * OTHERS))
                .distinct()
                .limit(paired.length + (long) OTHERS)
                .toArray();
        accounts.add(own);
        negatives.add(negatives(networks.sides().get(side).ties(), own, paired.length, random));
      }
      return new Batch(paired.length, accounts, negatives, random.nextLong());
    };
  }

  private static int[][] negatives(
      Graph ties, int[] accounts, int firstOther, UniformRandomProvider random) {
    int[][] negatives = new int[accounts.length][];
    Arrays.setAll(
        negatives,
        i ->
            IntStream.generate(() -> random.nextInt(firstOther, accounts.length))
                .limit(accounts.length > firstOther ? 4 * NEGATIVES : 0)
                .filter(n -> n != i && ties.find(accounts[i], accounts[n]) < 0)
                .limit(NEGATIVES)
                .toArray());
    return negatives;
  }

  /** The loss of a batch, whose gradient is left on the parameters. Pre-training leaves out L_a. */
  double loss(Batch batch, boolean aligning) {
    tapes.forEach(Tape::clear);
    joint.clear();
    Tensor[][] summaries = new Tensor[2][channels.size()];
    double loss =
        Parallel.map(channels.size(), c -> read(tapes.get(c), c, batch, summaries)).stream()
            .reduce(0.0, Double::sum);
    for (int side = 0; side < 2 && channels.size() == 2; side++) {
      loss += fusion(joint, summaries[side], batch.negatives.get(side));
    }
    if (aligning) {
      loss +=
          alignment(
              joint, project(joint, summaries[0]), project(joint, summaries[1]), batch.anchors);
    }
    joint.backward();
    Parallel.forEach(tapes.size(), c -> tapes.get(c).backward());
    return loss;
  }

  /** Repaired, L_d is a mean over the columns; as a sum it outweighs L_a. */
  private double read(Tape tape, int channel, Batch batch, Tensor[][] summaries) {
    double loss = 0;
    for (int side = 0; side < 2; side++) {
      Autoencoder coder = coders.get(channel).get(side);
      List<Tensor> inputs = inputs(tape, channel, side, batch.accounts.get(side));
      List<Tensor> states =
          coder.states(
              tape,
              settings.repaired
                  ? thinned(tape, inputs, Streams.of(batch.noise, channel, side))
                  : inputs);
      summaries[side][channel] = coder.summary(tape, states);
      loss +=
          coder.loss(
              tape, inputs, states, settings.repaired ? 1.0 / inputs.getFirst().columns() : 1);
    }
    return loss;
  }

  /** Dropout, without which the encoders learn the few anchors by heart. */
  private static List<Tensor> thinned(
      Tape tape, List<Tensor> inputs, UniformRandomProvider random) {
    return inputs.stream().map(x -> tape.thinned(x, DROPOUT, random)).toList();
  }

  private double fusion(Tape tape, Tensor[] summaries, int[][] negatives) {
    Tensor scores = tape.times(summaries[0], tape.transpose(summaries[1]));
    double loss = 0;
    for (int v = 0; v < negatives.length; v++) {
      loss += Loss.logistic(settings.beta, scores, v, v, 1);
      for (int n : negatives[v]) {
        loss += Loss.logistic(settings.beta, scores, v, n, -1);
      }
    }
    return loss;
  }

  /** As printed the loss only pulls pairs together, so it is least when Q is zero. */
  private double alignment(Tape tape, Tensor a, Tensor b, int anchors) {
    if (!settings.repaired) {
      int[] paired = IntStream.range(0, anchors).toArray();
      return Loss.squares(
          settings.gamma, tape.plus(tape.rows(a, paired), -1, tape.rows(b, paired)));
    }
    Tensor scores =
        tape.scale(1 / TEMPERATURE, tape.times(tape.unit(a), tape.transpose(tape.unit(b))));
    return Loss.diagonal(settings.gamma, scores, anchors)
        + Loss.diagonal(settings.gamma, tape.transpose(scores), anchors);
  }

  /** Q U for the accounts of both networks. */
  DenseMatrix embedding(Progress progress) {
    return Matrices.stack(
        List.of(embedding(0, progress.slice(0, 0.5)), embedding(1, progress.slice(0.5, 1))));
  }

  private DenseMatrix embedding(int side, Progress progress) {
    return Embedding.embed(
        IntStream.range(0, networks.sides().get(side).size()).toArray(),
        accounts -> {
          Tape tape = new Tape();
          Tensor[] summaries = new Tensor[channels.size()];
          for (int c = 0; c < summaries.length; c++) {
            Autoencoder coder = coders.get(c).get(side);
            summaries[c] = coder.summary(tape, coder.states(tape, inputs(tape, c, side, accounts)));
          }
          return project(tape, summaries).value();
        },
        progress);
  }

  private Tensor project(Tape tape, Tensor[] summaries) {
    return tape.times(tape.join(List.of(summaries)), projection);
  }

  private List<Tensor> inputs(Tape tape, int channel, int side, int[] accounts) {
    int[] rows =
        Arrays.stream(accounts).map(account -> account + side * networks.a().size()).toArray();
    return channels.get(channel).stream().map(snapshot -> tape.input(snapshot, rows)).toList();
  }
}
