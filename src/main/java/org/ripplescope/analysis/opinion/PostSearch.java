package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Bm25;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Query;

/** Finds the posts on a topic by their words, their thread's words and their title. */
final class PostSearch {
  private final Bm25 bodies;
  private final Threads threads;

  /** The first line of each post that has several, which is where an import puts a title. */
  private final Texts titles;

  private final @Nullable Bm25 titleIndex;

  /**
   * @param matches each post's BM25 over that of the best
   * @param relevance the matches blended with their threads, then averaged with the title's match
   * @param onTopic whether a post matches, or answers one that is on the topic
   */
  record Found(double[] matches, double[] relevance, boolean[] onTopic) {
    static final Found NONE = new Found(new double[0], new double[0], new boolean[0]);
  }

  PostSearch(Posts posts, Corpus words, Cache cache, Progress progress) {
    bodies = new Bm25(progress.after(words), posts.text());
    threads = new Threads(posts.parentPost());
    titles = progress.after(titles(posts.text(), progress));
    titleIndex = titles.anyPresent() ? new Bm25(Corpus.of(titles, cache, progress), titles) : null;
  }

  private static Texts titles(Texts texts, Progress progress) {
    // Most crawls have no line break at all, which the bytes show far sooner than the strings.
    byte[] utf8 = texts.pack().utf8();
    int plain = 0;
    while (plain < utf8.length && utf8[plain] != '\n') {
      plain++;
    }
    return plain == utf8.length
        ? Texts.missing(texts.size())
        : Texts.generate(
            texts.size(),
            post -> {
              String text = progress.after(texts.get(post)).strip();
              return text.substring(0, Math.max(0, text.indexOf('\n')));
            });
  }

  Found find(Query query, Progress progress) {
    double[] matches = progress.after(bodies.relevance(query));
    double[] relevance = progress.after(threads.blend(matches));
    if (titleIndex != null) {
      double[] ofTitles = titleIndex.relevance(query);
      Arrays.setAll(
          relevance,
          post -> titles.has(post) ? (relevance[post] + ofTitles[post]) / 2 : relevance[post]);
    }
    boolean[] onTopic = threads.below(post -> matches[post] > 0);
    // Neither its thread nor its title brings back a post that has a word to leave out.
    bodies.excluded(query).forEach(post -> onTopic[post] = false);

    Arrays.setAll(relevance, post -> onTopic[post] ? relevance[post] : 0);
    return new Found(matches, relevance, onTopic);
  }

  /** The BM25 of all a user's posts over that of the best user. */
  double[] ofUsers(Query query, Ints authors, int users) {
    return bodies.relevance(query, authors, users);
  }
}
