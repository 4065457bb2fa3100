package org.ripplescope.analysis.recommend.feed;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.math.Bits;
import org.ripplescope.math.SparseMatrix;

/**
 * Takes adoptions and follows out of a dataset, with everything else that would give them away.
 * Tests and the blend's own validation both go through here. Users and posts keep their rows, as
 * they are the ones to be served and offered.
 *
 * @param pairs the adoptions to hide
 * @param follows the rows of follows to hide
 * @param cut the time from which every interaction is hidden too; infinite for none
 */
public record RowHiding(
    Dataset data, Adoptions adoptions, BitSet pairs, BitSet follows, double cut) {

  /** Hides all that happens from {@code cut} on. An adoption without a time may be late. */
  public static RowHiding from(Dataset data, Adoptions adoptions, double cut) {
    BitSet late = Bits.where(adoptions.size(), pair -> !(adoptions.time(pair) < cut));
    return new RowHiding(data, adoptions, late, Friendships.madeFrom(data, cut), cut);
  }

  /** The interactions that stay, in their order. */
  public int[] visibleRows() {
    Doubles time = data.interactions().time();
    return IntStream.range(0, time.size())
        .filter(row -> adoptions.pairOf(row) == Ints.MISSING || !pairs.get(adoptions.pairOf(row)))
        .filter(row -> !byTime() || time.get(row) < cut)
        .toArray();
  }

  public Dataset apply() {
    // A cut in time hides by the time alone.
    SparseMatrix hidden = matrix(pair -> !byTime() && pairs.get(pair));
    return new Dataset(
        data.users(),
        data.posts(),
        interactions(hidden),
        keptFollows(),
        tags(hidden),
        data.clock());
  }

  public boolean byTime() {
    return cut < Double.POSITIVE_INFINITY;
  }

  private SparseMatrix matrix(IntPredicate chosen) {
    SparseMatrix.Builder cells = new SparseMatrix.Builder(data.users().size(), data.posts().size());
    IntStream.range(0, adoptions.size())
        .filter(chosen)
        .forEach(pair -> cells.add(adoptions.user(pair), adoptions.post(pair), 1));
    return cells.build();
  }

  /** A repost names its parent, which tells that the parent has adopted the post. */
  private Interactions interactions(SparseMatrix hidden) {
    Interactions all = data.interactions();
    int[] rows = visibleRows();
    Ints post = all.post().select(rows);
    Ints parent = all.parentUser().select(rows);
    IntPredicate telling =
        i -> !byTime() && parent.has(i) && post.has(i) && hidden.has(parent.get(i), post.get(i));
    Ints named = Ints.generate(rows.length, i -> telling.test(i) ? Ints.MISSING : parent.get(i));
    return Interactions.reposts(all.user().select(rows), post, named, all.time().select(rows))
        .saying(all.kind().select(rows), Texts.missing(rows.length));
  }

  private Follows keptFollows() {
    Follows all = data.follows();
    int[] rows = IntStream.range(0, all.size()).filter(row -> !follows.get(row)).toArray();
    int[] times =
        IntStream.range(0, all.time().size())
            .filter(i -> !follows.get(all.timePair().get(i)) && all.time().get(i) < cut)
            .toArray();
    return new Follows(
        all.follower().select(rows),
        all.followee().select(rows),
        all.weight().select(rows),
        Extras.NONE,
        Ints.generate(times.length, i -> Arrays.binarySearch(rows, all.timePair().get(times[i]))),
        all.time().select(times));
  }

  /**
   * A user's tag on a post gives their adoption away. Tags have no time, so before a cut only those
   * of the author and of the adopters so far can be trusted.
   */
  private Tokens tags(SparseMatrix hidden) {
    Tokens all = data.tokens();
    SparseMatrix visible = matrix(pair -> byTime() && all.size() > 0 && !pairs.get(pair));
    IntPredicate safe =
        row -> {
          int user = all.user().get(row);
          int post = all.post().get(row);
          return user == Ints.MISSING
              || post == Ints.MISSING
              || user == data.posts().user().get(post)
              || (byTime() ? visible.has(user, post) : !hidden.has(user, post));
        };
    int[] rows = IntStream.range(0, all.size()).filter(safe).toArray();
    return new Tokens(
        all.vocabulary(),
        all.token().select(rows),
        all.user().select(rows),
        all.post().select(rows),
        all.value().select(rows),
        Extras.NONE);
  }
}
