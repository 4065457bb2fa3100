package org.ripplescope.ingest.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;

/** The posts so far. Several files may each tell part of one; the first value of a field stays. */
public final class PostDraft {
  private static final String UNMATCHED = "unmatched-";

  /** Ids this long come from one sequence for posts and reposts alike, on Weibo as on X. */
  private static final int PLATFORM_ID_LENGTH = 15;

  private final IdTable ids = new IdTable();
  private final Ints.Builder user = new Ints.Builder();
  private final Doubles.Builder time = new Doubles.Builder();
  private final Ints.Builder sentiment = new Ints.Builder();
  private final Ints.Builder parent = new Ints.Builder();
  private final TextColumn title = new TextColumn();
  private final TextColumn text = new TextColumn();
  private final TextColumn location = new TextColumn();
  private final FurtherColumns further = new FurtherColumns();
  private final BitSet isRecorded = new BitSet();
  private final BitSet mayBeInteraction = new BitSet();
  private final BitSet copied = new BitSet();
  private final IntArrayList recorded = new IntArrayList();
  private final IntArrayList described = new IntArrayList();

  /** What a row says about a post; each field may be missing. */
  public record Facts(
      int user,
      double time,
      String title,
      String text,
      int sentiment,
      String location,
      int parent) {
    public static Facts of(int user, double time, String text) {
      return new Facts(user, time, "", text, Ints.MISSING, "", Ints.MISSING);
    }
  }

  /** The id of a source that is known only by its author and text, until a post matches both. */
  public static String unmatchedId(String author, String text) {
    UUID digest = UUID.nameUUIDFromBytes((author + "\n" + comparable(text)).getBytes(UTF_8));
    return UNMATCHED + Long.toHexString(digest.getMostSignificantBits());
  }

  /** The post's row, a placeholder if it is new; missing for an empty id. */
  public int refer(String id) {
    if (id.isEmpty()) {
      return Ints.MISSING;
    }
    int post = ids.add(id);
    if (post == user.size()) {
      user.add(Ints.MISSING);
      time.add(Doubles.MISSING);
      sentiment.add(Ints.MISSING);
      parent.add(Ints.MISSING);
    }
    return post;
  }

  /** As {@link #refer}, for an id that may turn out to be that of a repost or a reply. */
  public int referToMessage(String id) {
    int post = refer(id);
    mayBeInteraction.set(post);
    return post;
  }

  public int find(String id) {
    return ids.find(id);
  }

  /** Returns whether the post had no record before. */
  public boolean record(int post) {
    boolean fresh = !isRecorded.get(post);
    isRecorded.set(post);
    return fresh && recorded.add(post);
  }

  /** Gives a placeholder its place in the order. */
  public void listPlaceholder(int post) {
    described.add(post);
  }

  /** Returns whether any of it was news. */
  public boolean describe(int post, Facts facts) {
    int news =
        fill(user, post, facts.user)
            + fill(sentiment, post, facts.sentiment)
            + fill(parent, post, facts.parent);
    if (Double.isNaN(time.get(post)) && !Double.isNaN(facts.time)) {
      time.set(post, facts.time);
      news++;
    }
    news += !copied.get(post) && title.fill(post, facts.title) ? 1 : 0;
    news += text.fill(post, facts.text) ? 1 : 0;
    news += location.fill(post, facts.location) ? 1 : 0;
    return news > 0;
  }

  public int author(int post) {
    return user.get(post);
  }

  public FurtherColumns further() {
    return further;
  }

  private static int fill(Ints.Builder column, int row, int value) {
    if (value == Ints.MISSING || column.get(row) != Ints.MISSING) {
      return 0;
    }
    column.set(row, value);
    return 1;
  }

