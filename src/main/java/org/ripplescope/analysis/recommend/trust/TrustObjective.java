package org.ripplescope.analysis.recommend.trust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * J = ‖R − x∘y‖² + α‖W − UUᵀ‖² + β‖B − VVᵀ‖² + γ‖S − F‖² + λ(‖S‖² + ‖U‖² + ‖V‖²), where x = SG and
 * y = UVᵀ. The first term varies only where a tie sends the post, and W = PPᵀ and B = LQᵀ stay in
 * their factors, so no square matrix is formed. It is taken in two parts, {@link Audiences} and
 * {@link TrustCells}. One evaluation may be under way at a time.
 */
final class TrustObjective {
  /** Each part of the users adds to its own copy of V's gradient, whatever the thread count. */
  private static final int PARTS = 4;

  /**
   * The numbers of cells that are kept for each tie and each sent post; the rest are listed anew.
   */
  static final int KEPT = 24;

  /** What a user's list of cells takes even if it is empty, in numbers. */
  private static final int OVERHEAD = 20;

  private final Feed feed;
  private final Audiences audiences;
  private final List<Part> parts;
  private final Settings settings;
  private final float[] familiarity;
  private final DenseMatrix interests;
  private final DenseMatrix left;
  private final DenseMatrix right;
  private final double constant;

  /**
   * The weights of the terms.
   *
   * @param content a, the share of topics in intimacy; the rest is popularity
   */
  record Settings(double alpha, double beta, double gamma, double lambda, double content) {}

  TrustObjective(Feed feed, DenseMatrix mixes, int factors, Settings settings) {
    this.feed = feed;
    this.settings = settings;
    audiences = new Audiences(feed.facts().ties(), feed.facts().sent(), factors);
    parts = IntStream.range(0, PARTS).mapToObj(first -> new Part(first, factors)).toList();
    familiarity = feed.facts().ties().map((u, v, _) -> feed.familiarity(u, v)).values();
    interests = feed.interests(mixes);
    DenseMatrix unit = mixes.unitRows();
    int topics = mixes.columns();
    left = new DenseMatrix(unit.rows(), topics + 1);
    right = new DenseMatrix(unit.rows(), topics + 1);
    for (int post = 0; post < unit.rows(); post++) {
      for (int topic = 0; topic < topics; topic++) {
        left.set(post, topic, settings.content * unit.get(post, topic));
        right.set(post, topic, unit.get(post, topic));
      }
      left.set(post, topics, 1 - settings.content);
      right.set(post, topics, feed.facts().standing()[post]);
    }
    DenseMatrix gram = interests.transposeTimes(interests);
    constant =
        feed.history().entries()
            + settings.alpha * inner(gram, gram)
            + settings.beta * inner(left.transposeTimes(left), right.transposeTimes(right));
  }

  /** F, for each tie. */
  float[] familiarity() {
    return familiarity.clone();
  }

  /** P, whose rows' products are the preference similarities. */
  DenseMatrix interests() {
    return interests;
  }

  /** Returns J, and adds its gradient to {@code slope}. */
  double evaluate(TrustParameters at, TrustParameters slope, Progress progress) {
    double value = constant;
    value +=
        Parallel.both(
            () ->
                audiences.addUserSide(at, slope, progress)
                    + match(
                        interests, interests, at.users(), settings.alpha, slope.users(), progress),
            () -> {
              audiences.addPostSide(at, slope.posts(), progress);
              return match(left, right, at.posts(), settings.beta, slope.posts(), progress);
            },
            Double::sum);
    for (double sum : Parallel.map(PARTS, part -> parts.get(part).evaluate(at, slope, progress))) {
      value += sum;
    }
    for (Part part : parts) {
      float[] own = part.postSlope.values();
      Vectors.addScaled(1, own, 0, slope.posts().values(), 0, own.length);
    }
    for (int tie = 0; tie < familiarity.length; tie++) {
      double gap = at.trust()[tie] - familiarity[tie];
      value += settings.gamma * gap * gap;
      slope.trust()[tie] += (float) (2 * settings.gamma * gap);
    }
    for (int i = 0; i < at.arrays().size(); i++) {
      float[] array = at.arrays().get(i);
      value += settings.lambda * Vectors.dot(array, 0, array, 0, array.length);
      Vectors.addScaled(
          (float) (2 * settings.lambda), array, 0, slope.arrays().get(i), 0, array.length);
    }
    return value;
  }

  /** The cells of every so many users. */
  private final class Part {
    private final DenseMatrix postSlope;
    private final TrustCells.Lister lister = new TrustCells.Lister(feed, audiences);
    private final List<TrustCells> kept = new ArrayList<>();
    private long room =
        KEPT * ((long) feed.facts().ties().entries() + feed.facts().sent().entries()) / PARTS;

    /** The first user whose cells are not kept. */
    private int rest;

    Part(int first, int factors) {
      rest = first;
      postSlope = new DenseMatrix(feed.posts().size(), factors);
    }

    double evaluate(TrustParameters at, TrustParameters slope, Progress progress) {
      Arrays.fill(postSlope.values(), 0);
      double sum = 0;
      for (TrustCells cells : kept) {
        sum += progress.after(cells).evaluate(at, slope, postSlope);
      }
      for (int user = rest; user < feed.users(); user += PARTS) {
        TrustCells cells = progress.after(lister.of(user));
        sum += cells.evaluate(at, slope, postSlope);
        if (room > 0) {
          room -= OVERHEAD + cells.size();
          kept.add(cells);
          rest = user + PARTS;
        }
      }
      return sum;
    }
  }

  /** weight × (‖LQᵀ − XXᵀ‖² − ‖LQᵀ‖²), with its gradient in X. */
  private static double match(
      DenseMatrix l,
      DenseMatrix q,
      DenseMatrix x,
      double weight,
      DenseMatrix slope,
      Progress progress) {
    DenseMatrix gram = x.transposeTimes(x);
    DenseMatrix lx = progress.after(l.transposeTimes(x));
    DenseMatrix qx = progress.after(q.transposeTimes(x));
    slope.addProduct(4 * weight, x, gram);
    slope.addProduct(-2 * weight, l, qx);
    progress.checkCancelled();
    slope.addProduct(-2 * weight, q, lx);
    return weight * (inner(gram, gram) - 2 * inner(lx, qx));
  }

  private static double inner(DenseMatrix a, DenseMatrix b) {
    return Vectors.dot(a.values(), 0, b.values(), 0, a.values().length);
  }
}
