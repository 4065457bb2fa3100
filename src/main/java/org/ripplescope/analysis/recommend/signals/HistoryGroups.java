package org.ripplescope.analysis.recommend.signals;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import java.util.function.IntUnaryOperator;
import org.ripplescope.data.Ints;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;

/**
 * The users in groups of one history each. Most users of a crawl have reposted a single post, so a
 * sum over the groups is far shorter than one over the users, and has the same value.
 */
final class HistoryGroups {
  /** Groups by users; those without a history are in none. */
  private final SparseMatrix members;

  @SuppressWarnings("UndefinedEquals") // The strategy compares the arrays' contents.
  HistoryGroups(SparseMatrix history) {
    Object2IntMap<int[]> groups = new Object2IntOpenCustomHashMap<>(IntArrays.HASH_STRATEGY);
    int[] ofLonePost = Ints.missing(history.columns()).toArray();
    int[] groupOf = new int[history.rows()];
    int count = 0;
    for (int user = 0; user < history.rows(); user++) {
      if (history.length(user) == 1) {
        int post = history.column(history.start(user));
        ofLonePost[post] = ofLonePost[post] == Ints.MISSING ? count : ofLonePost[post];
        groupOf[user] = ofLonePost[post];
      } else if (history.length(user) > 1) {
        int fresh = count;
        groupOf[user] = groups.computeIfAbsent(history.row(user).indices(), _ -> fresh);
      } else {
        groupOf[user] = Ints.MISSING;
      }
      count = Math.max(count, groupOf[user] + 1);
    }
    SparseMatrix.Builder builder = new SparseMatrix.Builder(count, history.rows());
    for (int user = 0; user < history.rows(); user++) {
      if (groupOf[user] != Ints.MISSING) {
        builder.add(groupOf[user], user, 1);
      }
    }
    members = builder.build();
  }

  int size(int group) {
    return members.length(group);
  }

  /**
   * A matrix in which twins have equal rows, with one row for each group. That row is scaled by the
   * root of the group's size, so the product MᵀN of two merged matrices stays as it was.
   */
  SparseMatrix merge(SparseMatrix byUser) {
    IntUnaryOperator first = group -> members.column(members.start(group));
    int[] starts = new int[members.rows() + 1];
    for (int group = 0; group < members.rows(); group++) {
      starts[group + 1] = starts[group] + byUser.length(first.applyAsInt(group));
    }
    int[] columns = new int[starts[members.rows()]];
    float[] values = new float[columns.length];
    for (int group = 0; group < members.rows(); group++) {
      int entry = byUser.start(first.applyAsInt(group));
      float scale = (float) Math.sqrt(size(group));
      for (int at = starts[group]; at < starts[group + 1]; at++, entry++) {
        columns[at] = byUser.column(entry);
        values[at] = scale * byUser.value(entry);
      }
    }
    return new SparseMatrix(byUser.columns(), starts, columns, values);
  }

  /** Divides the amounts of groups among their users. */
  SparseVector divide(SparseVector byGroup) {
    RowSum tally = new RowSum(members.columns());
    tally.set(byGroup.map((group, amount) -> amount / size(group)), members);
    return tally.vector();
  }
}
