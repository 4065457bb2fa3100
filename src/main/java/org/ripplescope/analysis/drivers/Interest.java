package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Bm25;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;
import org.ripplescope.text.Topics;
import org.ripplescope.text.Words;

/**
 * Each user's interest in the topic, from 0 to 1.
 *
 * @param source null in a run that was stored without it
 */
public record Interest(double[] values, @Nullable Source source) {
  /** Where interest was read from. Stored models know these by name. */
  public enum Source {
    COLUMN,
    TOPICS,
    WORDS
  }

  /** Topics say nothing if those who never use the query's words get this share of the interest. */
  private static final double ALIKE = 0.9;

  /** Tells the reader of a report how it was found. */
  Optional<Message> account(Options options) {
    return Optional.ofNullable(source)
        .map(
            known ->
                switch (known) {
                  case COLUMN ->
                      Message.of(
                          "drivers.note.interest-column", options.get(DriverOptions.INTEREST));
                  case TOPICS ->
                      Message.of(
                          "drivers.note.interest-topics",
                          options.get(DriverOptions.QUERY),
                          options.get(DriverOptions.TOPICS));
                  case WORDS ->
                      Message.of("drivers.note.interest-words", options.get(DriverOptions.QUERY));
                });
  }

  /** From the typed topic or the named column; null where the options give neither. */
  static @Nullable Interest of(
      Dataset data, Graph sources, Options options, long seed, Progress progress) {
    String query = options.get(DriverOptions.QUERY);
    String column = options.get(DriverOptions.INTEREST);
    if (!query.isEmpty() && !column.isEmpty()) {
      throw InputException.of("drivers.interest.both");
    }
    if (!column.isEmpty()) {
      return new Interest(fromColumn(data.users(), column), Source.COLUMN);
    }
    if (query.isEmpty()) {
      return null;
    }
    progress.stage(Message.of("drivers.stage.topics"));
    Corpus corpus = documents(data, query, progress.slice(0, 0.2));
    int topics = options.get(DriverOptions.TOPICS);
    int[] words = matches(corpus.vocabulary(), query, progress.quiet());
    double[] similar = similarities(corpus, words, topics, seed, progress.slice(0.2, 1));
    double[] usage = usage(corpus, words);
    if (telling(similar, usage)) {
      return new Interest(completed(similar, sources), Source.TOPICS);
    }
    double most = Arrays.stream(usage).filter(Double::isFinite).max().orElseThrow();
    return new Interest(
        completed(Arrays.stream(usage).map(share -> share / most).toArray(), sources),
        Source.WORDS);
  }

  /** In bytes. */
  static double memory(Sizes sizes, Options options) {
    if (options.get(DriverOptions.QUERY).isEmpty()) {
      return 0;
    }
    double words = sizes.tokens() + (sizes.words() > 0 ? sizes.words() : sizes.commentWords());
    return 20 * words
        + 200 * sizes.vocabulary()
        + (8 * sizes.vocabulary() + 4 * sizes.users()) * options.get(DriverOptions.TOPICS);
  }

  /** The share of each user's words that are among {@code words}; NaN for a user without any. */
  private static double[] usage(Corpus corpus, int[] words) {
    return IntStream.range(0, corpus.size())
        .mapToDouble(
            user ->
                Arrays.stream(corpus.document(user))
                    .map(word -> Arrays.binarySearch(words, word) >= 0 ? 1 : 0)
                    .average()
                    .orElse(Double.NaN))
        .toArray();
  }

  /**
   * Where there is too little text for topics to form, everybody has the same mix, and the query
   * would have no effect. Use of the query's own words then takes the place of the similarities.
   */
  private static boolean telling(double[] similar, double[] usage) {
    double writers = mean(similar, user -> usage[user] > 0);
    double others = mean(similar, user -> usage[user] == 0);
    return Double.isNaN(others) || others < ALIKE * writers;
  }

  private static double mean(double[] values, IntPredicate among) {
    return IntStream.range(0, values.length)
        .filter(among)
        .mapToDouble(user -> values[user])
        .average()
        .orElse(Double.NaN);
  }

