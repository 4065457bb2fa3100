package org.ripplescope.study.coding;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.OwnWords;

/** The texts of a dataset under one numbering: its posts, and then its interactions. */
public record Documents(Dataset data) {
  private static final Pattern ITEM = Pattern.compile("([pi])([1-9]\\d{0,8})[a-z]{3}");

  /** Which texts a sample is drawn from. */
  public enum Scope {
    ALL,
    POSTS,
    INTERACTIONS,
    COMMENTS,
    REPOSTS
  }

  public int size() {
    return data.posts().size() + data.interactions().size();
  }

  public boolean isPost(int document) {
    return document < data.posts().size();
  }

  /** The row among the posts or the interactions. */
  public int row(int document) {
    return isPost(document) ? document : document - data.posts().size();
  }

  public int ofInteraction(int row) {
    return data.posts().size() + row;
  }

  public String text(int document) {
    return (isPost(document) ? data.posts().text() : data.interactions().text()).get(row(document));
  }

  /** What its writer added, as the classifier reads it. */
  String ownWords(int document) {
    return isPost(document) ? OwnWords.of(text(document)) : OwnWords.ofInteraction(text(document));
  }

  /** The text of the post that it answers; empty if that is unknown. */
  public String context(int document) {
    int post =
        (isPost(document) ? data.posts().parentPost() : data.interactions().post())
            .get(row(document));
    return post == Ints.MISSING ? "" : data.posts().text().get(post);
  }

  /** The documents of a scope whose writers added words of their own, in order. */
  int[] population(Scope scope, Progress progress) {
    int[] chosen = IntStream.range(0, size()).filter(document -> within(scope, document)).toArray();
    return Parallel.mapBlocks(
            chosen,
            4096,
            block -> IntStream.of(block).filter(d -> !ownWords(d).isEmpty()).toArray(),
            progress)
        .stream()
        .flatMapToInt(IntStream::of)
        .toArray();
  }

  private boolean within(Scope scope, int document) {
    return switch (scope) {
      case ALL -> true;
      case POSTS -> isPost(document);
      case INTERACTIONS -> !isPost(document);
      case COMMENTS -> is(Kind.COMMENT, document);
      case REPOSTS -> is(Kind.REPOST, document);
    };
  }

  private boolean is(Kind kind, int document) {
    return !isPost(document) && Kind.of(data.interactions().kind().get(row(document))) == kind;
  }

  /**
   * What files call it, as in {@code i204kqz}: its table, its row, and three letters made from its
   * text, by which a label meant for other data is noticed. No spreadsheet takes it for a number.
   */
  public String item(int document) {
    StringBuilder item = new StringBuilder(isPost(document) ? "p" : "i").append(row(document) + 1);
    long hash = Streams.derive(text(document).hashCode());
    for (int letter = 0; letter < 3; letter++, hash /= 26) {
      item.append((char) ('a' + Math.floorMod(hash, 26)));
    }
    return item.toString();
  }

  /** The document of an item, or missing. */
  public int find(String item) {
    Matcher parts = ITEM.matcher(item);
    if (!parts.matches()) {
      return Ints.MISSING;
    }
    int row = Integer.parseInt(parts.group(2)) - 1;
    int document = parts.group(1).equals("p") ? row : ofInteraction(row);
    return document < size() && item(document).equals(item) ? document : Ints.MISSING;
  }
}
