package org.ripplescope.analysis.recommend.baselines;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.signals.PostSignals;
import org.ripplescope.analysis.recommend.signals.Signal;
import org.ripplescope.math.Cholesky;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * EASE (Steck 2019): each post's column of R is regressed on all the others. With P = (RᵀR + λI)⁻¹,
 * a post outside the history scores hRᵀ(RRᵀ + λI)⁻¹R / (λ P_jj). Only that diagonal needs a dense
 * factorisation, and it is taken over the users or the posts, whichever are fewer.
 */
public final class Ease extends RecommendMethod {

  private static final int BLOCK = 16;
  private static final int LONGEST_QUICK_SIDE = 6000;
  private static final Option<Double> PENALTY =
      Option.real("recommend.option.ease.penalty", 100, 1, 1e6);

  public Ease() {
    super("ease", List.of(PENALTY), Set.of(Ingredient.ADOPTIONS));
  }

  /** The factorisation takes time in the cube of the side. */
  @Override
  public boolean slowOn(Sizes sizes) {
    return side(sizes) > LONGEST_QUICK_SIDE;
  }

  private static double side(Sizes sizes) {
    return Math.min(sizes.activeUsers(), sizes.activePosts());
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double adoptions = 16 * sizes.interactions();
    double triangleAndInverse = 1.5 * Float.BYTES * side(sizes) * side(sizes);
    double solvers = 640 * sizes.users() * sizes.threads();
    return adoptions + Math.max(triangleAndInverse, solvers);
  }

  @Override
  protected ModelState learn(Lesson lesson, Progress progress) {
    Feed feed = lesson.feed();
    double penalty = lesson.options().get(PENALTY);
    int posts = feed.posts().end(Catalogue.OLD);
    int[] users =
        IntStream.range(0, feed.users()).filter(u -> feed.history().length(u) > 0).toArray();

    progress.stage(Message.of("recommend.stage.inverting"));
    boolean byPosts = posts <= users.length;
    int[] side = byPosts ? IntStream.range(0, posts).toArray() : users;
    float[][] roots =
        inverseRoots(
            gram(byPosts ? feed.adopters() : feed.history(), side, penalty, progress), progress);
    float[] scales = new float[feed.posts().size()];
    for (int post = 0; post < posts; post++) {
      progress.checkCancelled();
      float[] root = byPosts ? roots[post] : new float[side.length];
      for (int user : byPosts ? new int[0] : feed.adopters().row(post).indices()) {
        Vectors.addScaled(1, roots[Arrays.binarySearch(users, user)], 0, root, 0, root.length);
      }
      double square = Vectors.dot(root, 0, root, 0, root.length);
      scales[post] = (float) (1 / (byPosts ? penalty * square : 1 - square));
    }
    return ModelState.empty(1).with("scales", scales).with("penalty", penalty);
  }

  /** The lower triangle of XXᵀ + λI for the chosen rows of X. */
  private static float[][] gram(
      SparseMatrix matrix, int[] rows, double penalty, Progress progress) {
    SparseMatrix columns = matrix.transpose();
    float[][] lower = new float[rows.length][];
    float[] sums = new float[matrix.rows()];
    for (int i = 0; i < rows.length; i++) {
      progress.checkCancelled();
      Arrays.fill(sums, 0);
      for (int column : matrix.row(rows[i]).indices()) {
        columns.addRow(column, 1, sums);
      }
      lower[i] = new float[i + 1];
      for (int j = 0; j <= i; j++) {
        lower[i][j] = sums[rows[j]];
      }
      lower[i][i] += (float) penalty;
    }
    return lower;
  }

  /** Vectors whose products with each other are the cells of the inverse. */
  private static float[][] inverseRoots(float[][] lower, Progress progress) {
    int size = lower.length;
    Cholesky factor = new Cholesky(lower, progress.slice(0, 0.6));
    float[][] roots = new float[size][size];
    Parallel.forRanges(
        size,
        BLOCK,
        (first, end) -> {
          progress.update(1 - 0.4 * Math.pow(1 - (double) first / size, 3));
          IntStream.range(first, end).forEach(i -> roots[i][i] = 1);
          factor.whiten(Arrays.copyOfRange(roots, first, end));
        });
    return roots;
  }

  @Override
  protected Parts build(Feed feed, ModelState learned, Progress progress) {
    Signal signal =
        PostSignals.autoencoder(feed, learned.number("penalty"), learned.floats("scales"));
    return Counting.collaborative(feed, signal);
  }
}
