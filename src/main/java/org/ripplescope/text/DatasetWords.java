package org.ripplescope.text;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * The meaningful words and the hashtags that the writers of a dataset typed themselves, without
 * quoted chains, names and links. Its texts are numbered: first the posts, then the interactions.
 * Immutable.
 */
public final class DatasetWords {
  private static final int VERSION = 2;
  private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final Corpus corpus;
  private final int[] originals;

  private DatasetWords(Corpus corpus) {
    this.corpus = corpus;
    originals = new int[corpus.size()];
    Long2IntOpenHashMap firsts = new Long2IntOpenHashMap(corpus.size() / 2);
    for (int text = 0; text < originals.length; text++) {
      long hash = 0;
      for (int at = corpus.start(text); at < corpus.start(text + 1); at++) {
        hash = Long.rotateLeft((hash + corpus.word(at) + 1) * ODD_MULTIPLIER, 31);
      }
      firsts.defaultReturnValue(text);
      originals[text] = corpus.length(text) == 0 ? Ints.MISSING : firsts.putIfAbsent(hash, text);
    }
  }

  /** Each column of text is cut only once for each cache. */
  public static DatasetWords of(Dataset data, Cache cache, Progress progress) {
    return of(data.posts().text(), data.interactions().text(), cache, progress);
  }

  /** The same for the texts of some posts and of some interactions. */
  public static DatasetWords of(Texts posts, Texts replies, Cache cache, Progress progress) {
    progress.stage(Message.of("text.stage.words"));
    double share = (posts.bytes() + 1.0) / (posts.bytes() + 2.0 + replies.bytes());
    Corpus first = cut("posts", posts, OwnWords::of, cache, progress.slice(0, share));
    Corpus second =
        cut("replies", replies, OwnWords::ofInteraction, cache, progress.slice(share, 1));
    return new DatasetWords(first.followedBy(second));
  }

  private static Corpus cut(
      String kind, Texts texts, UnaryOperator<String> own, Cache cache, Progress progress) {
    String recipe = "own words of %s %d.%d".formatted(kind, Words.VERSION, VERSION);
    return Corpus.cached(
        recipe,
        texts,
        cache,
        () -> Corpus.of(texts.size(), row -> terms(own.apply(texts.get(row))), progress));
  }

  private static List<String> terms(String own) {
    if (own.isEmpty()) {
      return List.of();
    }
    String plain = Words.withoutCodes(own);
    List<String> terms = Words.cut(plain);
    terms.removeIf(word -> !Words.meaningful(word));
    terms.addAll(Hashtags.of(plain));
    return terms;
  }

  /** One document for each text. */
  public Corpus corpus() {
    return corpus;
  }

  /** The first text with the same words in the same order; missing for a text without words. */
  public int original(int text) {
    return originals[text];
  }

  /** The text's own words, as {@link Query} can search them. */
  public static String own(Dataset data, int text) {
    int posts = data.posts().size();
    return text < posts
        ? OwnWords.of(data.posts().text().get(text))
        : OwnWords.ofInteraction(data.interactions().text().get(text - posts));
  }
}
