package org.ripplescope.study.topics;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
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
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;
import org.ripplescope.text.Topics;

/** What a dataset's posts are about: its topics, largest first, with words, posts and users. */
public final class TopicBrowser {
  public static final Option<Integer> COUNT = Option.whole("text.option.topics", 20, 2, 200);

  private static final int IN_TITLE = 8;
  private static final int LISTED = 20;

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

  /** Whether a dataset with this report has posts with text, or tokens on posts. */
  public static boolean offered(Report report) {
    Map<String, String> needed = Map.of("posts", "text", "tokens", "post");
    return report.tables().stream()
        .anyMatch(
            table ->
                table.columns().stream()
                    .anyMatch(column -> column.name().equals(needed.get(table.name()))));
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
    int count = order.length;
    return new Table(
        "topics",
        Message.of("text.topics"),
        Message.of("text.topics.caption"),
        List.of(
            Column.wholes(
                "topic", Message.of("text.column.topic"), Ints.generate(count, t -> t + 1)),
            Column.reals(
                "share",
                Message.of("text.column.share"),
                Doubles.generate(count, t -> shares[order[t]])),
            Column.words(
                "words",
                Message.of("text.column.words"),
                Texts.generate(count, t -> title(t, IN_TITLE)))));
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
        rows ->
            List.of(
                Column.ids(
                    "post",
                    Message.of("text.column.post"),
                    Column.Role.PLAIN,
                    posts.id().select(rows)),
                user(posts.user().select(rows)),
                Column.words("text", Message.of("text.column.text"), posts.text().select(rows))));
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
        rows ->
            List.of(
                user(Ints.of(rows)),
                Column.words(
                    "name",
                    Message.of("text.column.name"),
                    Texts.generate(rows.length, i -> data.users().label(rows[i])))));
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
        rows ->
            List.of(
                Column.words(
                    "word", Message.of("text.column.word"), topics.vocabulary().select(rows))));
  }

  /** For each topic the rows with the largest weights, described by further columns. */
  private Table listed(
      String name,
      String key,
      int[] chosen,
      IntFunction<double[]> weigh,
      Function<int[], List<Column>> describe) {
    Ints.Builder numbers = new Ints.Builder();
    Doubles.Builder weights = new Doubles.Builder();
    IntArrayList rows = new IntArrayList();
    for (int topic : chosen) {
      double[] all = weigh.apply(order[topic]);
      for (int row : Sorted.top(all, all.length, LISTED)) {
        if (all[row] > 0) {
          numbers.add(topic + 1);
          weights.add(all[row]);
          rows.add(row);
        }
      }
    }
    List<Column> columns = new ArrayList<>(describe.apply(rows.toIntArray()));
    columns.addFirst(Column.wholes("topic", Message.of("text.column.topic"), numbers.build()));
    columns.add(Column.reals("weight", Message.of(key + ".help"), weights.build()));
    return new Table(name, Message.of(key), Message.of(key + ".help"), columns);
  }

  private Column user(Ints rows) {
    return new Column.Text(
        "user", Message.of("text.column.user"), Column.Role.USER, data.users().id(), rows);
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
    Bars.Series series = new Bars.Series(axis, values, Doubles.missing(values.size()));
    return new Figure(
        name,
        title,
        Message.NONE,
        new Bars(names, Texts.missing(names.size()), Axis.linear(axis), List.of(series), false));
  }
}
