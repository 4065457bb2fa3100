package org.ripplescope.text;

import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Tells the sentiment of texts in the languages that it knows. Immutable. */
public final class Labeller {
  /**
   * What the labeller makes of some texts.
   *
   * @param sentiments the ordinal of each text's sentiment; missing where its writer added no
   *     words, and in the foreign rows
   * @param foreign the rows in a language that the labeller does not know, in order
   */
  public record Labels(Ints sentiments, Ints foreign) {}

  private final Function<String, Sentiment> reader;
  private final Set<TextLanguage> known;

  /**
   * @param reader is given a text as {@link OwnWords#of} leaves it
   */
  Labeller(Function<String, Sentiment> reader, Set<TextLanguage> known) {
    this.reader = reader;
    this.known = Set.copyOf(known);
  }

  /** A text too short to tell its language is taken to be in that of the others. */
  public Labels labels(Texts texts, Progress progress) {
    return labels(texts, OwnWords::of, progress);
  }

  /** The same for interactions, where a retweet's text is that of the post which it passes on. */
  public Labels interactionLabels(Texts texts, Progress progress) {
    return labels(texts, OwnWords::ofInteraction, progress);
  }

  private Labels labels(Texts texts, UnaryOperator<String> ownWords, Progress progress) {
    progress.stage(Message.of("text.stage.sentiment"));
    int[] labels = new int[texts.size()];
    // Ordinals, since the collector would go through millions of references again and again.
    byte[] languages = new byte[texts.size()];
    Parallel.forRanges(
        labels.length,
        256,
        (from, to) -> {
          progress.update((double) from / labels.length);
          for (int row = from; row < to; row++) {
            String own = ownWords.apply(texts.get(row));
            labels[row] = own.isEmpty() ? Ints.MISSING : reader.apply(own).ordinal();
            languages[row] =
                (byte) (own.isEmpty() ? TextLanguage.NONE : TextLanguage.of(own)).ordinal();
          }
        });
    int[] counts = new int[TextLanguage.values().length];
    for (byte language : languages) {
      counts[language]++;
    }
    boolean[] unknown = new boolean[counts.length];
    for (TextLanguage language : TextLanguage.values()) {
      unknown[language.ordinal()] =
          language != TextLanguage.NONE && !known.contains(language.among(counts));
    }
    int[] foreign =
        IntStream.range(0, labels.length).filter(row -> unknown[languages[row]]).toArray();
    IntStream.of(foreign).forEach(row -> labels[row] = Ints.MISSING);
    return new Labels(Ints.of(labels), Ints.of(foreign));
  }

  /** The texts of the rows that have no label yet; the other rows are empty. */
  public static Texts unlabelled(Texts texts, Ints given) {
    return given.anyPresent()
        ? Texts.generate(texts.size(), row -> given.has(row) ? "" : texts.get(row))
        : texts;
  }

  /** The given labels, and the found ones where none is given. */
  public static Ints completed(Ints given, Ints found) {
    return Ints.generate(given.size(), row -> given.has(row) ? given.get(row) : found.get(row));
  }
}
