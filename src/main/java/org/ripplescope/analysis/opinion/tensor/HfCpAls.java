package org.ripplescope.analysis.opinion.tensor;

import static org.ripplescope.analysis.opinion.tensor.TensorTiles.POLARITIES;
import static org.ripplescope.analysis.opinion.tensor.TensorTiles.ROWS;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * HF-CP-ALS (Wei et al. 2016), with the penalty reconstructed: minimises ½‖X − [A, B, C]‖² + ½α
 * tr(AᵀLAG) over factors that are not negative, where G = BᵀB ∘ CᵀC and L pulls each user towards
 * the mean of the off-topic ones with weight u = (1 − relevance)². Each iteration is one round of
 * HALS on each factor, costs O(entries x rank + users x rank²), and never raises the objective.
 */
public final class HfCpAls {
  static final float NEGLIGIBLE = 1e-12f;

  private static final int TILES_A_TASK = 16;

  private final int users;
  private final int rank;
  private final int width;
  private final TensorTiles byCommented;
  private final TensorTiles byCommenter;
  private final double squaredNorm;

  /** For each user: αu, w = 1 + αu, αu / w, and 1; all zero in the rows that fill the last tile. */
  private final float[] penalties;

  private final float[] weights;
  private final float[] pulls;
  private final float[] ones;
  private final double totalPenalty;

  private final float[] commented;
  private final float[] commenter;
  private final float[] polarity;
  private double[] commenterGram;
  private double[] mean;

  /** The inner product of the tensor and its estimate. */
  private double agreement;

  private final DoubleArrayList objectives = new DoubleArrayList();

  /**
   * Starts each component from one of the users with the most comments for their weight.
   *
   * @param comments for each polarity, the counts from commenter to commented; not all empty
   * @param relevance for each user, from 0 to 1
   */
  public HfCpAls(List<Graph> comments, double[] relevance, double alpha, int rank) {
    users = relevance.length;
    this.rank = rank;
    width = TensorTiles.width(rank);
    byCommented = new TensorTiles(comments, width);
    byCommenter = byCommented.turned();
    int padded = byCommented.count() * ROWS;
    penalties = new float[padded];
    weights = new float[padded];
    pulls = new float[padded];
    ones = new float[padded];
    double[] squares = byCommented.squares();
    double penalty = 0;
    double norm = 0;
    for (int user = 0; user < users; user++) {
      penalties[user] = (float) (alpha * (1 - relevance[user]) * (1 - relevance[user]));
      weights[user] = 1 + penalties[user];
      pulls[user] = penalties[user] / weights[user];
      ones[user] = 1;
      penalty += penalties[user];
      norm += squares[user];
      squares[user] = squares[user] > 0 ? squares[user] / weights[user] : Double.NaN;
    }
    squaredNorm = norm;
    totalPenalty = penalty;
    commented = new float[Math.multiplyExact(padded, width)];
    commenter = new float[commented.length];
    polarity = new float[POLARITIES * width];
    mean = new double[rank];
    start(Sorted.top(squares, users, rank));
    commenterGram = gram(commenter);
  }

  /** Iterates until the objective changes by less than {@code tolerance} of itself. */
  public CpFactors fit(int iterations, double tolerance, Progress progress) {
    double before = Double.POSITIVE_INFINITY;
    for (int iteration = 0; iteration < iterations; iteration++) {
      double objective = iterate(progress);
      progress.update((iteration + 1.0) / iterations);
      if (Math.abs(before - objective) < tolerance * objective) {
        break;
      }
      before = objective;
    }
    double estimate = dot(gram(commented), times(commenterGram, polarityGram()));
    double error = Math.sqrt(Math.max(0, squaredNorm - 2 * agreement + estimate));
    return CpFactors.of(
        columns(commented, users),
        columns(commenter, users),
        columns(polarity, POLARITIES),
        Doubles.of(objectives.toDoubleArray()),
        new CpFactors.Residual(
            1 - error / Math.sqrt(squaredNorm), error / (Math.sqrt(POLARITIES) * users)));
  }

  /** Updates each factor once, and returns the objective. */
  public double iterate(Progress progress) {
    double[] penalised = updateCommented(progress);
    double[] products = updateCommenter(times(penalised, polarityGram()), progress);
    double[] gram = times(penalised, commenterGram);
    agreement = 0;
    for (int k = 0; k < POLARITIES; k++) {
      for (int r = 0; r < rank; r++) {
        if (gram[r * rank + r] > NEGLIGIBLE) {
          double rest = products[k * width + r];
          for (int s = 0; s < rank; s++) {
            rest -= s == r ? 0 : polarity[k * width + s] * gram[r * rank + s];
          }
          polarity[k * width + r] = (float) Math.max(0, rest / gram[r * rank + r]);
        }
        agreement += products[k * width + r] * polarity[k * width + r];
      }
    }
    double objective = Math.max(0, (squaredNorm - 2 * agreement + dot(gram, polarityGram())) / 2);
    objectives.add(objective);
    return objective;
  }

