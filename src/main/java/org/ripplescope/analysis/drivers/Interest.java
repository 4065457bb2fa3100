package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Bm25;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;
import org.ripplescope.text.Query;
import org.ripplescope.text.Topics;
import org.ripplescope.text.Words;

/**
 * Each user's interest in the topic, from 0 to 1.
 *
 * @param source null in a run that was stored without it
 * @param matches null without a query, and in a run that was stored without them
 */
public record Interest(double[] values, @Nullable Source source, @Nullable Matches matches) {
  /**
   * What the query found.
   *
   * @param texts how many posts match
   * @param byUser how many of those each user wrote or reacted to
   */
  public record Matches(int texts, double[] byUser) {}

  /** Where interest was read from. Stored models know these by name. */
  public enum Source {
    COLUMN,
    TOPICS,
    /** Only in stored runs. */
    WORDS,
    MATCHES
  }

  /** Topics say nothing if those who never match the query get this share of the interest. */
  private static final double ALIKE = 0.9;

  /**
   * Topics are broader than the query unless those who match it hold this share of all interest.
   */
  private static final double ON_TOPIC = 0.5;

  /**
   * A lower similarity is noise in a user who never matches the query. A celebrity's followers
   * would multiply it.
   */
  private static final double LEAST_SIMILARITY = 0.5;

  /** Tells the reader of a report how it was found. */
  Optional<Message> account(Options options) {
    String query = options.get(DriverOptions.QUERY);
    return Optional.ofNullable(
        switch (source) {
          case null -> null;
          case COLUMN ->
              Message.of("drivers.note.interest-column", options.get(DriverOptions.INTEREST));
          case TOPICS ->
              Message.of("drivers.note.interest-topics", query, options.get(DriverOptions.TOPICS));
          case WORDS -> Message.of("drivers.note.interest-words", query);
          case MATCHES ->
              Message.of(
                  "drivers.note.interest-matches", query, Objects.requireNonNull(matches).texts());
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
      return new Interest(fromColumn(data.users(), column), Source.COLUMN, null);
    }
    if (query.isEmpty()) {
      return null;
    }
    progress.stage(Message.of("drivers.stage.topics"));
    Query parsed = Query.parse(query);
    UserTexts texts = new UserTexts(data, parsed, progress.slice(0, 0.2));
    Matches matches = texts.matches();
    if (matches.texts() == 0) {
      throw InputException.of("drivers.interest.unmatched", query);
    }
    double[] shares = texts.shares();
    Corpus corpus = texts.documents();
    int[] words = words(corpus.vocabulary(), parsed, progress.quiet());
    if (words.length > 0) {
      int topics = options.get(DriverOptions.TOPICS);
      double[] similar = similarities(corpus, words, topics, seed, progress.slice(0.2, 1));
      if (telling(similar, texts::wroteMatch)) {
        double[] values = new double[shares.length];
        Arrays.setAll(
            values,
            user ->
                similar[user] >= LEAST_SIMILARITY || (texts.wroteMatch(user) && similar[user] >= 0)
                    ? similar[user]
                    : shares[user]);
        return new Interest(completed(values, sources), Source.TOPICS, matches);
      }
    }
    return new Interest(completed(shares, sources), Source.MATCHES, matches);
  }

  /** In bytes. */
  static double memory(Sizes sizes, Options options) {
    if (options.get(DriverOptions.QUERY).isEmpty()) {
      return 0;
    }
    double words = sizes.tokens() + (sizes.words() > 0 ? sizes.words() : sizes.commentWords());
    double corpus = 20 * words + 200 * sizes.vocabulary();
    double countsPerTopic = 8 * sizes.vocabulary() + 4 * sizes.users();
    return corpus + countsPerTopic * options.get(DriverOptions.TOPICS);
  }

  /**
   * Whether the topics stand for the query. With too little text everybody has the same mix, and a
   * rare query lands in a topic that is mostly about other things.
   */
  private static boolean telling(double[] similar, IntPredicate wroteMatch) {
    DoubleSummaryStatistics writers = summary(similar, wroteMatch);
    DoubleSummaryStatistics others = summary(similar, wroteMatch.negate());
    double alike =
        summary(similar, user -> !wroteMatch.test(user) && similar[user] >= LEAST_SIMILARITY)
            .getSum();
    return others.getCount() > 0
        && others.getAverage() < ALIKE * writers.getAverage()
        && writers.getSum() >= ON_TOPIC * (writers.getSum() + alike);
  }

  private static DoubleSummaryStatistics summary(double[] values, IntPredicate among) {
    return IntStream.range(0, values.length)
        .filter(among)
        .mapToDouble(user -> values[user])
        .filter(Double::isFinite)
        .summaryStatistics();
  }

  private static double[] fromColumn(Users users, String name) {
    Doubles column =
        NumberColumn.find(users.extras(), name)
            .orElseThrow(() -> InputException.of("drivers.interest.no-column", name));
    return NumberColumn.shares(column)
        .orElseThrow(() -> InputException.of("drivers.interest.nobody", name));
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

  /** The words of the vocabulary that a search for any word of the query would find. */
  private static int[] words(Texts vocabulary, Query query, Progress progress) {
    Corpus single = Corpus.of(vocabulary.size(), w -> Words.of(vocabulary.get(w)), progress);
    double[] scores = new Bm25(single).scores(String.join(" ", query.words()));
    return IntStream.range(0, scores.length).filter(word -> scores[word] > 0).toArray();
  }

  /** Gives a silent user the interest of those whom they may repost, or else none. */
  private static double[] completed(double[] known, Graph sources) {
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
        all[user] = weight > 0 ? sum / weight : 0;
      }
    }
    return all;
  }
}
