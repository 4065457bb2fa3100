package org.ripplescope.analysis.alignment;

import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;

/**
 * The posts and comments of both networks that have a text or a place, in one vocabulary.
 *
 * @param author among the accounts of both networks
 * @param words the meaningful words of each
 * @param places the location of each as a single word, where it has one
 */
public record AccountTexts(Ints author, Doubles time, Corpus words, Corpus places) {
  public static AccountTexts of(NetworkPair networks, Progress progress) {
    Builder all = new Builder();
    for (Accounts side : networks.sides()) {
      Posts posts = side.dataset().posts();
      Interactions acts = side.dataset().interactions();
      int offset = networks.offset(side);
      all.add(offset, posts.user(), posts.time(), posts.text(), posts.location());
      all.add(offset, acts.user(), acts.time(), acts.text(), Texts.missing(acts.size()));
    }
    Texts places = all.places.build();
    return new AccountTexts(
        all.author.build(),
        all.time.build(),
        Corpus.of(all.texts.build(), progress.quiet()).content(2),
        Corpus.of(
            places.size(),
            row -> places.has(row) ? List.of(TokenCounts.plain(places.get(row))) : List.of(),
            progress.quiet()));
  }

  private static final class Builder {
    final Ints.Builder author = new Ints.Builder();
    final Doubles.Builder time = new Doubles.Builder();
    final Texts.Builder texts = new Texts.Builder();
    final Texts.Builder places = new Texts.Builder();

    void add(int offset, Ints users, Doubles times, Texts text, Texts place) {
      for (int row = 0; row < users.size(); row++) {
        if (users.has(row) && (text.has(row) || place.has(row))) {
          author.add(offset + users.get(row));
          time.add(times.get(row));
          texts.add(text.get(row));
          places.add(place.get(row));
        }
      }
    }
  }
}
