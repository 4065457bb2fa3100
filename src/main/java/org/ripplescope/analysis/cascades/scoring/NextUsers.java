package org.ripplescope.analysis.cascades.scoring;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.SparseScores;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.Sorted;

/** A model's answer to who is next. Members, and users who may not be asked about, have NaN. */
sealed interface NextUsers {
  double of(int user);

  default double[] of(int[] users) {
    return Arrays.stream(users).mapToDouble(this::of).toArray();
  }

  /** Where this score stands among those of all users. */
  Rank among(double score);

  record Dense(double[] scores) implements NextUsers {
    @Override
    public double of(int user) {
      return scores[user];
    }

    @Override
    public Rank among(double score) {
      return Rank.among(scores, scores.length, score);
    }
  }

  /**
   * Takes the users' standing from their usual scores, and corrects it for those who are listed.
   *
   * @param usual the {@link #ascending} scores
   */
  record Sparse(SparseScores sparse, double[] usual, BitSet barred) implements NextUsers {
    static double[] ascending(SparseScores sparse, int users, BitSet barred) {
      return IntStream.range(0, users)
          .filter(user -> !barred.get(user))
          .mapToDouble(sparse.usual())
          .sorted()
          .toArray();
    }

    @Override
    public double of(int user) {
      int place = IntArrayList.wrap(sparse.users()).indexOf(user);
      return place < 0 || barred.get(user) ? unlisted(user) : sparse.scores()[place];
    }

    @Override
    public double[] of(int[] users) {
      Int2DoubleOpenHashMap listed = new Int2DoubleOpenHashMap(sparse.users(), sparse.scores());
      return Arrays.stream(users)
          .mapToDouble(u -> barred.get(u) ? Double.NaN : listed.getOrDefault(u, unlisted(u)))
          .toArray();
    }

    private double unlisted(int user) {
      return barred.get(user) ? Double.NaN : sparse.factor() * sparse.usual().applyAsDouble(user);
    }

    @Override
    public Rank among(double score) {
      double factor = sparse.factor();
      int below = Sorted.count(0, usual.length, i -> factor * usual[i] < score);
      int tied = Sorted.count(below, usual.length, i -> factor * usual[i] == score);
      int[] users = sparse.users();
      double[] counted = new double[users.length];
      double[] own = new double[users.length];
      for (int i = 0; i < users.length; i++) {
        counted[i] = unlisted(users[i]);
        own[i] = Double.isNaN(counted[i]) ? Double.NaN : sparse.scores()[i];
      }
      Rank wrong = Rank.among(counted, counted.length, score);
      Rank right = Rank.among(own, own.length, score);
      return new Rank(
          usual.length - below - tied - wrong.above() + right.above(),
          tied - wrong.tied() + right.tied(),
          usual.length - wrong.rivals() + right.rivals());
    }
  }
}
