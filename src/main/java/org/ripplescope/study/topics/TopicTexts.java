package org.ripplescope.study.topics;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.DatasetWords;

/**
 * The texts in which topics are found: the writers' own words in posts and replies, or else the
 * tokens on posts.
 *
 * @param rows the row of each document, among the posts and after them the interactions
 * @param distinct the documents that copy no earlier one
 * @param share of the dataset's texts; below 1 where they are too many to read
 * @param written whether they are texts, and not tokens
 */
record TopicTexts(Corpus corpus, int[] rows, int[] distinct, double share, boolean written) {
  /** More text is sampled, which bounds the time and the memory. */
  private static final double MOST_BYTES = 80e6;

  /** Once it is a sample, a larger one would change no share by much. */
  private static final double SAMPLED_BYTES = 25e6;

  private static final double MOST_WEIGHTS = 32e6;

  static TopicTexts of(
      Inputs inputs, TopicBrowser.Source source, int topics, long seed, Progress progress) {
    Dataset data = inputs.dataset();
    Texts posts = data.posts().text();
    Texts replies = data.interactions().text();
    if (source != TopicBrowser.Source.REPLIES
        && !posts.anyPresent()
        && data.tokens().post().anyPresent()) {
      int[] all = IntStream.range(0, posts.size()).toArray();
      return new TopicTexts(
          Corpus.of(data.tokens(), data.tokens().post(), all.length), all, all, 1, false);
    }
    posts = source == TopicBrowser.Source.REPLIES ? Texts.missing(posts.size()) : posts;
    replies = source == TopicBrowser.Source.POSTS ? Texts.missing(replies.size()) : replies;
    double bytes = (double) posts.bytes() + replies.bytes();
    double share =
        Math.min(
            bytes > MOST_BYTES ? SAMPLED_BYTES / bytes : 1,
            MOST_WEIGHTS / topics / (filled(posts) + filled(replies)));
    UniformRandomProvider random = Streams.of(seed, -4);
    DatasetWords words =
        DatasetWords.of(
            sample(posts, share, random), sample(replies, share, random), inputs.cache(), progress);
    int[] rows =
        IntStream.range(0, words.corpus().size()).filter(row -> words.original(row) >= 0).toArray();
    int[] distinct =
        IntStream.range(0, rows.length).filter(d -> words.original(rows[d]) == rows[d]).toArray();
    return new TopicTexts(words.corpus().select(rows), rows, distinct, share, true);
  }

  private static long filled(Texts texts) {
    return IntStream.range(0, texts.size()).filter(texts::has).count();
  }

  private static Texts sample(Texts texts, double share, UniformRandomProvider random) {
    return share == 1
        ? texts
        : Texts.generate(texts.size(), row -> random.nextDouble() < share ? texts.get(row) : "");
  }
}
