package org.ripplescope.study.topics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.study.timeline.Timeline;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;
import org.ripplescope.text.Topics;

/**
 * What a dataset's texts are about: its topics, largest first, with words, texts, users and times.
 */
public final class TopicBrowser {
  public static final Option<Integer> COUNT = Option.whole("text.option.topics", 20, 2, 200);
  public static final Option<Source> TEXTS = Option.choice("text.option.texts", Source.ALL);

  /** Whose texts are read. */
  public enum Source {
    ALL,
    POSTS,
    /** Comments, and what reposts add. */
    REPLIES
  }

  /** Topics are fitted to a sample of so many words for each, after which they change little. */
  private static final int WORDS_OF_TOPIC = 25_000;

  private static final int LEAST_WORDS = 500_000;
  private static final int DRAWN = 5;
  private static final String HELP = "text.column";
  private static final int IN_TITLE = 8;
  private static final int LISTED = 20;

  /** A post, a user or a word, by its row, with its weight in a topic. */
  private record Entry(int topic, int row, double weight) {}

  private final Dataset data;
  private final TopicTexts texts;
  private final Optional<Timeline> timeline;
  private final Topics topics;
  private final float[] mixes;
  private final double[] shares;
  private final int[] order;

  private TopicBrowser(Dataset data, TopicTexts texts, Topics topics, float[] mixes) {
    this.texts = texts;
    timeline = Timeline.of(data);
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

  public static TopicBrowser of(Inputs inputs, Options options, long seed, Progress progress) {
    int count = options.get(COUNT);
    TopicTexts texts =
        TopicTexts.of(inputs, options.get(TEXTS), count, seed, progress.slice(0, 0.3));
    Corpus distinct = texts.corpus().select(texts.distinct());
    double share = (double) Math.max(LEAST_WORDS, count * WORDS_OF_TOPIC) / distinct.tokens();
    Corpus sample = share < 1 ? distinct.sample(share, Streams.of(seed, -5)) : distinct;
    Corpus fitted = texts.written() ? sample.content(2) : sample;
    Topics.Packed packed =
        inputs
            .cache()
            .get(
                Lda.recipe(count, seed) + " " + fitted.vocabulary().size(),
                spelled(fitted),
                Topics.Packed.class,
                () -> Lda.fit(fitted, count, seed, progress.slice(0.3, 0.8)).pack());
    Topics topics = new Topics(packed.vocabulary(), packed.prior(), packed.chances());
    return new TopicBrowser(
        inputs.dataset(), texts, topics, topics.mixes(texts.corpus(), progress.slice(0.8, 1)));
  }

  /** The documents as text, by which the cache knows them. */
  private static Texts spelled(Corpus corpus) {
    return Texts.generate(
        corpus.size(),
        d ->
            Arrays.stream(corpus.document(d))
                .mapToObj(corpus.vocabulary()::get)
                .collect(Collectors.joining("\n")));
  }

  public Report report() {
    int[] all = IntStream.range(0, order.length).toArray();
    Report report = Report.of(overview(), words(all), posts(all), users(all), shares());
    return report
        .and(timeline.map(this::overTime).orElse(Report.EMPTY))
        .and(Report.ofNotes(sampled().stream().toList()));
  }

  /** Says so if only a sample of the texts was read. */
  public Optional<Message> sampled() {
    return Optional.of(Message.of("text.topics.sampled", texts.share()))
        .filter(_ -> texts.share() < 1);
  }

  /** One topic over time; empty for a dataset without times. */
  public Optional<Figure> overTime(int topic) {
    return timeline.map(
        steps ->
            new Figure(
                    "topic-" + (topic + 1) + "-over-time",
                    Message.of("text.topics.over-time-of", topic + 1),
                    Message.of("text.topics.over-time.caption"),
                    steps.columns(
                        "text.topics.over-time.axis",
                        List.of(Message.text(label(topic))),
                        new double[][] {volume(steps, topic)}))
                .listingWords());
  }

  private Report overTime(Timeline steps) {
    int count = order.length;
    double[][] volumes =
        Parallel.map(count, topic -> volume(steps, topic)).toArray(double[][]::new);
    List<Message> labels = new ArrayList<>();
    double[][] drawn = new double[Math.min(count, DRAWN + 1)][steps.starts().size()];
    for (int topic = 0; topic < count; topic++) {
      double[] sum = drawn[Math.min(topic, DRAWN)];
      double[] own = volumes[topic];
      Arrays.setAll(sum, step -> sum[step] + own[step]);
      if (topic <= DRAWN) {
        labels.add(
            topic == DRAWN && count > drawn.length
                ? Message.of("text.topics.others").marked(Message.Mark.FAINT)
                : Message.text((topic + 1) + " " + title(topic, 2)));
      }
    }
    return Report.of(
        Figure.of(
                "topics-over-time",
                "text.topics.over-time",
                steps.columns("text.topics.over-time.axis", labels, drawn))
            .listingWords(),
        Table.over(HELP, steps.starts().size() * count)
            .time("time", data.clock(), row -> steps.starts().get(row / count))
            .help("timeline.column.time")
            .count("topic", row -> row % count + 1)
            .count("texts", row -> volumes[row % count][row / count])
            .build("topic-volume", "text.topics.volume"));
  }

  /** How many texts each step has on the topic, counting each by its share. */
  private double[] volume(Timeline steps, int topic) {
    double[] volume = new double[steps.starts().size()];
    for (int d = 0; d < texts.rows().length; d++) {
      int step = steps.step(texts.rows()[d]);
      if (step >= 0) {
        volume[step] += mixes[d * order.length + order[topic]] / texts.share();
      }
    }
    return volume;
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
        Texts.generate(order.length, this::label),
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

  /** The texts that are most purely on each of the topics; a reply names the post that it is on. */
  public Table posts(int... chosen) {
    Posts posts = data.posts();
    Interactions replies = data.interactions();
    ToIntFunction<Entry> row = entry -> texts.rows()[texts.distinct()[entry.row]];
    // Negative for a post.
    ToIntFunction<Entry> reply = entry -> row.applyAsInt(entry) - posts.size();
    return listed(
        "topic-posts",
        "text.topics.posts",
        chosen,
        k ->
            Arrays.stream(texts.distinct()).mapToDouble(d -> mixes[d * order.length + k]).toArray(),
        table ->
            table
                .coded(
                    "post",
                    Role.POST,
                    posts.id(),
                    entry ->
                        reply.applyAsInt(entry) < 0
                            ? row.applyAsInt(entry)
                            : replies.post().get(reply.applyAsInt(entry)))
                .user("user", data.users(), entry -> writer(row.applyAsInt(entry)))
                .text(
                    "text",
                    Role.TEXT,
                    entry ->
                        reply.applyAsInt(entry) < 0
                            ? posts.text().get(row.applyAsInt(entry))
                            : replies.text().get(reply.applyAsInt(entry))));
  }

  private int writer(int row) {
    int posts = data.posts().size();
    return row < posts ? data.posts().user().get(row) : data.interactions().user().get(row - posts);
  }

  private String label(int topic) {
    return (topic + 1) + "  " + title(topic, IN_TITLE / 2);
  }

  /** The users who write most on each of the topics. */
  public Table users(int... chosen) {
    return listed(
        "topic-users",
        "text.topics.users",
        chosen,
        k -> {
          double[] written = new double[data.users().size()];
          for (int d = 0; d < texts.rows().length; d++) {
            int user = writer(texts.rows()[d]);
            if (user >= 0) {
              written[user] += mixes[d * order.length + k] / texts.share();
            }
          }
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
