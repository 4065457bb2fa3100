package org.ripplescope.analysis.recommend.trust;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.math.Buckets;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Products;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * The sum of (s u·v)² over the followers u and the posts v of each busy sender, where s is the
 * follower's trust. It is Σ s² uᵀ(Σ vvᵀ)u, so it costs followers plus posts, not their product.
 */
final class Audiences {
  /** One cell on its own takes as long as so many rows of a square matrix of factors. */
  private static final int ROWS_PER_CELL = 8;

  /** The rows that are multiplied together. */
  private static final int CHUNK = 128;

  private final SparseMatrix sent;
  private final Buckets tiesBySender;
  private final int[] followers;
  private final boolean[] busy;
  private final int[] senders;

  Audiences(SparseMatrix ties, SparseMatrix sent, int factors) {
    this.sent = sent;
    tiesBySender = new Buckets(ties.columns(), ties.entries(), ties::column, tie -> tie);
    followers = new int[ties.entries()];
    busy = new boolean[ties.columns()];
    for (int user = 0; user < ties.rows(); user++) {
      Arrays.fill(followers, ties.start(user), ties.end(user), user);
      double audience = tiesBySender.size(user);
      busy[user] =
          ROWS_PER_CELL * audience * sent.length(user) > factors * (audience + sent.length(user));
    }
    senders = IntStream.range(0, busy.length).filter(this::covers).toArray();
  }

  boolean covers(int sender) {
    return busy[sender];
  }

  /** Returns the sum, and adds its gradients in the trust and in the users. */
  double addUserSide(TrustParameters at, TrustParameters slope, Progress progress) {
    Chunk chunk = new Chunk(at.users().columns());
    double sum = 0;
    for (int sender : senders) {
      progress.checkCancelled();
      Arrays.fill(chunk.square.values(), 0);
      for (int from = sent.start(sender); from < sent.end(sender); from += CHUNK) {
        takePosts(sender, from, at, chunk);
        chunk.addSquares();
      }
      for (int from = tiesBySender.from(sender); from < tiesBySender.to(sender); from += CHUNK) {
        takeFollowers(sender, from, at, chunk);
        DenseMatrix images = chunk.addImages(slope.users());
        for (int i = 0; i < chunk.size; i++) {
          int tie = tiesBySender.get(from + i);
          int row = at.users().at(followers[tie]);
          float squares =
              Vectors.dot(images.values(), images.at(i), at.users().values(), row, images.stride());
          // The images are of the rows times the trust.
          sum += at.trust()[tie] * squares;
          slope.trust()[tie] += 2 * squares;
        }
      }
    }
    return sum;
  }

  /** Adds the sum's gradient in the posts. */
  void addPostSide(TrustParameters at, DenseMatrix slope, Progress progress) {
    Chunk chunk = new Chunk(slope.columns());
    for (int sender : senders) {
      progress.checkCancelled();
      Arrays.fill(chunk.square.values(), 0);
      for (int from = tiesBySender.from(sender); from < tiesBySender.to(sender); from += CHUNK) {
        takeFollowers(sender, from, at, chunk);
        chunk.addSquares();
      }
      for (int from = sent.start(sender); from < sent.end(sender); from += CHUNK) {
        takePosts(sender, from, at, chunk);
        chunk.addImages(slope);
      }
    }
  }

  private void takePosts(int sender, int from, TrustParameters at, Chunk chunk) {
    chunk.size = 0;
    for (int entry = from; entry < Math.min(from + CHUNK, sent.end(sender)); entry++) {
      chunk.take(at.posts(), sent.column(entry), 1);
    }
  }

  private void takeFollowers(int sender, int from, TrustParameters at, Chunk chunk) {
    chunk.size = 0;
    for (int i = from; i < Math.min(from + CHUNK, tiesBySender.to(sender)); i++) {
      int tie = tiesBySender.get(i);
      chunk.take(at.users(), followers[tie], at.trust()[tie]);
    }
  }

  /** Some weighted rows of factors side by side, and the other side's sum of squares. */
  private static final class Chunk {
    final DenseMatrix square;
    private final DenseMatrix rows;
    private final DenseMatrix images;
    private final int[] origins = new int[CHUNK];
    private final float[] weights = new float[CHUNK];
    int size;

    Chunk(int factors) {
      square = new DenseMatrix(factors, factors);
      rows = new DenseMatrix(CHUNK, factors);
      images = new DenseMatrix(CHUNK, factors);
    }

    void take(DenseMatrix factors, int row, float weight) {
      System.arraycopy(
          factors.values(), factors.at(row), rows.values(), rows.at(size), rows.stride());
      if (weight != 1) {
        Vectors.scale(weight, rows.values(), rows.at(size), rows.stride());
      }
      origins[size] = row;
      weights[size++] = weight;
    }

    void addSquares() {
      Products.addTransposed(filled(rows), filled(rows), square);
    }

    /** The rows times the square. Twice that, weighted once more, is each one's gradient. */
    DenseMatrix addImages(DenseMatrix slope) {
      Arrays.fill(images.values(), 0, images.at(size), 0);
      Products.add(filled(rows), square, filled(images));
      for (int i = 0; i < size; i++) {
        Vectors.addScaled(
            2 * weights[i],
            images.values(),
            images.at(i),
            slope.values(),
            slope.at(origins[i]),
            slope.stride());
      }
      return images;
    }

    private DenseMatrix filled(DenseMatrix matrix) {
      return new DenseMatrix(size, matrix.columns(), matrix.stride(), matrix.values());
    }
  }
}
