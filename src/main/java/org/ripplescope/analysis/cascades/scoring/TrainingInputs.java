package org.ripplescope.analysis.cascades.scoring;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.evaluation.Partition;

/**
 * A dataset of chosen cascades and nothing of the others. Users are numbered afresh, so not even
 * their number or order tells a model about the test rows.
 */
final class TrainingInputs {
  private final Dataset source;
  private final int[] newUser;
  private final IntArrayList oldUser = new IntArrayList();

  private TrainingInputs(Dataset source) {
    this.source = source;
    newUser = Ints.missing(source.users().size()).toArray();
  }

  /** The cascades that train or validate, and the follows, as they stood before the cut. */
  static Inputs of(Inputs inputs, Cascades all, Partition partition) {
    int[] visible = partition.visible();
    Cascades kept = all.select(visible).before(partition.cut());
    int[] validation =
        Arrays.stream(partition.valid()).map(c -> Arrays.binarySearch(visible, c)).toArray();
    Dataset dataset = new TrainingInputs(inputs.dataset()).build(kept, partition.cut());
    return new Inputs(List.of(dataset), inputs.references(), Ints.of(validation));
  }

  private Dataset build(Cascades cascades, double cut) {
    Ints.Builder user = new Ints.Builder();
    Ints.Builder post = new Ints.Builder();
    Ints.Builder parent = new Ints.Builder();
    Doubles.Builder time = new Doubles.Builder();
    Texts.Builder order = new Texts.Builder();
    for (int c = 0; c < cascades.count(); c++) {
      int root = cascades.start(c);
      renumber(cascades.user(root));
      for (int event = root + 1; event < cascades.end(c); event++) {
        int position = cascades.parent(event);
        user.add(renumber(cascades.user(event)));
        post.add(c);
        parent.add(position == Ints.MISSING ? position : renumber(cascades.user(root + position)));
        time.add(cascades.time(event));
        order.add(Integer.toString(event - root));
      }
    }
    Interactions reposts =
        Interactions.reposts(user.build(), post.build(), parent.build(), time.build())
            .withExtras(new Extras(Map.of(Cascades.POSITION, order.build())));
    Follows follows = followsBefore(cut);
    Users users = source.users().select(oldUser.toIntArray());
    return new Dataset(users, posts(cascades), reposts, follows, Tokens.NONE, source.clock());
  }

  private Posts posts(Cascades cascades) {
    Posts all = source.posts();
    int count = cascades.count();
    int[] rows = IntStream.range(0, count).map(cascades::post).toArray();
    return new Posts(
        count,
        all.id().select(rows),
        Ints.generate(count, c -> newUser[cascades.user(cascades.start(c))]),
        Doubles.generate(count, c -> cascades.time(cascades.start(c))),
        all.text().select(rows),
        Cascades.sentiments(source).select(rows),
        all.location().select(rows),
        Ints.missing(count),
        all.extras().select(rows));
  }

  private Follows followsBefore(double cut) {
    Follows all = source.follows();
    BitSet late = all.madeFrom(cut);
    Ints.Builder follower = new Ints.Builder();
    Ints.Builder followee = new Ints.Builder();
    for (int row = late.nextClearBit(0); row < all.size(); row = late.nextClearBit(row + 1)) {
      follower.add(renumber(all.follower().get(row)));
      followee.add(renumber(all.followee().get(row)));
    }
    return Follows.of(follower.build(), followee.build());
  }

  private int renumber(int user) {
    if (newUser[user] == Ints.MISSING) {
      newUser[user] = oldUser.size();
      oldUser.add(user);
    }
    return newUser[user];
  }
}
