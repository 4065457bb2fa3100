package org.ripplescope.analysis.alignment.dsa;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.learning.AccountFeatures;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Snapshots;
import org.ripplescope.analysis.alignment.learning.WeightedSpaces;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * DeepDSA (Wang, Ji, Sun, Wei, Li and Zhang): GRU autoencoders read each account's structure and
 * attributes snapshot by snapshot, and a projection maps both networks into one space.
 *
 * <p>As printed, the two networks' inputs are unrelated and nothing pushes wrong pairs apart, so it
 * scores near chance. Repaired, inputs and weights are shared and the loss is contrastive.
 */
public final class DeepDsa extends AlignmentMethod {
  /** Whether the method runs repaired or literally. */
  public enum Variant {
    REPAIRED,
    PRINTED
  }

  /** The part that is left out. */
  public enum Ablation {
    NONE,
    NO_ATTRIBUTES,
    NO_TIME,
    NO_STRUCTURE
  }

  private static final Option<Variant> VARIANT =
      Option.choice("embedding.dsa.variant", Variant.REPAIRED);
  private static final Option<Ablation> ABLATION =
      Option.choice("embedding.dsa.ablation", Ablation.NONE);
  private static final Option<Optional<Integer>> DIMENSION =
      Option.auto("embedding.dsa.dimension", Embedding.DIMENSION.domain());
  private static final Option<Boolean> SHORTCUT =
      Option.flag("embedding.dsa.shortcut", true).asAdvanced();
  private static final Option<Integer> UNITS =
      Option.whole("embedding.dsa.units", 64, 1, 512).asAdvanced();
  private static final Option<Optional<Double>> DECAY =
      Option.auto("embedding.dsa.decay", new Domain.Real(0, 10)).asAdvanced();
  private static final Option<Double> BETA =
      Option.real("embedding.dsa.beta", 0.5, 0, 100).asAdvanced();
  private static final Option<Double> GAMMA =
      Option.real("embedding.dsa.gamma", 1, 0, 100).asAdvanced();
  private static final Option<Double> RATE =
      Option.real("embedding.dsa.learning-rate", 0.001, 1e-6, 0.1).asAdvanced();
  private static final Option<Optional<Integer>> PRETRAINING =
      Option.auto("embedding.dsa.pretraining", new Domain.Whole(0, 100_000)).asAdvanced();
  private static final Option<Optional<Integer>> STEPS =
      Option.auto("embedding.dsa.steps", new Domain.Whole(0, 100_000)).asAdvanced();

  public DeepDsa() {
    super(
        "deep-dsa",
        List.of(
            VARIANT,
            ABLATION,
            Snapshots.COUNT,
            Snapshots.DAYS,
            DIMENSION,
            SHORTCUT,
            UNITS,
            DECAY,
            BETA,
            GAMMA,
            RATE,
            PRETRAINING,
            STEPS));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    Ablation ablation = options.get(ABLATION);
    boolean both =
        ablation != Ablation.NO_ATTRIBUTES
            && ablation != Ablation.NO_STRUCTURE
            && (sizes.timed() || sizes.described());
    int inputs =
        (both ? 2 : 1) * (ablation == Ablation.NO_TIME ? 1 : Snapshots.count(sizes, options));
    // The shortcut joins the inputs, and then their weighted sum.
    int copies = options.get(VARIANT) == Variant.REPAIRED && options.get(SHORTCUT) ? 3 : 1;
    int learnedAndUnitCopy = 2 * options.get(DIMENSION).orElse(AccountFeatures.WIDTH);
    return TokenProfile.memory(sizes)
        + Embedding.memory(sizes, 1, inputs * copies * AccountFeatures.WIDTH + learnedAndUnitCopy);
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    return new Training(networks, options, seed, progress);
  }

  private static final class Training implements Search {
    private final NetworkPair networks;
    private final Options options;
    private final long seed;
    private final boolean repaired;
    private final List<Graph> ties;
    private final List<DenseMatrix> attributes;
    private @Nullable WeightedSpaces blend;

    Training(NetworkPair networks, Options options, long seed, Progress progress) {
      this.networks = networks;
      this.options = options;
      this.seed = seed;
      repaired = options.get(VARIANT) == Variant.REPAIRED;
      Ablation ablation = options.get(ABLATION);
      Snapshots given = new Snapshots(networks, options);
      Snapshots snapshots = ablation == Ablation.NO_TIME ? given.merged() : given;
      ties = ablation == Ablation.NO_STRUCTURE ? List.of() : snapshots.map(networks::ties);
      attributes =
          ablation == Ablation.NO_ATTRIBUTES
              ? List.of()
              : DsaInputs.attributes(
                  networks, snapshots, repaired, Streams.derive(seed, 1), progress);
      if (ties.isEmpty() && attributes.isEmpty()) {
        throw InputException.of("embedding.no-attributes");
      }
    }

    private Training(Training prepared) {
      networks = prepared.networks;
      options = prepared.options;
      seed = prepared.seed;
      repaired = prepared.repaired;
      ties = prepared.ties;
      attributes = prepared.attributes;
    }

    @Override
    public Optional<Search> anew() {
      return Optional.of(new Training(this));
    }

    @Override
    public CandidateRanking rank(Anchors given, Pairs hidden, Progress progress) {
      Pairs anchors = given.all();
      List<DenseMatrix> structure =
          DsaInputs.structure(networks, ties, anchors, repaired, Streams.derive(seed, 2), progress);
      List<List<DenseMatrix>> channels =
          Stream.of(structure, attributes).filter(channel -> !channel.isEmpty()).toList();
      DenseMatrix learned = train(channels, anchors, progress.slice(0, 0.7));
      Embedding space =
          repaired
              ? Embedding.byCosine(networks, learned)
              : Embedding.byDistance(networks, learned);
      if (repaired && options.get(SHORTCUT)) {
        List<Embedding> spaces =
            Stream.concat(
                    Stream.of(space),
                    channels.stream()
                        .map(channel -> Embedding.byCosine(networks, channel, progress)))
                .toList();
        if (blend == null) {
          blend = WeightedSpaces.choose(spaces, anchors, hidden, seed, progress.slice(0.7, 0.75));
        }
        space = progress.after(blend.of(spaces));
      }
      return space.rank(given, hidden, progress.slice(0.75, 1));
    }

    private DenseMatrix train(List<List<DenseMatrix>> channels, Pairs anchors, Progress progress) {
      DsaNetwork.Settings settings =
          new DsaNetwork.Settings(
              repaired,
              options.get(UNITS),
              options.get(DIMENSION).orElse(repaired ? 128 : 10),
              options.get(DECAY).orElse(repaired ? 0.25 : 1),
              options.get(BETA),
              options.get(GAMMA));
      DsaNetwork network = new DsaNetwork(networks, channels, settings, Streams.derive(seed, 3));
      Supplier<DsaNetwork.Batch> batches = network.batches(anchors);
      int before = options.get(PRETRAINING).orElse(repaired ? 50 : 1000);
      int after = options.get(STEPS).orElse(repaired ? 250 : 1000);
      double turn = 0.95 * before / Math.max(1, before + after);
      double rate = options.get(RATE);
      network.parameters.train(
          before, rate, _ -> network.loss(batches.get(), false), progress.slice(0, turn));
      network.parameters.train(
          after, rate, _ -> network.loss(batches.get(), true), progress.slice(turn, 0.95));
      return network.embedding(progress.slice(0.95, 1));
    }
  }
}
