package org.ripplescope.analysis.recommend.feed;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;
import org.ripplescope.text.Topics;

/**
 * The words and tags of posts.
 *
 * @param counts how often each post has each word
 */
public record PostContent(Texts vocabulary, SparseMatrix counts) {
  /** A word of a single post links it to no other. */
  private static final int LEAST_POSTS = 2;

  /** A tag counts once one in this many of the users who tag has used it, or enough users have. */
  private static final int TAGGER_SHARE = 100;

  private static final int ENOUGH_TAGGERS = 5;

  /** The meaningful words of each post's text. */
  public static Corpus words(Dataset data, Progress progress) {
    return Corpus.of(data.posts().text(), progress).content(LEAST_POSTS);
  }

  static PostContent of(Dataset data, Corpus words, Numbering posts) {
    Corpus tags = tags(data);
    Texts.Builder vocabulary = new Texts.Builder();
    SparseMatrix.Builder counts =
        new SparseMatrix.Builder(
            posts.size(), words.vocabulary().size() + tags.vocabulary().size());
    for (Corpus corpus : List.of(words, tags)) {
      int[] frequencies = corpus.documentFrequencies();
      Numbering kept = Numbering.of(corpus.vocabulary(), word -> frequencies[word] == 0 ? -1 : 0);
      for (int post = 0; post < posts.size(); post++) {
        for (int word : corpus.document(posts.rows()[post])) {
          counts.add(post, vocabulary.size() + kept.of(word), 1);
        }
      }
      corpus.vocabulary().select(kept.rows()).stream().forEach(vocabulary::add);
    }
    return new PostContent(vocabulary.build(), counts.build().firstColumns(vocabulary.size()));
  }

  /** The posts' attributes, and the tags that are more than one user's private filing. */
  private static Corpus tags(Dataset data) {
    Tokens tokens = data.tokens();
    SparseMatrix.Builder uses =
        new SparseMatrix.Builder(tokens.vocabulary().size(), data.users().size());
    BitSet taggers = new BitSet();
    for (int row = 0; row < tokens.size(); row++) {
      if (tokens.user().has(row) && tokens.post().has(row)) {
        uses.add(tokens.token().get(row), tokens.user().get(row), 1);
        taggers.set(tokens.user().get(row));
      }
    }
    SparseMatrix users = uses.build();
    int least = Math.min(taggers.cardinality() / TAGGER_SHARE, ENOUGH_TAGGERS);
    // An attribute that is listed once for each interaction would count the hidden ones too.
    LongOpenHashSet attributes = new LongOpenHashSet();
    IntPredicate kept =
        row ->
            tokens.user().has(row)
                ? users.length(tokens.token().get(row)) >= least
                : attributes.add((long) tokens.post().get(row) << 32 | tokens.token().get(row));
    Ints post =
        Ints.generate(tokens.size(), row -> kept.test(row) ? tokens.post().get(row) : Ints.MISSING);
    return Corpus.of(tokens, post, data.posts().size());
  }

  /** TF-IDF rows of length one: tf = 1 + ln count, idf = 1 + ln((1 + N) / (1 + df)). */
  SparseMatrix terms() {
    double[] idf = new double[counts.columns()];
    for (int entry = 0; entry < counts.entries(); entry++) {
      idf[counts.column(entry)]++;
    }
    Arrays.setAll(idf, word -> 1 + Math.log((1 + counts.rows()) / (1 + idf[word])));
    return counts.map((_, word, count) -> (1 + Math.log(count)) * idf[word]).unitRows();
  }

  /** Each post's LDA topic mix, by the topics as {@code adjust} leaves them; zero without words. */
  public DenseMatrix topicMixes(
      int topics, UnaryOperator<Topics> adjust, long seed, Progress progress) {
    if (counts.entries() == 0) {
      return new DenseMatrix(counts.rows(), topics);
    }
    int[] starts = new int[counts.rows() + 1];
    IntArrayList words = new IntArrayList();
    for (int post = 0; post < counts.rows(); post++) {
      for (int entry = counts.start(post); entry < counts.end(post); entry++) {
        for (int n = 0; n < counts.value(entry); n++) {
          words.add(counts.column(entry));
        }
      }
      starts[post + 1] = words.size();
    }
    Corpus corpus = new Corpus(vocabulary, starts, words.toIntArray());
    Topics fitted = adjust.apply(Lda.fit(corpus, topics, seed, progress.slice(0, 0.9)));
    return DenseMatrix.unpack(counts.rows(), fitted.mixes(corpus, progress.slice(0.9, 1)));
  }
}
