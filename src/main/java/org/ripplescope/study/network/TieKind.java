package org.ripplescope.study.network;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;

/** What makes a tie: it runs from follower to followee, or from who acts to whom they answer. */
public enum TieKind {
  FOLLOWS(null),
  REPOSTS(Kind.REPOST),
  COMMENTS(Kind.COMMENT),
  LIKES(Kind.LIKE);

  private final @Nullable Kind act;

  TieKind(@Nullable Kind act) {
    this.act = act;
  }

  /** Follows if there are any, and otherwise the kind with the most rows; empty without ties. */
  static Optional<TieKind> usual(Dataset data) {
    return FOLLOWS.rows(data).findAny().isPresent()
        ? Optional.of(FOLLOWS)
        : Stream.of(values())
            .filter(kind -> kind.rows(data).findAny().isPresent())
            .max(Comparator.comparingLong(kind -> kind.rows(data).count()));
  }

  /** The rows of the follows, or of the interactions, that tie two different users. */
  IntStream rows(Dataset data) {
    return IntStream.range(0, act == null ? data.follows().size() : data.interactions().size())
        .filter(
            row ->
                (act == null || Kind.of(data.interactions().kind().get(row)) == act)
                    && source(data, row) != Ints.MISSING
                    && target(data, row) != Ints.MISSING
                    && target(data, row) != source(data, row));
  }

  int source(Dataset data, int row) {
    return (act == null ? data.follows().follower() : data.interactions().user()).get(row);
  }

  int target(Dataset data, int row) {
    return act == null ? data.follows().followee().get(row) : data.receiver(row);
  }

  double weight(Dataset data, int row) {
    if (act != null) {
      return data.interactions().acts(row);
    }
    return data.follows().weight().has(row) ? data.follows().weight().get(row) : 1;
  }

  /** For each row of the table, when it was first seen. */
  Doubles times(Dataset data) {
    Follows follows = data.follows();
    if (act != null || follows.time().size() == 0) {
      return act != null ? data.interactions().time() : Doubles.missing(follows.size());
    }
    double[] first = Doubles.missing(follows.size()).toArray();
    for (int i = 0; i < follows.time().size(); i++) {
      int pair = follows.timePair().get(i);
      first[pair] = Ties.earlier(first[pair], follows.time().get(i));
    }
    return Doubles.of(first);
  }
}
