package org.ripplescope.study.topics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Option;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;
import org.ripplescope.text.Topics;

/** What a dataset's posts are about: its topics, largest first, with words, posts and users. */
public final class TopicBrowser {
  public static final Option<Integer> COUNT = Option.whole("text.option.topics", 20, 2, 200);

  private static final String HELP = "text.column";
  private static final int IN_TITLE = 8;
  private static final int LISTED = 20;

  /** A post, a user or a word, by its row, with its weight in a topic. */
  private record Entry(int topic, int row, double weight) {}

  private final Dataset data;
  private final Topics topics;
  private final float[] mixes;
  private final double[] shares;
  private final int[] order;

  private TopicBrowser(Dataset data, Topics topics, float[] mixes) {
    this.data = data;
    this.topics = topics;
    this.mixes = mixes;
    double[] sums = new double[topics.size()];
    for (int at = 0; at < mixes.length; at++) {
      sums[at % sums.length] += mixes[at];
    }
    double total = Arrays.stream(sums).sum();
    shares = Arrays.stream(sums).map(sum -> sum / total).toArray();
    order = Sorted.top(shares, shares.length, shares.length);
  }

  public static TopicBrowser of(Inputs inputs, int count, long seed, Progress progress) {
    Dataset data = inputs.dataset();
    Texts texts = data.posts().text();
    Corpus corpus =
        texts.anyPresent()
            ? Corpus.of(texts, inputs.cache(), progress.slice(0, 0.2)).content(2)
            : Corpus.of(data.tokens(), data.tokens().post(), texts.size());
    Texts input = texts.anyPresent() ? texts : spelled(data.tokens(), texts.size());
    Topics.Packed packed =
        inputs
            .cache()
            .get(
                Lda.recipe(count, seed),
                input,
                Topics.Packed.class,
                () -> Lda.fit(corpus, count, seed, progress.slice(0.2, 0.9)).pack());
    Topics topics = new Topics(packed.vocabulary(), packed.prior(), packed.chances());
    return new TopicBrowser(data, topics, topics.mixes(corpus, progress.slice(0.9, 1)));
  }

  /** The tokens as text, by which the cache knows them. */
  private static Texts spelled(Tokens tokens, int posts) {
    return Texts.generate(
        tokens.size(),
        row ->
            "%d/%d %s %s"
                .formatted(
                    tokens.post().get(row),
                    posts,
                    tokens.value().get(row),
                    tokens.vocabulary().get(tokens.token().get(row))));
  }

  public Report report() {
    int[] all = IntStream.range(0, order.length).toArray();
    return Report.of(overview(), words(all), posts(all), users(all), shares());
  }

  /** One row for each topic; the other methods take a topic by its row here. */
  public Table overview() {
    return Table.over(HELP, order.length)
        .count("topic", t -> t + 1)
        .share("share", t -> shares[order[t]])
        .text("words", Role.WORD, t -> title(t, IN_TITLE))
        .build("topics", "text.topics");
  }

  public Figure shares() {
    return bars(
        "topic-shares",
        Message.of("text.topics.shares"),
        Message.of("text.topics.shares.axis"),
        Texts.generate(order.length, t -> (t + 1) + "  " + title(t, IN_TITLE / 2)),
        Doubles.generate(order.length, t -> shares[order[t]]));
  }

  public Figure wordBars(int topic) {
    int[] words = topWords(topic, LISTED);
    return bars(
        "topic-" + (topic + 1),
        Message.of("text.topics.words-of", topic + 1),
        Message.of("text.topics.words.axis"),
        topics.vocabulary().select(words),
        Doubles.generate(words.length, i -> topics.chance(order[topic], words[i])));
  }

  /** The posts that are most purely on each of the topics. */
  public Table posts(int... chosen) {
    Posts posts = data.posts();
    return listed(
        "topic-posts",
        "text.topics.posts",
        chosen,
        k ->
            IntStream.range(0, posts.size())
                .mapToDouble(post -> mixes[post * order.length + k])
                .toArray(),
        table ->
            table
                .coded("post", Role.POST, posts.id(), Entry::row)
                .user("user", data.users(), entry -> posts.user().get(entry.row))
                .text("text", Role.TEXT, entry -> posts.text().get(entry.row)));
  }

  /** The users who write most on each of the topics. */
  public Table users(int... chosen) {
    Ints authors = data.posts().user();
    return listed(
        "topic-users",
        "text.topics.users",
        chosen,
        k -> {
          double[] written = new double[data.users().size()];
          IntStream.range(0, authors.size())
              .filter(authors::has)
              .forEach(post -> written[authors.get(post)] += mixes[post * order.length + k]);
          return written;
        },
        table ->
            table
                .user("user", data.users(), Entry::row)
                .names("name", entry -> data.users().label(entry.row)));
  }

  private Table words(int... chosen) {
    return listed(
        "topic-words",
        "text.topics.words",
        chosen,
        k ->
            IntStream.range(0, topics.vocabulary().size())
                .mapToDouble(word -> topics.chance(k, word))
                .toArray(),
        table -> table.text("word", Role.WORD, entry -> topics.vocabulary().get(entry.row)));
  }

  /** For each topic the rows with the largest weights, described by further columns. */
  private Table listed(
      String name,
      String key,
      int[] chosen,
      IntFunction<double[]> weigh,
      UnaryOperator<TableBuilder<Entry>> describe) {
    List<Entry> entries = new ArrayList<>();
    for (int topic : chosen) {
      double[] all = weigh.apply(order[topic]);
      for (int row : Sorted.top(all, all.length, LISTED)) {
        if (all[row] > 0) {
          entries.add(new Entry(topic, row, all[row]));
        }
      }
    }
    return describe
        .apply(Table.over(HELP, entries).count("topic", entry -> entry.topic + 1))
        .measure("weight", Entry::weight)
        .help(key + ".help")
        .build(name, Message.of(key), Message.of(key + ".help"));
  }

  /** Without the words that owe their place to the prior alone. */
  private int[] topWords(int topic, int count) {
    int[] words = topics.topWords(order[topic], count);
    double least = topics.chance(order[topic], words[0]) / 1000;
    return Arrays.stream(words)
        .filter(word -> topics.chance(order[topic], word) >= least)
        .toArray();
  }

  private String title(int topic, int words) {
    return topics.vocabulary().select(topWords(topic, words)).stream()
        .collect(Collectors.joining(" "));
  }

  private static Figure bars(
      String name, Message title, Message axis, Texts names, Doubles values) {
    Bars.Series series = Bars.Series.of(axis, values);
    return new Figure(name, title, Message.NONE, Bars.of(names, Axis.linear(axis), List.of(series)))
        .listingWords();
  }
}