  private static double[] fromColumn(Users users, String name) {
    Texts cells =
        users
            .extras()
            .find(name)
            .orElseThrow(() -> InputException.of("drivers.interest.no-column", name));
    return NumberColumn.shares(cells, row -> Message.of("drivers.not-number", name, cells.get(row)))
        .orElseThrow(() -> InputException.of("drivers.interest.nobody", name));
  }

  /** For each user the words of their posts (else of their comments), and their tokens. */
  private static Corpus documents(Dataset data, String query, Progress progress) {
    int users = data.users().size();
    Posts posts = data.posts();
    Interactions acts = data.interactions();
    Corpus written =
        posts.text().anyPresent() && posts.user().anyPresent()
            ? Corpus.of(posts.text(), progress).merge(posts.user(), users)
            : Corpus.of(acts.text(), progress).merge(acts.user(), users);
    Tokens tokens = data.tokens();
    Ints owners = Ints.generate(tokens.size(), data::owner);
    // Topics leave out single characters and numbers, but 猫 or 985 may be all that was typed.
    List<String> asked = Words.of(query);
    Set<String> wanted = asked.stream().anyMatch(Words::meaningful) ? Set.of() : Set.copyOf(asked);
    Corpus corpus = written.content(1, wanted).plus(Corpus.of(tokens, owners, users));
    if (corpus.tokens() == 0) {
      throw InputException.of("drivers.interest.no-text");
    }
    return corpus;
  }

  /** The cosine of each user's topic mix with the query's; NaN for a user without words. */
  private static double[] similarities(
      Corpus corpus, int[] words, int count, long seed, Progress progress) {
    Topics topics = Lda.fit(corpus, count, seed, progress.slice(0, 0.85));
    float[] mixes = topics.mixes(corpus, progress.slice(0.85, 1));
    int size = topics.size();
    // The topics of the query's words wherever they occur: inference on one or two words would
    // give little but the prior.
    float[] wanted = new float[size];
    for (int user = 0; user < corpus.size(); user++) {
      Vectors.addScaled(corpus.length(user), mixes, user * size, wanted, 0, size);
    }
    for (int t = 0; t < size; t++) {
      int topic = t;
      wanted[t] *= (float) Arrays.stream(words).mapToDouble(w -> topics.chance(topic, w)).sum();
    }
    double length = Vectors.length(wanted);
    return IntStream.range(0, corpus.size())
        .map(user -> user * size)
        .mapToDouble(
            at ->
                Math.min(
                    1,
                    Vectors.dot(mixes, at, wanted, 0, size)
                        / (length * Math.sqrt(Vectors.dot(mixes, at, mixes, at, size)))))
        .toArray();
  }

  /** The words that a search for the query would find. */
  private static int[] matches(Texts vocabulary, String query, Progress progress) {
    Corpus single = Corpus.of(vocabulary.size(), w -> Words.of(vocabulary.get(w)), progress);
    double[] scores = new Bm25(single).scores(query);
    int[] words = IntStream.range(0, scores.length).filter(word -> scores[word] > 0).toArray();
    if (words.length == 0) {
      throw InputException.of("drivers.interest.no-match", query);
    }
    return words;
  }

  /** Gives a silent user the interest of those whom they may repost, or else the mean. */
  private static double[] completed(double[] known, Graph sources) {
    double mean = Arrays.stream(known).filter(Double::isFinite).average().orElseThrow();
    double[] all = known.clone();
    for (int user = 0; user < all.length; user++) {
      if (Double.isNaN(known[user])) {
        double sum = 0;
        double weight = 0;
        for (int edge = sources.start(user); edge < sources.end(user); edge++) {
          if (!Double.isNaN(known[sources.target(edge)])) {
            sum += sources.weight(edge) * known[sources.target(edge)];
            weight += sources.weight(edge);
          }
        }
        all[user] = weight > 0 ? sum / weight : mean;
      }
    }
    return all;
  }
}
