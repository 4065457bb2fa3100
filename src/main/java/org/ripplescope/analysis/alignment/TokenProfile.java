package org.ripplescope.analysis.alignment;

import java.util.Arrays;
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
  private static final double LN_2 = Math.log(2);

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
    double[] rarity =
        Arrays.stream(holders(counts))
            .mapToDouble(
                holders -> holders == 0 ? 0 : Math.log(1 + (double) counts.rows() / holders))
            .toArray();
    SparseMatrix both = counts.map((_, token, count) -> damped(count) * rarity[token]).unitRows();
    int sizeA = networks.a().size();
    return new TokenProfile(source, rows(both, 0, sizeA), rows(both, sizeA, both.rows()));
  }

  private static double damped(float count) {
    return count == 1 ? LN_2 : Math.copySign(Math.log(1.0 + Math.abs(count)), count);
  }

  private static SparseMatrix rows(SparseMatrix matrix, int from, int to) {
    int first = matrix.start(from);
    int[] starts = new int[to - from + 1];
    Arrays.setAll(starts, row -> matrix.start(from + row) - first);
    return new SparseMatrix(
        matrix.columns(),
        starts,
        Arrays.copyOfRange(matrix.indices(), first, matrix.start(to)),
        Arrays.copyOfRange(matrix.values(), first, matrix.start(to)));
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
