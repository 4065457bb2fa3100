package org.ripplescope.data;

/**
 * Reposts, comments and likes, in file order. Each has a post, a parent user or both.
 *
 * @param user the row in {@link Users} of who acts
 * @param post the row in {@link Posts} of the original post
 * @param parentUser whom the user reposts or answers; missing means unknown, not the author
 * @param kind the ordinal of a {@link Kind}; missing means a repost
 * @param count how many acts the row stands for; missing means one
 * @param sentiment the ordinal of a {@link Sentiment}
 */
public record Interactions(
    Texts id,
    Ints user,
    Ints post,
    Ints parentUser,
    Doubles time,
    Ints kind,
    Doubles count,
    Texts text,
    Ints sentiment,
    Extras extras) {
  public static final Interactions NONE = reposts(Ints.of(), Ints.of(), Ints.of(), Doubles.of());

  /** Reposts with nothing but these columns. */
  public static Interactions reposts(Ints user, Ints post, Ints parentUser, Doubles time) {
    Texts blank = Texts.missing(user.size());
    Ints none = Ints.missing(user.size());
    Doubles once = Doubles.missing(user.size());
    return new Interactions(
        blank, user, post, parentUser, time, none, once, blank, none, Extras.NONE);
  }

  public Interactions withSentiment(Ints labels) {
    return new Interactions(id, user, post, parentUser, time, kind, count, text, labels, extras);
  }

  public Interactions withUsers(Ints users, Ints parents) {
    return new Interactions(id, users, post, parents, time, kind, count, text, sentiment, extras);
  }

  /** The same as acts of these kinds, with these words. */
  public Interactions saying(Ints kinds, Texts words) {
    return new Interactions(
        id, user, post, parentUser, time, kinds, count, words, sentiment, extras);
  }

  public Interactions withExtras(Extras others) {
    return new Interactions(id, user, post, parentUser, time, kind, count, text, sentiment, others);
  }

  public int size() {
    return user.size();
  }

  /** How many acts a row stands for. */
  public double acts(int row) {
    return count.has(row) ? count.get(row) : 1;
  }

  /** The given rows, in the given order. */
  public Interactions select(int[] rows) {
    return new Interactions(
        id.select(rows),
        user.select(rows),
        post.select(rows),
        parentUser.select(rows),
        time.select(rows),
        kind.select(rows),
        count.select(rows),
        text.select(rows),
        sentiment.select(rows),
        extras.select(rows));
  }
}
