package org.ripplescope.analysis.recommend.baselines;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.Cholesky;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Alternating least squares for implicit feedback (Hu, Koren and Volinsky 2008). It minimises Σ c
 * (R − UVᵀ)² + λ(‖U‖² + ‖V‖²), where c is the confidence on adoptions and 1 elsewhere. Each row
 * takes three conjugate-gradient steps from where it was (Takács, Pilászy and Tikk 2011).
 */
public record Als(int factors, double penalty, double confidence, int sweeps) {
  private static final int STEPS = 3;
  private static final int BLOCK = 512;
  private static final double START = 0.01;
  private static final float CONVERGED = 1e-20f;

  /** The factors of the posts. */
  public DenseMatrix fit(Feed feed, long seed, Progress progress) {
    DenseMatrix users = DenseMatrix.random(feed.users(), factors, START, Streams.of(seed, 0));
    DenseMatrix posts =
        DenseMatrix.random(feed.posts().size(), factors, START, Streams.of(seed, 1));
    // Copies, whose values are the solvers' working space.
    SparseMatrix history = feed.history().pattern();
    SparseMatrix adopters = feed.adopters().pattern();
    for (int sweep = 0; sweep < sweeps; sweep++) {
      progress.update((double) sweep / sweeps);
      improve(users, history, posts, progress);
      improve(posts, adopters, users, progress);
    }
    return posts;
  }

  /** VᵀV + λI. */
  DenseMatrix gram(DenseMatrix fixed) {
    DenseMatrix gram = fixed.transposeTimes(fixed);
    for (int i = 0; i < factors; i++) {
      gram.set(i, i, gram.get(i, i) + penalty);
    }
    return gram;
  }

  /** The exact map from the sum of a history's rows to the user's factors. */
  Consumer<float[]> foldIn(DenseMatrix posts, DenseMatrix gram, int[] history) {
    float[][] system = new float[factors][];
    for (int i = 0; i < factors; i++) {
      system[i] = gram.row(i);
      float[] weights = new float[history.length];
      for (int n = 0; n < history.length; n++) {
        weights[n] = (float) (confidence - 1) * posts.get(history[n], i);
      }
      posts.addRows(history, weights, 0, history.length, system[i], 0);
    }
    Cholesky solver = new Cholesky(system, Progress.NONE);
    return sum -> {
      solver.solve(sum);
      Vectors.scale((float) confidence, sum, 0, sum.length);
    };
  }

  private void improve(DenseMatrix free, SparseMatrix links, DenseMatrix fixed, Progress progress) {
    DenseMatrix gram = gram(fixed);
    Parallel.forRanges(
        free.rows(),
        BLOCK,
        (from, to) -> {
          progress.checkCancelled();
          RowSolver solver = new RowSolver(links, fixed, gram, (float) confidence);
          for (int row = from; row < to; row++) {
            solver.improve(row, free);
          }
        });
  }

  /** Conjugate gradients on one row at a time. Belongs to one thread. */
  private static final class RowSolver {
    private final SparseMatrix links;
    private final DenseMatrix fixed;
    private final DenseMatrix gram;
    private final int[] everyFactor;
    private final float confidence;
    private final int width;
    private final float[] residual;
    private final float[] direction;
    private final float[] image;

    RowSolver(SparseMatrix links, DenseMatrix fixed, DenseMatrix gram, float confidence) {
      this.links = links;
      this.fixed = fixed;
      this.gram = gram;
      everyFactor = IntStream.range(0, gram.rows()).toArray();
      this.confidence = confidence;
      width = fixed.stride();
      residual = new float[width];
      direction = new float[width];
      image = new float[width];
    }

    void improve(int row, DenseMatrix free) {
      int at = free.at(row);
      if (links.starts()[row] == links.starts()[row + 1]) {
        Arrays.fill(free.values(), at, at + width, 0);
        return;
      }
      System.arraycopy(free.values(), at, direction, 0, width);
      apply(row, -confidence);
      Arrays.fill(residual, 0);
      Vectors.addScaled(-1, image, 0, residual, 0, width);
      System.arraycopy(residual, 0, direction, 0, width);
      float size = Vectors.dot(residual, 0, residual, 0, width);
      for (int step = 1; size > CONVERGED; step++) {
        apply(row, 0);
        float rate = size / Vectors.dot(direction, 0, image, 0, width);
        Vectors.addScaled(rate, direction, 0, free.values(), at, width);
        if (step == STEPS) {
          return;
        }
        Vectors.addScaled(-rate, image, 0, residual, 0, width);
        float before = size;
        size = Vectors.dot(residual, 0, residual, 0, width);
        Vectors.scale(size / before, direction, 0, width);
        Vectors.addScaled(1, residual, 0, direction, 0, width);
      }
    }

    /** The row's system times the direction, plus {@code shift} times the sum of its links. */
    private void apply(int row, float shift) {
      Arrays.fill(image, 0);
      gram.addRows(everyFactor, direction, 0, everyFactor.length, image, 0);
      int from = links.starts()[row];
      int to = links.starts()[row + 1];
      float[] weights = links.values();
      fixed.dots(links.indices(), from, to, direction, weights);
      for (int entry = from; entry < to; entry++) {
        weights[entry] = (confidence - 1) * weights[entry] + shift;
      }
      fixed.addRows(links.indices(), weights, from, to - from, image, 0);
    }
  }
}
