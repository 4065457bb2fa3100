package org.ripplescope.analysis.recommend.signals;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.Tiny;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.Progress;

class BlockTallyTest {
  private static final int USERS = 9;
  private static final int ITEMS = 300;

  /** Small whole numbers make many ties, and sums that are exact in any order. */
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 60, Integer.MAX_VALUE})
  void namesTheItemsThatSortingFinds(int length) {
    Random random = new Random(length);
    String pairs =
        random.ints(25, 0, 80).mapToObj("%02d"::formatted).collect(Collectors.joining(" "));
    Feed feed = Tiny.fit("popularity", Tiny.of(USERS, 10, pairs, "")).feed();
    SparseMatrix.Builder cells = new SparseMatrix.Builder(10, ITEMS);
    SparseMatrix.Builder barred = new SparseMatrix.Builder(USERS, ITEMS);
    for (int n = 0; n < 1500; n++) {
      cells.add(random.nextInt(10), random.nextInt(20, ITEMS - 20), random.nextInt(-2, 4));
      barred.add(random.nextInt(USERS), random.nextInt(ITEMS / 3) * 3, 1);
    }
    SparseMatrix basis = cells.build();
    Catalogue catalogue = new Catalogue(new int[] {0, 200, 200, ITEMS}, barred.build());
    Signal signal = Signal.broad(Cue.WORDS, basis, UserContext::history);
    assertThat(signal.blockwise()).isPresent();
    int[] users = IntStream.range(0, USERS).toArray();
    List<Shortlist> lists =
        new SignalSet(feed, catalogue, List.of(signal))
            .shortlist(users, _ -> length, list -> list, Progress.NONE);
    for (int user : users) {
      float[] sums = new float[ITEMS];
      for (int post : feed.history().row(user).indices()) {
        basis.addRow(post, 1, sums);
      }
      IntStream.Builder expected = IntStream.builder();
      for (int shelf = 0; shelf < catalogue.shelves(); shelf++) {
        List<Integer> open =
            IntStream.range(catalogue.start(shelf), catalogue.end(shelf))
                .filter(item -> !catalogue.barred().has(user, item))
                .boxed()
                .toList();
        open.stream().limit(length).forEach(expected::add);
        open.stream()
            .filter(item -> sums[item] > 0)
            .sorted((a, b) -> Float.compare(sums[b], sums[a]))
            .limit(length)
            .forEach(expected::add);
      }
      Shortlist list = lists.get(user);
      assertThat(list.items()).isEqualTo(expected.build().distinct().sorted().toArray());
      assertThat(IntStream.range(0, list.size()).mapToDouble(i -> list.values()[0][i]).toArray())
          .isEqualTo(Arrays.stream(list.items()).mapToDouble(item -> sums[item]).toArray());
    }
  }
}
