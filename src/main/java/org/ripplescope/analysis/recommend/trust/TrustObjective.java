package org.ripplescope.analysis.recommend.trust;

import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Ints;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * J = ‖R − x∘y‖² + α‖W − UUᵀ‖² + β‖B − VVᵀ‖² + γ‖S − F‖² + λ(‖S‖² + ‖U‖² + ‖V‖²), where x = SG and
 * y = UVᵀ. The first term varies only where a tie sends the post, and W = PPᵀ and B = LQᵀ stay in
 * their factors, so no square matrix is formed.
 */
final class TrustObjective {
  /** Each part of the users adds to its own copy of V's gradient, whatever the thread count. */
  private static final int PARTS = 4;

  private final Feed feed;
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

  TrustObjective(Feed feed, DenseMatrix mixes, Settings settings) {
    this.feed = feed;
    this.settings = settings;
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
    List<DenseMatrix> parts =
        Stream.generate(() -> new DenseMatrix(at.posts().rows(), at.posts().columns()))
            .limit(PARTS)
            .toList();
    List<Double> terms =
        Parallel.map(
            PARTS + 1,
            part ->
                part == 0
                    ? match(left, right, at.posts(), settings.beta, slope.posts(), progress)
                    : residuals(at, slope, part - 1, parts.get(part - 1), progress));
    double value = constant + terms.stream().mapToDouble(Double::doubleValue).sum();
    value += match(interests, interests, at.users(), settings.alpha, slope.users(), progress);
    for (DenseMatrix part : parts) {
      Vectors.addScaled(1, part.values(), 0, slope.posts().values(), 0, part.values().length);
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

  /** ‖R − x∘y‖² − ‖R‖² over one part of the users. */
  private double residuals(
      TrustParameters at,
      TrustParameters slope,
      int part,
      DenseMatrix postSlope,
      Progress progress) {
    SparseMatrix ties = feed.facts().ties();
    SparseMatrix sent = feed.facts().sent();
    int[] owner = Ints.missing(sent.columns()).toArray();
    int[] adopter = owner.clone();
    int[] reached = new int[sent.columns() + 1];
    float[] cells = new float[sent.columns()];
    float[] pulls = new float[sent.columns()];
    double sum = 0;
    for (int user = part; user < ties.rows(); user += PARTS) {
      progress.checkCancelled();
      int count = 0;
      for (int tie = ties.start(user); tie < ties.end(user); tie++) {
        int sender = ties.column(tie);
        for (int entry = sent.start(sender); entry < sent.end(sender); entry++) {
          int post = sent.column(entry);
          reached[count] = post;
          count += owner[post] == user ? 0 : 1;
          owner[post] = user;
          cells[post] += at.trust()[tie];
        }
      }
      SparseMatrix history = feed.history();
      for (int entry = history.start(user); entry < history.end(user); entry++) {
        adopter[history.column(entry)] = user;
      }
      float[] taste = at.users().row(user);
      for (int i = 0; i < count; i++) {
        int post = reached[i];
        float x = cells[post];
        float y = at.posts().dot(post, taste);
        int adopted = adopter[post] == user ? 1 : 0;
        float error = x * y - adopted;
        sum += error * error - adopted;
        pulls[i] = 2 * error * x;
        cells[post] = 2 * error * y;
        Vectors.addScaled(pulls[i], taste, 0, postSlope.values(), postSlope.at(post), taste.length);
      }
      at.posts().addRows(reached, pulls, 0, count, slope.users().values(), slope.users().at(user));
      for (int tie = ties.start(user); tie < ties.end(user); tie++) {
        int sender = ties.column(tie);
        for (int entry = sent.start(sender); entry < sent.end(sender); entry++) {
          slope.trust()[tie] += cells[sent.column(entry)];
        }
      }
      for (int i = 0; i < count; i++) {
        cells[reached[i]] = 0;
      }
    }
    return sum;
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