  void copy(Posts posts) {
    posts.id().stream().forEach(this::refer);
    for (int post = 0; post < posts.size(); post++) {
      describe(
          post,
          new Facts(
              posts.user().get(post),
              posts.time().get(post),
              "",
              posts.text().get(post),
              posts.sentiment().get(post),
              posts.location().get(post),
              posts.parentPost().get(post)));
      copied.set(post, posts.text().has(post));
      if (post < posts.recorded()) {
        record(post);
      } else {
        mayBeInteraction.set(post, ids.get(post).length() >= PLATFORM_ID_LENGTH);
      }
    }
    further.copy(posts.extras());
  }

  /**
   * For each post, the post that stands for it. A placeholder that is really an interaction gets
   * that one's user as author and stands for its root; a source without an id finds its post.
   */
  int[] resolve(InteractionDraft interactions, Renumbering users) {
    int[] same = IntStream.range(0, ids.size()).toArray();
    mayBeInteraction.stream()
        .filter(post -> !isRecorded.get(post))
        .forEach(
            post -> {
              int row = interactions.find(ids.get(post));
              if (row != Ints.MISSING && interactions.post(row) != Ints.MISSING) {
                same[post] = interactions.post(row);
                fill(user, post, interactions.user(row));
              }
            });
    matchByText(same, users.rows());
    for (int post = 0; post < same.length; post++) {
      flatten(same, post);
    }
    return same;
  }

  /**
   * Points every post on the way at the root. Rows that answer each other in a ring get one too.
   */
  private static void flatten(int[] same, int start) {
    int root = start;
    for (int steps = 0; same[root] != root && steps < same.length; steps++) {
      root = same[root];
    }
    same[root] = root;
    for (int post = start; post != root; ) {
      int next = same[post];
      same[post] = root;
      post = next;
    }
  }

  private void matchByText(int[] same, int[] users) {
    int[] sources =
        IntStream.range(0, same.length)
            .filter(
                post ->
                    !isRecorded.get(post)
                        && author(post) >= 0
                        && ids.get(post).startsWith(UNMATCHED))
            .toArray();
    if (sources.length == 0) {
      return;
    }
    record Candidate(int post, String text) {}
    Map<Integer, List<Candidate>> byAuthor =
        recorded
            .intStream()
            .filter(post -> author(post) >= 0)
            .mapToObj(post -> new Candidate(post, comparable(text.get(post))))
            .collect(Collectors.groupingBy(candidate -> users[author(candidate.post)]));
    for (int source : sources) {
      String wanted = comparable(text.get(source));
      String start = wanted.replaceFirst("(…|\\.\\.\\.)(全文)?$", "");
      List<Candidate> fits =
          byAuthor.getOrDefault(users[author(source)], List.of()).stream()
              .filter(
                  post ->
                      start.equals(wanted) ? post.text.equals(wanted) : post.text.startsWith(start))
              .toList();
      same[source] = fits.size() == 1 ? fits.getFirst().post : source;
    }
  }

  private static String comparable(String text) {
    return text.replaceAll("[\\s\\h\\p{Cf}]", "");
  }

  Renumbering renumber(int[] same) {
    IntArrayList leading = new IntArrayList(recorded);
    leading.addAll(described);
    return Renumbering.of(same, leading);
  }

  Posts build(Renumbering posts, Renumbering users) {
    int[] order = posts.order();
    Texts texts = Texts.generate(order.length, row -> fullText(order[row]));
    return new Posts(
        recorded.size(),
        Texts.generate(order.length, row -> ids.get(order[row])),
        users.apply(user).select(order),
        time.build().select(order),
        texts,
        sentiment.build().select(order),
        location.build(order),
        posts.apply(parent).select(order),
        further.build(order));
  }

  /** The title, which an answer takes from its question, and then the text. */
  private String fullText(int post) {
    String heading = title.get(post);
    if (heading.isEmpty() && parent.get(post) != Ints.MISSING && !copied.get(post)) {
      heading = title.get(parent.get(post));
    }
    String body = text.get(post);
    if (heading.equals(body)) {
      return body;
    }
    return heading.isEmpty() || body.isEmpty() ? heading + body : heading + "\n" + body;
  }
}
