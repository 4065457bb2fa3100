package org.ripplescope.text;

import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Tells the sentiment of a text. Safe to use from several threads. */
public interface Labeller {
  Sentiment label(String text);

  /** The ordinal of each text's sentiment; missing where there is no text. */
  default Ints labels(Texts texts, Progress progress) {
    progress.stage(Message.of("text.stage.sentiment"));

    int[] labels = new int[texts.size()];
    Parallel.forRanges(
        labels.length,
        256,
        (from, to) -> {
          progress.update((double) from / labels.length);
          for (int row = from; row < to; row++) {
            labels[row] = texts.has(row) ? label(texts.get(row)).ordinal() : Ints.MISSING;
          }
        });
    return Ints.of(labels);
  }

  /** The texts of the rows that have no label yet; the other rows are empty. */
  static Texts unlabelled(Texts texts, Ints given) {
    return given.anyPresent()
        ? Texts.generate(texts.size(), row -> given.has(row) ? "" : texts.get(row))
        : texts;
  }

  /** The given labels, and the found ones where none is given. */
  static Ints completed(Ints given, Ints found) {
    return Ints.generate(given.size(), row -> given.has(row) ? given.get(row) : found.get(row));
  }
}
