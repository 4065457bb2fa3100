package org.ripplescope.ingest.draft;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;

/** The interactions so far. */
public final class InteractionDraft {
  /** In place of an interaction's id: the parent is whoever wrote the post. */
  public static final String AUTHOR = "author";

  /**
   * The further column that says what an unknown parent is waiting for. It stays in the dataset, so
   * that a file appended later can still supply the parent.
   */
  private static final String UNRESOLVED = "unresolved_parent";

  private final TextColumn id = new TextColumn();
  private final IntArrayList firstRowOfId = new IntArrayList();
  private final Ints.Builder user = new Ints.Builder();
  private final Ints.Builder post = new Ints.Builder();
  private final Ints.Builder parentUser = new Ints.Builder();
  private final Doubles.Builder time = new Doubles.Builder();
  private final Ints.Builder kind = new Ints.Builder();
  private final Doubles.Builder count = new Doubles.Builder();
  private final Texts.Builder text = new Texts.Builder();
  private final Ints.Builder sentiment = new Ints.Builder();
  private final FurtherColumns further = new FurtherColumns();
  private final InteractionIndex moments = new InteractionIndex(this);

  /** The fields of an interaction that name no other row. */
  public record Act(String id, double time, int kind, double count, String text, int sentiment) {}

  /** Returns the new row, whose parent is unknown until it is set. */
  public int add(Act act, int byUser, int onPost) {
    int row = size();
    if (id.fill(row, act.id) && id.code(row) == firstRowOfId.size()) {
      firstRowOfId.add(row);
    }
    user.add(byUser);
    post.add(onPost);
    parentUser.add(Ints.MISSING);
    time.add(act.time);
    kind.add(act.kind);
    count.add(act.count);
    text.add(act.text);
    sentiment.add(act.sentiment);
    return row;
  }

  /** Sets the parent unless one is known. */
  public void fillParent(int row, int parent) {
    if (parentUser.get(row) == Ints.MISSING) {
      parentUser.set(row, parent);
    }
  }

  /** The parent is the user of the interaction with this id, or the post's {@link #AUTHOR}. */
  public void awaitParent(int row, String source) {
    further.fill(row, UNRESOLVED, source);
  }

  /** The first row with this id, or {@link Ints#MISSING}. */
  public int find(String wanted) {
    int code = wanted.isEmpty() ? Ints.MISSING : id.codeOf(wanted);
    return code == Ints.MISSING ? code : firstRowOfId.getInt(code);
  }

  /** A row before {@code end} that records this very act and is {@code wanted}, or missing. */
  public int findTwin(int end, Act act, int byUser, int onPost, IntPredicate wanted) {
    return moments.find(
        end, byUser, onPost, act.time, row -> act(row).equals(act) && wanted.test(row));
  }

  /**
   * Whether the rows from {@code from} on are those of an earlier table over again.
   *
   * @param numberedPosts whether the posts' ids are mere line numbers, and so say nothing
   */
  public boolean repeatEarlierRows(int from, boolean numberedPosts) {
    // Rows with an id or a time were compared one by one.
    if (from == size()
        || (!numberedPosts && !(id.get(from).isEmpty() && Double.isNaN(time(from))))) {
      return false;
    }
    return DuplicateTables.repeatEarlierRows(
        from,
        size(),
        (a, b) ->
            user(a) == user(b)
                && (numberedPosts || post(a) == post(b))
                && (parent(b) == Ints.MISSING || parent(a) == parent(b))
                && act(a).equals(act(b))
                && further.agree(a, b));
  }

  private Act act(int row) {
    return new Act(
        id.get(row), time(row), kind.get(row), count.get(row), text.get(row), sentiment.get(row));
  }

  public int parent(int row) {
    return parentUser.get(row);
  }

  public int size() {
    return user.size();
  }

  public int user(int row) {
    return user.get(row);
  }

  public int post(int row) {
    return post.get(row);
  }

  public double time(int row) {
    return time.get(row);
  }

  public FurtherColumns further() {
    return further;
  }

  void copy(Interactions acts) {
    for (int row = 0; row < acts.size(); row++) {
      Act act =
          new Act(
              acts.id().get(row),
              acts.time().get(row),
              acts.kind().get(row),
              acts.count().get(row),
              acts.text().get(row),
              acts.sentiment().get(row));
      fillParent(add(act, acts.user().get(row), acts.post().get(row)), acts.parentUser().get(row));
    }
    further.copy(acts.extras());
  }

  void resolveParents(PostDraft posts) {
    TextColumn awaited = further.remove(UNRESOLVED);
    int author = awaited.codeOf(AUTHOR);
    Ints sources = Ints.generate(awaited.codes(), code -> find(awaited.value(code)));
    for (int row = 0; row < size(); row++) {
      int code = awaited.code(row);
      if (code == Ints.MISSING) {
        continue;
      }
      if (code == author) {
        fillParent(row, post(row) == Ints.MISSING ? Ints.MISSING : posts.author(post(row)));
      } else if (sources.has(code)) {
        fillParent(row, user(sources.get(code)));
      }
      if (parentUser.get(row) == Ints.MISSING) {
        awaitParent(row, awaited.value(code));
      }
    }
  }

  Interactions build(Renumbering users, Renumbering posts) {
    return new Interactions(
        id.build(size()),
        users.apply(user),
        posts.apply(post),
        users.apply(parentUser),
        time.build(),
        kind.build(),
        count.build(),
        text.build(),
        sentiment.build(),
        further.build(size()));
  }
}
