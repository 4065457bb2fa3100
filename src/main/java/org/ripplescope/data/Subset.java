package org.ripplescope.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A choice of rows from a dataset, made consistent and renumbered. Everything is kept until it is
 * dropped.
 *
 * <p>Dropping a post drops its interactions and tokens. Dropping a user drops their interactions,
 * follows and tokens, and their posts unless others still act on them; a dropped parent becomes
 * unknown. A user who loses all their rows goes too.
 */
final class Subset {
  final BitSet droppedUsers = new BitSet();

  /** Users who stay even without a row. */
  final BitSet keptUsers = new BitSet();

  final BitSet droppedPosts = new BitSet();
  final BitSet droppedInteractions = new BitSet();
  final BitSet droppedFollows = new BitSet();
  final BitSet droppedFollowTimes = new BitSet();

  private final Dataset data;

  Subset(Dataset data) {
    this.data = data;
  }

  Dataset build() {
    Posts posts = data.posts();
    Interactions acts = data.interactions();
    Follows follows = data.follows();
    Tokens tokens = data.tokens();
    int[] actRows = rows(acts.size(), this::keepsInteraction);
    BitSet actedOn = marked(acts.post().select(actRows));
    int[] postRows =
        rows(
            posts.size(),
            p -> !droppedPosts.get(p) && (actedOn.get(p) || !names(droppedUsers, posts.user(), p)));
    int[] newPost = positions(postRows, posts.size());
    int[] followRows =
        rows(
            follows.size(),
            f ->
                !droppedFollows.get(f)
                    && !names(droppedUsers, follows.follower(), f)
                    && !names(droppedUsers, follows.followee(), f));
    int[] tokenRows =
        rows(
            tokens.size(),
            t ->
                !names(droppedUsers, tokens.user(), t)
                    && (!tokens.post().has(t) || newPost[tokens.post().get(t)] != Ints.MISSING));

    BitSet authors = marked(posts.user().select(postRows));
    BitSet before =
        marked(
            posts.user(),
            acts.user(),
            acts.parentUser(),
            follows.follower(),
            follows.followee(),
            tokens.user());
    BitSet after =
        marked(
            acts.user().select(actRows),
            acts.parentUser().select(actRows),
            follows.follower().select(followRows),
            follows.followee().select(followRows),
            tokens.user().select(tokenRows));
    Users users = data.users();
    int[] userRows =
        rows(
            users.size(),
            u ->
                authors.get(u)
                    || keptUsers.get(u)
                    || (!droppedUsers.get(u) && (after.get(u) || !before.get(u))));
    int[] newUser = positions(userRows, users.size());

    return new Dataset(
        new Users(
            users.id().select(userRows),
            users.name().select(userRows),
            users.extras().select(userRows)),
        posts(postRows, newUser, newPost),
        interactions(acts.select(actRows), newUser, newPost),
        follows(followRows, newUser),
        tokens(tokenRows, newUser, newPost),
        data.clock());
  }

  private boolean keepsInteraction(int row) {
    Interactions acts = data.interactions();
    return !droppedInteractions.get(row)
        && !names(droppedUsers, acts.user(), row)
        && !(acts.post().has(row)
            ? names(droppedPosts, acts.post(), row)
            : names(droppedUsers, acts.parentUser(), row));
  }

  private Posts posts(int[] rows, int[] newUser, int[] newPost) {
    Posts posts = data.posts();
    return new Posts(
        (int) Arrays.stream(rows).filter(p -> p < posts.recorded()).count(),
        posts.id().select(rows),
        posts.user().select(rows).renumbered(newUser),
        posts.time().select(rows),
        posts.text().select(rows),
        posts.sentiment().select(rows),
        posts.location().select(rows),
        posts.parentPost().select(rows).renumbered(newPost),
        posts.extras().select(rows));
  }

  private static Interactions interactions(Interactions kept, int[] newUser, int[] newPost) {
    return new Interactions(
        kept.id(),
        kept.user().renumbered(newUser),
        kept.post().renumbered(newPost),
        kept.parentUser().renumbered(newUser),
        kept.time(),
        kept.kind(),
        kept.count(),
        kept.text(),
        kept.sentiment(),
        kept.extras());
  }

  private Follows follows(int[] rows, int[] newUser) {
    Follows follows = data.follows();
    Ints pairs = follows.timePair().renumbered(positions(rows, follows.size()));
    int[] times = rows(pairs.size(), t -> pairs.has(t) && !droppedFollowTimes.get(t));
    return new Follows(
        follows.follower().select(rows).renumbered(newUser),
        follows.followee().select(rows).renumbered(newUser),
        follows.weight().select(rows),
        follows.extras().select(rows),
        pairs.select(times),
        follows.time().select(times));
  }

  private Tokens tokens(int[] rows, int[] newUser, int[] newPost) {
    Tokens tokens = data.tokens();
    int[] words = marked(tokens.token().select(rows)).stream().toArray();
    return new Tokens(
        tokens.vocabulary().select(words),
        tokens.token().select(rows).renumbered(positions(words, tokens.vocabulary().size())),
        tokens.user().select(rows).renumbered(newUser),
        tokens.post().select(rows).renumbered(newPost),
        tokens.value().select(rows),
        tokens.extras().select(rows));
  }

  private static boolean names(BitSet set, Ints column, int row) {
    return column.has(row) && set.get(column.get(row));
  }

  private static int[] rows(int size, IntPredicate keep) {
    return IntStream.range(0, size).filter(keep).toArray();
  }

  /** The rows that any of the columns name. */
  static BitSet marked(Ints... columns) {
    BitSet named = new BitSet();
    for (Ints column : columns) {
      column.stream().filter(value -> value != Ints.MISSING).forEach(named::set);
    }
    return named;
  }

  private static int[] positions(int[] rows, int size) {
    int[] positions = Ints.missing(size).toArray();
    for (int i = 0; i < rows.length; i++) {
      positions[rows[i]] = i;
    }
    return positions;
  }
}
