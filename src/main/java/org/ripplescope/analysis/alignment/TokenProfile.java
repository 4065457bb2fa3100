package org.ripplescope.analysis.alignment;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * One kind of token, such as words or hours of activity, as a unit vector for each account. A token
 * weighs ln(1 + count) · ln(1 + accounts / accounts that have it).
 */
public record TokenProfile(Source source, SparseMatrix a, SparseMatrix b) {
  /** What the tokens are. */
  public enum Source {
    HOURS,
    DAYS,
    MONTHS,
    ATTRIBUTES,
    WORDS,
    PLACES,
    NAMES
  }

  /** The profiles in which the two networks share a token. */
  public static List<TokenProfile> all(NetworkPair networks, Progress progress) {
    return among(networks, progress, Source.values());
  }

  /** The same without the times of activity. */
  public static List<TokenProfile> timeless(NetworkPair networks, Progress progress) {
    return among(networks, progress, Source.ATTRIBUTES, Source.WORDS, Source.PLACES, Source.NAMES);
  }

  /** The bytes that making the profiles of words, tokens and names takes. */
  public static double memory(Sizes sizes) {
    double counts = 25 * (sizes.words() + sizes.commentWords() + sizes.tokens());
    double names = 100 * sizes.users();
    return counts + names;
  }

  private static List<TokenProfile> among(
      NetworkPair networks, Progress progress, Source... sources) {
    AccountTexts texts = AccountTexts.of(networks, progress);
    return Parallel.map(
            sources.length,
            s ->
                of(
                    sources[s],
                    networks,
                    TokenCounts.of(sources[s], networks, texts, progress.quiet())),
            progress.quiet())
        .stream()
        .filter(TokenProfile::shared)
        .toList();
  }

  /** Weighs counts that have a row for each account of both networks. */
  public static TokenProfile of(Source source, NetworkPair networks, SparseMatrix counts) {
    int[] holders = holders(counts);
    int sizeA = networks.a().size();
    SparseMatrix.Builder a = new SparseMatrix.Builder(sizeA, counts.columns());
    SparseMatrix.Builder b = new SparseMatrix.Builder(networks.b().size(), counts.columns());
    for (int row = 0; row < counts.rows(); row++) {
      for (int entry = counts.start(row); entry < counts.end(row); entry++) {
        int token = counts.column(entry);
        double count = counts.value(entry);
        double weight =
            Math.copySign(Math.log(1 + Math.abs(count)), count)
                * Math.log(1 + (double) counts.rows() / holders[token]);
        (row < sizeA ? a : b).add(row < sizeA ? row : row - sizeA, token, weight);
      }
    }
    return new TokenProfile(source, a.build().unitRows(), b.build().unitRows());
  }

  /** Whether the two networks have a token in common. */
  public boolean shared() {
    int[] inA = holders(a);
    return IntStream.range(0, b.entries()).anyMatch(entry -> inA[b.column(entry)] > 0);
  }

  private static int[] holders(SparseMatrix matrix) {
    int[] holders = new int[matrix.columns()];
    for (int entry = 0; entry < matrix.entries(); entry++) {
      holders[matrix.column(entry)]++;
    }
    return holders;
  }
}
