package org.ripplescope.data;

/**
 * Sparse attributes of a user or a post, or a user's tag on a post.
 *
 * @param token the row in {@code vocabulary}
 * @param value missing means one
 */
public record Tokens(
    Texts vocabulary, Ints token, Ints user, Ints post, Doubles value, Extras extras) {
  public static final Tokens NONE =
      new Tokens(Texts.of(), Ints.of(), Ints.of(), Ints.of(), Doubles.of(), Extras.NONE);

  public int size() {
    return token.size();
  }
}
