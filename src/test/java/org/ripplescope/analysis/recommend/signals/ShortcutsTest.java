package org.ripplescope.analysis.recommend.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.math.Ridge;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/** The ways round a crowd give what the long way gives. */
class ShortcutsTest {
  private static final int USERS = 60;
  private static final int POSTS = 8;

  /** Everybody but user 0 has post 0; most have one more, and a few have several. */
  private static SparseMatrix history() {
    SparseMatrix.Builder history = new SparseMatrix.Builder(USERS, POSTS);
    for (int user = 1; user < USERS; user++) {
      history.add(user, 0, 1);
      for (int post = 1; post < POSTS; post++) {
        if (user % 10 == post || (user % 13 == 0 && (user + post) % 3 == 0)) {
          history.add(user, post, 1);
        }
      }
    }
    return history.build();
  }

  private static float[] dense(SparseVector sparse) {
    float[] dense = new float[USERS];
    IntStream.range(0, sparse.size()).forEach(i -> dense[sparse.indices()[i]] = sparse.values()[i]);
    return dense;
  }

  @Test
  void aRegressionOnTwinsTakesTheSameSteps() {
    SparseMatrix all = history();
    HistoryGroups twins = new HistoryGroups(all);
    SparseMatrix merged = twins.merge(all);
    List<SparseVector> target = List.of(all.row(13));
    SparseVector plain = new Ridge(all, 2, 2).solve(target, Progress.NONE).getFirst();
    SparseVector byGroup =
        new Ridge(merged, twins::size, 2, 2).solve(target, Progress.NONE).getFirst();

    assertThat(merged.rows()).isLessThan(USERS / 4);
    assertThat(dense(twins.divide(byGroup.map((group, weight) -> weight * merged.get(group, 0)))))
        .containsExactly(dense(plain), within(1e-5f));
  }

  @Test
  void aLongRowStillCountsForThoseWhoShareAnother() {
    SparseMatrix all = history();
    RowSum tally = new RowSum(USERS);
    tally.set(all.row(3), all.transpose(), 12);
    SparseVector shared = tally.vector();

    assertThat(shared.indices()).contains(1, 12, 53).doesNotContain(14, 54);
    for (int i = 0; i < shared.size(); i++) {
      assertThat((double) shared.values()[i]).isEqualTo(all.dot(3, all, shared.indices()[i]));
    }
  }
}
