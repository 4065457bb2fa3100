package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Buckets;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Bm25;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Query;
import org.ripplescope.text.Words;

/**
 * What each user wrote or reacted to, and how much of it matches a query. The texts are the posts,
 * or else the comments; the tokens of a post or a user are one more text.
 */
final class UserTexts {
  private final Dataset data;
  private final Corpus documents;

  /** By user: the texts that they wrote or reacted to, and those of them that match. */
  private final double[] all;

  private final double[] matching;
  private final BitSet writers = new BitSet();
  private int matches;

  UserTexts(Dataset data, Query query, Progress progress) {
    this.data = data;
    int users = data.users().size();
    all = new double[users];
    matching = new double[users];
    Posts posts = data.posts();
    Interactions acts = data.interactions();
    boolean ofPosts = posts.text().anyPresent();
    Texts texts = ofPosts ? posts.text() : acts.text();
    // The topics that are found depend on the order of the words.
    int[] rows = Arrays.stream(IdOrder.rows(texts)).filter(texts::has).toArray();
    Texts ordered = texts.select(rows);
    Corpus written = Corpus.of(ordered, progress);
    double[] scores = new Bm25(written, ordered).scores(query);
    Ints authors = (ofPosts ? posts.user() : acts.user()).select(rows);

    BitSet described = new BitSet();
    BitSet matched = new BitSet();
    for (int i = 0; i < rows.length; i++) {
      if (ofPosts) {
        described.set(rows[i]);
        matched.set(rows[i], scores[i] > 0);
      } else {
        countText(authors.get(i), scores[i] > 0);
      }
    }
    Tokens tokens = data.tokens();
    if (tokens.size() > 0) {
      Corpus byPost = Corpus.of(tokens, tokens.post(), posts.size());
      described.or(Bits.where(posts.size(), post -> byPost.length(post) > 0));
      matched.or(matching(byPost, query, progress));
      Corpus byUser = Corpus.of(tokens, tokens.user(), users);
      BitSet tagged = matching(byUser, query, progress);
      IntStream.range(0, users)
          .filter(user -> byUser.length(user) > 0)
          .forEach(user -> countText(user, tagged.get(user)));
    }
    if (written.tokens() == 0 && tokens.size() == 0) {
      throw InputException.of("drivers.interest.no-text");
    }
    countPosts(described, matched);

    // Topics leave out single characters and numbers, but 猫 or 985 may be all that was typed.
    List<String> asked = query.words();
    Set<String> wanted = asked.stream().anyMatch(Words::meaningful) ? Set.of() : Set.copyOf(asked);
    documents =
        written
            .merge(authors, users)
            .content(1, wanted)
            .plus(Corpus.of(tokens, Ints.generate(tokens.size(), data::owner), users));
  }

  /** For each user, the words that they wrote and their tokens. */
  Corpus documents() {
    return documents;
  }

  Interest.Matches matches() {
    return new Interest.Matches(matches, matching);
  }

  boolean wroteMatch(int user) {
    return writers.get(user);
  }

  /** The share of each user's texts that match, over the largest; NaN for a user without any. */
  double[] shares() {
    double[] shares = new double[all.length];
    Arrays.setAll(shares, user -> matching[user] / all[user]);
    double most = Arrays.stream(shares).filter(Double::isFinite).max().orElseThrow();
    return Arrays.stream(shares).map(share -> share / most).toArray();
  }

  /** A token may be several words, in any case, so it is cut as a text is. */
  private static BitSet matching(Corpus tokens, Query query, Progress progress) {
    Texts texts =
        Texts.generate(
            tokens.size(),
            row ->
                String.join(
                    ", ",
                    Arrays.stream(tokens.document(row))
                        .distinct()
                        .mapToObj(tokens.vocabulary()::get)
                        .toList()));
    double[] scores = new Bm25(Corpus.of(texts, progress.quiet()), texts).scores(query);
    return Bits.where(scores.length, row -> scores[row] > 0 && texts.has(row));
  }

  private void countText(int writer, boolean match) {
    count(writer, match);
    if (match) {
      writers.set(writer);
      matches++;
    }
  }

  /** Counts each post once for its author and for everybody who reposts, comments or likes. */
  private void countPosts(BitSet described, BitSet matched) {
    Interactions acts = data.interactions();
    Ints authors = data.posts().user();
    Buckets reactions =
        new Buckets(
            authors.size() + 1, acts.size(), row -> acts.post().get(row) + 1, acts.user()::get);
    int[] lastPost = Ints.missing(all.length).toArray();
    for (int post = described.nextSetBit(0); post >= 0; post = described.nextSetBit(post + 1)) {
      boolean match = matched.get(post);
      if (authors.has(post)) {
        lastPost[authors.get(post)] = post;
        countText(authors.get(post), match);
      } else if (match && reactions.size(post + 1) > 0) {
        matches++;
      }
      for (int user : reactions.of(post + 1)) {
        if (lastPost[user] != post) {
          lastPost[user] = post;
          count(user, match);
        }
      }
    }
  }

  private void count(int user, boolean match) {
    all[user]++;
    matching[user] += match ? 1 : 0;
  }
}
