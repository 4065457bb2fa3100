package org.ripplescope.export.pseudonym;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Words;

/** Finds the pieces of names, which a list of a topic's words would give away one by one. */
final class NameFragments {
  private NameFragments() {}

  /** The words that the texts have only where they name somebody. */
  static Set<String> of(List<Dataset> datasets, UnaryOperator<String> renaming, Progress progress) {
    Set<String> inNames = new HashSet<>();
    Set<String> elsewhere = new HashSet<>();
    for (Dataset data : datasets) {
      for (Texts texts :
          List.of(data.posts().text(), data.interactions().text(), data.tokens().vocabulary())) {
        for (int row = 0; row < texts.size(); row++) {
          progress.checkCancelled();
          String text = texts.get(row);
          String renamed = renaming.apply(text);
          elsewhere.addAll(Words.of(renamed));
          if (!renamed.equals(text)) {
            inNames.addAll(Words.of(text));
          }
        }
      }
    }
    inNames.removeAll(elsewhere);
    return inNames;
  }
}
