package org.ripplescope.study;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Message;

/** Models learn from users whom they meet again. One cascade, however large, has none. */
public final class Recurrence {
  /** With fewer, a held-out check has next to no cases. */
  public static final int LEAST = 20;

  private Recurrence() {}

  /** Says so where few users take part in more than one post. */
  public static Optional<Message> weakness(Dataset data) {
    int[] firstPost = Ints.missing(data.users().size()).toArray();
    BitSet again = new BitSet();
    meet(data.posts().user(), post -> post, firstPost, again);
    meet(data.interactions().user(), data.interactions().post()::get, firstPost, again);
    return again.cardinality() >= LEAST
        ? Optional.empty()
        : Optional.of(Message.of("analysis.weak.once", again.cardinality()));
  }

  private static void meet(Ints users, IntUnaryOperator post, int[] firstPost, BitSet again) {
    for (int row = 0; row < users.size(); row++) {
      int user = users.get(row);
      if (user != Ints.MISSING && firstPost[user] == Ints.MISSING) {
        firstPost[user] = post.applyAsInt(row);
      } else if (user != Ints.MISSING && firstPost[user] != post.applyAsInt(row)) {
        again.set(user);
      }
    }
  }
}
