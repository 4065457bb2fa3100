package org.ripplescope.analysis.alignment.dsa;

import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.AccountTexts;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.TokenCounts;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.learning.AccountFeatures;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Snapshots;
import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.DocumentVectors;

/** The two inputs of DeepDSA, each a matrix for every snapshot with a row for every account. */
final class DsaInputs {
  /** The length of a row that is not empty. */
  private static final double LENGTH = 4;

  private static final double[] STEPS = {0.25, 0.25, 0.25, 0.25};

  private DsaInputs() {}

  /**
   * S R, with S = (P + P² + P³ + P⁴) / 4. Repaired, R has a shared row for each anchor; as printed,
   * every account has its own, which leaves the rows of S as they are up to a rotation.
   */
  static List<DenseMatrix> structure(
      NetworkPair networks,
      List<Graph> ties,
      Pairs anchors,
      boolean repaired,
      long seed,
      Progress progress) {
    DenseMatrix start =
        repaired
            ? AccountFeatures.beacons(networks, anchors, AccountFeatures.WIDTH, seed)
            : Matrices.gaussian(networks.size(), AccountFeatures.WIDTH, 1, Streams.of(seed));
    return Parallel.map(
        ties.size(),
        t -> {
          DenseMatrix walks = walks(ties.get(t), start, progress);
          return Matrices.ofLength(
              LENGTH, repaired ? AccountFeatures.withoutEcho(walks, start) : walks);
        });
  }

  static DenseMatrix walks(Graph ties, DenseMatrix start, Progress progress) {
    return AccountFeatures.walks(ties, start, STEPS, progress);
  }

  /**
   * The mean vector of an account's posts, or a sketch of its days of activity where the networks
   * have no text, plus a sketch of its tokens. Empty where the networks have none of these.
   */
  static List<DenseMatrix> attributes(
      NetworkPair networks, Snapshots snapshots, boolean repaired, long seed, Progress progress) {
    AccountTexts texts = AccountTexts.of(networks, progress);
    TokenProfile tokens =
        TokenProfile.of(TokenProfile.Source.ATTRIBUTES, networks, TokenCounts.attributes(networks));
    progress.checkCancelled();
    int[] writers =
        IntStream.range(0, texts.author().size())
            .filter(d -> texts.words().length(d) + texts.places().length(d) > 0)
            .map(d -> texts.author().get(d) < networks.a().size() ? 0 : 1)
            .distinct()
            .toArray();
    Function<DoublePredicate, DenseMatrix> changing;
    if (writers.length == 2) {
      DenseMatrix posts = posts(networks, texts, repaired, seed, progress);
      changing = holds -> means(networks, texts, posts, holds);
    } else if (networks.timed() || tokens.shared()) {
      changing =
          holds ->
              AccountFeatures.sketch(
                  TokenProfile.of(
                      TokenProfile.Source.DAYS, networks, TokenCounts.activity(networks, 1, holds)),
                  AccountFeatures.WIDTH,
                  seed);
    } else {
      return List.of();
    }
    DenseMatrix fixed = AccountFeatures.sketch(tokens, AccountFeatures.WIDTH, seed + 1);
    return snapshots.map(
        holds -> {
          progress.checkCancelled();
          DenseMatrix sum = changing.apply(holds);
          Matrices.add(1, fixed, sum);
          return Matrices.ofLength(LENGTH, sum);
        });
  }

  /** Repaired, one model learns from both networks, so that their vectors can be compared. */
  private static DenseMatrix posts(
      NetworkPair networks, AccountTexts texts, boolean repaired, long seed, Progress progress) {
    int count = texts.author().size();
    DenseMatrix all = progress.after(new DenseMatrix(count, AccountFeatures.WIDTH));
    for (int model = 0; model < (repaired ? 1 : 2); model++) {
      boolean first = model == 0;
      Ints own =
          Ints.generate(
              count,
              d ->
                  repaired || (texts.author().get(d) < networks.a().size()) == first
                      ? d
                      : Ints.MISSING);
      DenseMatrix vectors =
          DocumentVectors.fit(
              texts.words().merge(own, count),
              texts.places().merge(own, count),
              AccountFeatures.WIDTH,
              seed + model,
              progress);
      Matrices.add(1, Matrices.centred(vectors), all);
    }
    return all;
  }

  private static DenseMatrix means(
      NetworkPair networks, AccountTexts texts, DenseMatrix posts, DoublePredicate holds) {
    DenseMatrix sums = new DenseMatrix(networks.size(), AccountFeatures.WIDTH);
    for (int d = 0; d < posts.rows(); d++) {
      if (holds.test(texts.time().get(d))) {
        Matrices.addRow(1, posts, d, sums, texts.author().get(d));
      }
    }
    return sums.unitRows();
  }
}
