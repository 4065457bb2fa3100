package org.ripplescope.data;

/**
 * Everything known about one social network: five immutable, columnar tables that share row
 * numbers.
 */
public record Dataset(
    Users users,
    Posts posts,
    Interactions interactions,
    Follows follows,
    Tokens tokens,
    Clock clock) {

  /** Whom an interaction is addressed to: its parent, else the post's author, else nobody known. */
  public int receiver(int interaction) {
    return interactions.parentUser().has(interaction) || !interactions.post().has(interaction)
        ? interactions.parentUser().get(interaction)
        : posts.user().get(interactions.post().get(interaction));
  }

  /** Whom a row of the tokens describes: its user, else its post's author, else nobody known. */
  public int owner(int token) {
    return tokens.user().has(token) || !tokens.post().has(token)
        ? tokens.user().get(token)
        : posts.user().get(tokens.post().get(token));
  }

  public Dataset withPosts(Posts other) {
    return new Dataset(users, other, interactions, follows, tokens, clock);
  }

  public Dataset withInteractions(Interactions other) {
    return new Dataset(users, posts, other, follows, tokens, clock);
  }

  public Dataset withClock(Clock other) {
    return new Dataset(users, posts, interactions, follows, tokens, other);
  }
}
