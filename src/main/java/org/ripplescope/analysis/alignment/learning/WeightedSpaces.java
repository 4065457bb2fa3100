package org.ripplescope.analysis.alignment.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** A weighted sum of the scores of several spaces. The first always counts. */
public record WeightedSpaces(float[] weights) {
  private static final float[] WEIGHTS = {0, 0.5f, 1, 2, 4};
  private static final int MOST_PAIRS = 512;

  /** The weights that give hidden pairs the best mean reciprocal rank. */
  public static WeightedSpaces choose(
      List<Embedding> spaces, Pairs anchors, Pairs hidden, long seed, Progress progress) {
    int[] candidates =
        IntStream.range(0, spaces.getFirst().b().rows()).filter(b -> !anchors.hasB(b)).toArray();
    List<Function<int[], float[][]>> scorers =
        spaces.stream().map(space -> space.scorer(candidates, progress)).toList();
    List<float[]> grid = grid(spaces.size());
    double[] totals = new double[grid.size()];
    Embedding.blocks(
            hidden.sample(MOST_PAIRS, Streams.of(seed)).accountsOfA(),
            block -> {
              List<float[][]> scores = scorers.stream().map(scorer -> scorer.apply(block)).toList();
              double[] gains = new double[grid.size()];
              for (int i = 0; i < block.length; i++) {
                progress.checkCancelled();
                int truth = Arrays.binarySearch(candidates, hidden.ofA(block[i]));
                for (int g = 0; g < gains.length; g++) {
                  gains[g] += rank(scores, i, grid.get(g), truth).reciprocal();
                }
              }
              return gains;
            },
            progress)
        .forEach(gains -> Vectors.addScaled(1, gains, 0, totals, 0, totals.length));
    return new WeightedSpaces(grid.get(Sorted.best(totals)));
  }

  /** One space whose product is the weighted sum. */
  public Embedding of(List<Embedding> spaces) {
    int[] used = IntStream.range(0, weights.length).filter(s -> weights[s] > 0).toArray();
    return Parallel.both(
        () -> weighted(spaces, used),
        () -> Matrices.join(Arrays.stream(used).mapToObj(s -> spaces.get(s).b()).toList()),
        Embedding::new);
  }

  private DenseMatrix weighted(List<Embedding> spaces, int[] used) {
    DenseMatrix a = Matrices.join(Arrays.stream(used).mapToObj(s -> spaces.get(s).a()).toList());
    float total = (float) total();
    int from = 0;
    for (int s : used) {
      int width = spaces.get(s).a().columns();
      for (int row = 0; row < a.rows(); row++) {
        Vectors.scale(weights[s] / total, a.values(), a.at(row) + from, width);
      }
      from += width;
    }
    return a;
  }

  private double total() {
    return IntStream.range(0, weights.length).mapToDouble(s -> weights[s]).sum();
  }

  private static Rank rank(List<float[][]> scores, int row, float[] weights, int truth) {
    double[] sums = new double[scores.getFirst()[row].length];
    for (int s = 0; s < weights.length; s++) {
      float[] part = scores.get(s)[row];
      for (int c = 0; c < sums.length; c++) {
        sums[c] += weights[s] * part[c];
      }
    }
    return Rank.of(sums, sums.length, truth);
  }

  private static List<float[]> grid(int spaces) {
    if (spaces == 1) {
      return List.of(new float[] {1});
    }
    List<float[]> grid = new ArrayList<>();
    for (float[] shorter : grid(spaces - 1)) {
      for (float weight : WEIGHTS) {
        grid.add(Arrays.copyOf(shorter, spaces));
        grid.getLast()[spaces - 1] = weight;
      }
    }
    return grid;
  }
}