  /** Returns Aᵀ(I + αL)A. */
  private double[] updateCommented(Progress progress) {
    double[] gram = times(commenterGram, polarityGram());
    double[] centre = new double[rank];
    Arrays.setAll(centre, r -> Vectors.dot(mean, 0, gram, r * rank, rank));
    Totals totals =
        overTiles(
            progress,
            (tile, task) -> {
              task.load(byCommented, tile, commenter, commented);
              task.block.pullTowards(centre, pulls, tile);
              task.block.update(gram);
              task.block.write(commented, tile);
              task.block.addGram(weights, tile, task.totals.gram);
              task.block.addSums(penalties, tile, task.totals.sums);
            });
    mean = new double[rank];
    Arrays.setAll(mean, r -> totalPenalty > 0 ? totals.sums[r] / totalPenalty : 0);
    Arrays.setAll(
        totals.gram, at -> totals.gram[at] - totalPenalty * mean[at / rank] * mean[at % rank]);
    return totals.gram;
  }

  /** Returns the products N that the polarity factor needs, which come from the same sums. */
  private double[] updateCommenter(double[] gram, Progress progress) {
    Totals totals =
        overTiles(
            progress,
            (tile, task) -> {
              task.load(byCommenter, tile, commented, commenter);
              task.block.update(gram);
              task.block.write(commenter, tile);
              task.block.addGram(ones, tile, task.totals.gram);
              byCommenter.addProducts(tile, task.sums, commenter, task.totals.sums);
            });
    commenterGram = totals.gram;
    return totals.sums;
  }

  private double[] gram(float[] factor) {
    return overTiles(
            Progress.NONE,
            (tile, task) -> {
              task.block.read(factor, tile);
              task.block.addGram(ones, tile, task.totals.gram);
            })
        .gram;
  }

  /** Adds up in the order of the tasks, so the thread count changes nothing. */
  private Totals overTiles(Progress progress, Step step) {
    int tiles = byCommented.count();
    List<Totals> parts =
        Parallel.map(
            Math.ceilDiv(tiles, TILES_A_TASK),
            t -> {
              Task task = new Task();
              for (int tile = t * TILES_A_TASK;
                  tile < Math.min(tiles, (t + 1) * TILES_A_TASK);
                  tile++) {
                progress.checkCancelled();
                step.run(tile, task);
              }
              return task.totals;
            });
    Totals all = new Totals();
    for (Totals part : parts) {
      Vectors.addScaled(1, part.gram, 0, all.gram, 0, all.gram.length);
      Vectors.addScaled(1, part.sums, 0, all.sums, 0, all.sums.length);
    }
    Arrays.setAll(all.gram, at -> all.gram[Math.max(at, at % rank * rank + at / rank)]);
    return all;
  }

  /** Components beyond the commented users start from one polarity of a user each. */
  private void start(int[] heaviest) {
    for (int r = 0; r < rank; r++) {
      int component = r;
      int chosen = heaviest[r % heaviest.length];
      int round = r / heaviest.length;
      byCommented.forEach(
          chosen / ROWS,
          (user, k, other, count) -> {
            if (user == chosen && (round == 0 || (round - 1) % POLARITIES == k)) {
              polarity[k * width + component] += count;
              commenter[other * width + component] += count;
            }
          });
    }
    toUnitLength(commenter);
    toUnitLength(polarity);
  }

  private void toUnitLength(float[] factor) {
    double[] squares = new double[width];
    for (int at = 0; at < factor.length; at++) {
      if (factor[at] != 0) {
        squares[at % width] += (double) factor[at] * factor[at];
      }
    }
    for (int at = 0; at < factor.length; at++) {
      if (factor[at] != 0) {
        factor[at] /= (float) Math.sqrt(squares[at % width]);
      }
    }
  }

  private double[] polarityGram() {
    double[] gram = new double[rank * rank];
    for (int at = 0; at < gram.length; at++) {
      for (int k = 0; k < POLARITIES; k++) {
        gram[at] += (double) polarity[k * width + at / rank] * polarity[k * width + at % rank];
      }
    }
    return gram;
  }

  private double[][] columns(float[] factor, int rows) {
    double[][] columns = new double[rank][rows];
    for (int row = 0; row < rows; row++) {
      for (int r = 0; r < rank; r++) {
        columns[r][row] = factor[row * width + r];
      }
    }
    return columns;
  }

  private static double[] times(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(at -> a[at] * b[at]).toArray();
  }

  private static double dot(double[] a, double[] b) {
    return Vectors.dot(a, 0, b, 0, a.length);
  }

  private interface Step {
    void run(int tile, Task task);
  }

  private final class Totals {
    final double[] gram = new double[rank * rank];
    final double[] sums = new double[POLARITIES * width];
  }

  /** The scratch space of one run of tiles. */
  private final class Task {
    final FactorBlock block = new FactorBlock(rank);
    final float[] sums = new float[ROWS * POLARITIES * width];
    final float[] products = new float[ROWS * width];
    final Totals totals = new Totals();

    void load(TensorTiles tiles, int tile, float[] other, float[] own) {
      tiles.multiply(tile, other, sums);
      tiles.weigh(sums, polarity, products);
      block.aim(products);
      block.read(own, tile);
    }
  }
}
