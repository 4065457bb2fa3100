package org.ripplescope.ingest.draft;

import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;

/** The tokens so far. */
public final class TokenDraft {
  private final IdTable vocabulary = new IdTable();
  private final Ints.Builder token = new Ints.Builder();
  private final Ints.Builder user = new Ints.Builder();
  private final Ints.Builder post = new Ints.Builder();
  private final Doubles.Builder value = new Doubles.Builder();
  private final FurtherColumns further = new FurtherColumns();

  /** Returns the new row. */
  public int add(String word, int ofUser, int onPost, double amount) {
    token.add(vocabulary.add(word));
    user.add(ofUser);
    post.add(onPost);
    value.add(amount);
    return token.size() - 1;
  }

  public int size() {
    return token.size();
  }

  /** Whether the rows from {@code from} on are those of an earlier table over again. */
  public boolean repeatEarlierRows(int from) {
    return DuplicateTables.repeatEarlierRows(
        from,
        size(),
        (a, b) ->
            token.get(a) == token.get(b)
                && user.get(a) == user.get(b)
                && post.get(a) == post.get(b)
                && Double.compare(value.get(a), value.get(b)) == 0
                && further.agree(a, b));
  }

  public FurtherColumns further() {
    return further;
  }

  void copy(Tokens tokens) {
    for (int row = 0; row < tokens.size(); row++) {
      add(
          tokens.vocabulary().get(tokens.token().get(row)),
          tokens.user().get(row),
          tokens.post().get(row),
          tokens.value().get(row));
    }
    further.copy(tokens.extras());
  }

  Tokens build(Renumbering users, Renumbering posts) {
    return new Tokens(
        Texts.generate(vocabulary.size(), vocabulary::get),
        token.build(),
        users.apply(user),
        posts.apply(post),
        value.build(),
        further.build(token.size()));
  }
}
