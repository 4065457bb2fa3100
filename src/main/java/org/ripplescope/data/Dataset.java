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

  public Dataset withPosts(Posts other) {
    return new Dataset(users, other, interactions, follows, tokens, clock);
  }

  public Dataset withInteractions(Interactions other) {
    return new Dataset(users, posts, other, follows, tokens, clock);
  }
}
