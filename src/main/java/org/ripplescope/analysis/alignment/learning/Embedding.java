package org.ripplescope.analysis.alignment.learning;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Products;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.option.Option;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Vectors for the accounts of both networks, in which a pair scores the product of its two rows.
 */
public record Embedding(DenseMatrix a, DenseMatrix b) {
  public static final Option<Integer> DIMENSION =
      Option.whole("embedding.option.dimension", 128, 2, 1024);

  /** The accounts that are scored together. */
  static final int BLOCK = 64;

  /** Candidates are held in panels so narrow that a product reads each from end to end. */
  private static final int PANEL = DenseMatrix.BLOCK;

  /** The candidates whose best accounts one thread updates at a time. */
  private static final int RANGE = 256;

  /**
   * The bytes of so many matrices with a row for every account, and of the scores of each thread.
   */
  public static double memory(Sizes sizes, double matrices, int width) {
    return Float.BYTES * sizes.users() * (matrices * width + BLOCK / 2.0 * sizes.threads());
  }

  /** Ranks by cosine, from a row for each account of both networks. */
  public static Embedding byCosine(NetworkPair networks, DenseMatrix both) {
    return byCosine(networks, List.of(both), Progress.NONE);
  }

  /** The same for several matrices side by side. */
  public static Embedding byCosine(
      NetworkPair networks, List<DenseMatrix> parts, Progress progress) {
    return Parallel.both(
        () -> unitRows(parts, networks.rows(networks.a()), progress),
        () -> unitRows(parts, networks.rows(networks.b()), progress),
        Embedding::new);
  }

  private static DenseMatrix unitRows(List<DenseMatrix> parts, int[] rows, Progress progress) {
    return progress.after(Matrices.join(parts, rows)).normaliseRows();
  }

  public static Embedding byProduct(NetworkPair networks, DenseMatrix both) {
    return new Embedding(
        Matrices.rows(both, networks.rows(networks.a())),
        Matrices.rows(both, networks.rows(networks.b())));
  }

  /** Ranks by distance: two further columns make the product −‖a − b‖² / 2. */
  public static Embedding byDistance(NetworkPair networks, DenseMatrix both) {
    Embedding plain = byProduct(networks, both);
    return new Embedding(withLength(plain.a, 0), withLength(plain.b, 1));
  }

  private static DenseMatrix withLength(DenseMatrix x, int at) {
    return Matrices.join(
        List.of(
            x,
            Matrices.generate(
                x.rows(),
                2,
                (row, column) -> column == at ? -Matrices.dot(x, row, x, row) / 2 : 1)));
  }

  /** Applies a map to blocks of accounts side by side, and stacks the results. */
  public static DenseMatrix embed(
      int[] accounts, Function<int[], DenseMatrix> map, Progress progress) {
    return Matrices.stack(blocks(accounts, map, progress));
  }

  static <T> List<T> blocks(int[] accounts, Function<int[], T> map, Progress progress) {
    return Parallel.mapBlocks(accounts, BLOCK, map, progress);
  }

  /** As {@link AlignmentMethod.Search#rank} asks. */
  public CandidateRanking rank(Anchors given, Pairs hidden, Progress progress) {
    Pairs anchors = given.all();
    int[] openA = IntStream.range(0, a.rows()).filter(row -> !anchors.hasA(row)).toArray();
    int[] openB = IntStream.range(0, b.rows()).filter(row -> !anchors.hasB(row)).toArray();
    boolean validating = hidden.size() > 0;
    int[] asking = validating ? hidden.accountsOfA() : openA;
    SparseMatrix rejected = given.rejected();
    SparseVector[] forward = SparseVector.empty(a.rows());
    Function<int[], float[][]> scorer = scorer(openB, progress);
    // Scoring all pairs is nearly all the work, so one pass serves both directions.
    TopK[] best = new TopK[validating ? 0 : openB.length];
    Arrays.setAll(best, _ -> new TopK());
    float[] floors = new float[best.length];
    Arrays.fill(floors, Float.NEGATIVE_INFINITY);
    int atOnce = BLOCK * Parallel.threads();
    for (int first = 0; first < asking.length; first += atOnce) {
      progress.update((double) first / asking.length);
      int[] rows = Arrays.copyOfRange(asking, first, Math.min(asking.length, first + atOnce));
      List<float[]> scores =
          blocks(rows, scorer, progress.quiet()).stream().flatMap(Arrays::stream).toList();
      Parallel.forEach(
          rows.length, i -> forward[rows[i]] = best(rows[i], openB, scores.get(i), rejected));
      Parallel.forRanges(
          best.length,
          RANGE,
          (from, to) -> {
            for (int i = 0; i < rows.length; i++) {
              float[] row = scores.get(i);
              for (int c = from; c < to; c++) {
                if (row[c] > floors[c] && !rejected.has(rows[i], openB[c])) {
                  floors[c] = best[c].offer(rows[i], row[c]);
                }
              }
            }
          });
    }
    SparseVector[] backward = SparseVector.empty(b.rows());
    Parallel.forEach(best.length, c -> backward[openB[c]] = progress.after(best[c].drain()));
    return new CandidateRanking(List.of(forward), List.of(backward));
  }

  private static SparseVector best(
      int account, int[] candidates, float[] scores, SparseMatrix rejected) {
    TopK best = new TopK();
    float floor = Float.NEGATIVE_INFINITY;
    for (int c = 0; c < scores.length; c++) {
      if (scores[c] > floor && !rejected.has(account, candidates[c])) {
        floor = best.offer(candidates[c], scores[c]);
      }
    }
    return best.drain();
  }

  /** Gives, for some accounts of A, the scores of these candidates in B. */
  Function<int[], float[][]> scorer(int[] candidates, Progress progress) {
    List<DenseMatrix> panels =
        Parallel.mapBlocks(
            candidates,
            PANEL,
            panel -> Products.transpose(Matrices.rows(b, panel)),
            progress.quiet());
    return accounts -> {
      DenseMatrix own = Matrices.rows(a, accounts);
      float[][] scores = new float[accounts.length][candidates.length];
      DenseMatrix part = new DenseMatrix(accounts.length, PANEL);
      for (int p = 0; p < panels.size(); p++) {
        progress.checkCancelled();
        Arrays.fill(part.values(), 0);
        Products.add(own, panels.get(p), part);
        for (int i = 0; i < scores.length; i++) {
          System.arraycopy(
              part.values(), part.at(i), scores[i], p * PANEL, panels.get(p).columns());
        }
      }
      return scores;
    };
  }
}
