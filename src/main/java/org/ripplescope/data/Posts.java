package org.ripplescope.data;

/**
 * The original posts of a dataset.
 *
 * @param recorded how many posts have a record; the rows from there on are placeholders for posts
 *     that are only referred to
 * @param user the author's row in {@link Users}
 * @param sentiment the ordinal of a {@link Sentiment}
 * @param parentPost the row of the post that this one answers
 */
public record Posts(
    int recorded,
    Texts id,
    Ints user,
    Doubles time,
    Texts text,
    Ints sentiment,
    Texts location,
    Ints parentPost,
    Extras extras) {
  /** In letters. */
  public static final int LABEL_WIDTH = 44;

  public static final Posts NONE = of(Texts.of(), Ints.of(), Doubles.of(), Ints.of());

  /** Recorded posts with nothing but these columns. */
  public static Posts of(Texts id, Ints user, Doubles time, Ints sentiment) {
    Texts blank = Texts.missing(id.size());
    return new Posts(
        id.size(), id, user, time, blank, sentiment, blank, Ints.missing(id.size()), Extras.NONE);
  }

  /** Recorded posts with a text, and perhaps a place. */
  public static Posts written(Texts id, Ints user, Doubles time, Texts text, Texts location) {
    Ints none = Ints.missing(id.size());
    return new Posts(id.size(), id, user, time, text, none, location, none, Extras.NONE);
  }

  public Posts with(Ints authors, Extras others) {
    return new Posts(recorded, id, authors, time, text, sentiment, location, parentPost, others);
  }

  public Posts withSentiment(Ints labels) {
    return new Posts(recorded, id, user, time, text, labels, location, parentPost, extras);
  }

  public Posts withExtras(Extras others) {
    return new Posts(recorded, id, user, time, text, sentiment, location, parentPost, others);
  }

  public int size() {
    return id.size();
  }

  /** What a person knows a post by: its opening words, or its id where it has no text. */
  public String label(int post) {
    return text.has(post) ? opening(text.get(post), LABEL_WIDTH) : id.get(post);
  }

  /**
   * The start of a text on one line. A Chinese character says, and takes, as much as two letters.
   */
  public static String opening(String text, int letters) {
    String line = text.replaceAll("(?U)\\s+", " ").strip();
    int end = 0;
    for (int width = 0;
        end < line.length() && width < letters;
        end = line.offsetByCodePoints(end, 1)) {
      width += line.charAt(end) < '\u2e80' ? 1 : 2;
    }
    // Pseudonyms would not know half a handle or half a phone number.
    while (end > 0
        && end < line.length()
        && isSpelled(line.charAt(end))
        && isSpelled(line.charAt(end - 1))) {
      end--;
    }
    return end < line.length() ? line.substring(0, end) + "…" : line;
  }

  private static boolean isSpelled(char c) {
    return c > ' ' && c <= '~';
  }
}
