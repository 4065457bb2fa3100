package org.ripplescope.analysis.opinion.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The posts and comments behind one user's place. */
public final class LeaderEvidence {
  private final TopicResult result;
  private final int user;
  private final String name;
  private final Comments comments;
  private final Interactions acts;

  /**
   * The comments to the user on the topic, those on the most relevant posts first and those without
   * a polarity last.
   */
  private final int[] rows;

  public LeaderEvidence(TopicResult result, int user) {
    this.result = result;
    this.user = user;
    name = result.data().users().label(user);
    comments = result.discussion().comments();
    acts = result.data().interactions();
    int[] received =
        result.topic().reception().rows().filter(row -> comments.addressee(row) == user).toArray();
    rows =
        Sorted.top(
            received, row -> relevance(row) + (comments.labelled(row) ? 2 : 0), received.length);
  }

  public Report report() {
    return Report.of(posts(), comments(), polarity());
  }

  /** The user's posts on the topic, those that add most to the score first. */
  public Table posts() {
    Posts posts = result.data().posts();
    Topic topic = result.topic();
    int[] own =
        IntStream.range(0, posts.size())
            .filter(post -> posts.user().get(post) == user && topic.covers(post))
            .toArray();
    double[] counts = new double[own.length * PolarityCounts.POLARITIES];
    double[] unlabelled = new double[own.length];
    for (int row : rows) {
      int at = Arrays.binarySearch(own, acts.post().get(row));
      if (at >= 0 && comments.labelled(row)) {
        counts[at * PolarityCounts.POLARITIES + comments.polarity(row)] += comments.count(row);
      } else if (at >= 0) {
        unlabelled[at] += comments.count(row);
      }
    }
    IntToDoubleFunction recency = post -> result.recency().weight(posts.time().get(post));
    int[] shown =
        Sorted.top(own, post -> topic.ofPost(post) * recency.applyAsDouble(post), own.length);
    List<Column> columns = new ArrayList<>(List.of(post(Ints.of(shown))));
    if (topic.searched()) {
      columns.add(
          OpinionColumns.numbers(
              "relevance", Message.of("opinion.column.relevance"), shown, topic::ofPost));
    }
    if (result.recency().fades()) {
      columns.add(
          OpinionColumns.numbers("recency", Message.of("opinion.column.recency"), shown, recency));
    }
    addText(columns, posts.text(), shown);
    for (Sentiment polarity : Sentiment.values()) {
      columns.add(
          OpinionColumns.numbers(
              Names.of(polarity),
              Message.of("opinion.column.count", polarity.label()),
              shown,
              post ->
                  counts[
                      Arrays.binarySearch(own, post) * PolarityCounts.POLARITIES
                          + polarity.ordinal()]));
    }
    addTime(columns, posts.time(), shown);
    if (Arrays.stream(unlabelled).anyMatch(count -> count > 0)) {
      columns.add(
          OpinionColumns.numbers(
              "no_sentiment",
              Message.of("opinion.column.unlabelled"),
              shown,
              post -> unlabelled[Arrays.binarySearch(own, post)]));
    }
    return new Table("posts", Message.of("opinion.posts"), caption("opinion.posts"), columns);
  }

  public Table comments() {
    Users users = result.data().users();
    int[] commenters = Arrays.stream(rows).map(acts.user()::get).toArray();
    List<Column> columns = new ArrayList<>();
    columns.add(
        OpinionColumns.user(
            "commenter", Message.of("opinion.column.commenter"), users, commenters));
    columns.add(
        new Column.Text(
            "sentiment",
            Message.of("opinion.column.sentiment"),
            Column.Role.PLAIN,
            OpinionColumns.POLARITIES,
            Ints.generate(rows.length, i -> comments.polarity(rows[i]))));
    addText(columns, acts.text(), rows);
    OpinionColumns.name(users, commenters).forEach(columns::add);
    if (acts.post().anyPresent()) {
      columns.add(post(acts.post().select(rows)));
    }
    if (result.topic().searched()) {
      columns.add(
          OpinionColumns.numbers(
              "relevance", Message.of("opinion.column.relevance"), rows, this::relevance));
    }
    if (acts.count().anyPresent()) {
      columns.add(
          OpinionColumns.numbers(
              "count", Message.of("opinion.column.repeats"), rows, comments::count));
    }
    addTime(columns, acts.time(), rows);
    return new Table(
        "comments", Message.of("opinion.comments"), caption("opinion.comments"), columns);
  }

  /** The method's shares beside the counted ones, and everybody's for scale. */
  public Figure polarity() {
    int[] one = {user};
    PolarityCounts counted = result.topic().reception().tally();
    boolean searched = result.topic().searched();
    SequencedMap<Message, PolarityCounts> bars = new LinkedHashMap<>();
    if (counted.total(user) > 0) {
      add(bars, "opinion.polarity.estimate", result.shares().select(one));
    }
    add(bars, searched ? "opinion.polarity.on-topic" : "opinion.polarity.all", counted.select(one));
    if (searched) {
      add(bars, "opinion.polarity.any-topic", result.discussion().received().tally().select(one));
    }
    add(bars, "opinion.polarity.everyone", counted.pooled());
    List<PolarityCounts> tallies = List.copyOf(bars.values());
    return new Figure(
        "polarity",
        Message.of("opinion.polarity"),
        counted.total(user) > 0
            ? caption("opinion.polarity")
            : Message.of("opinion.polarity.unknown", name),
        new Bars(
            Texts.worded(List.copyOf(bars.keySet())),
            Texts.missing(bars.size()),
            Axis.linear(Message.of("opinion.polarity.axis", name)).between(0, 1),
            OpinionColumns.series(bars.size(), k -> i -> tallies.get(i).share(0, k)),
            true));
  }

  private Message caption(String item) {
    return result.topic().searched()
        ? Message.of(item + ".of-topic", name, result.topic().name())
        : Message.of(item + ".caption", name);
  }

  private static void add(Map<Message, PolarityCounts> bars, String key, PolarityCounts tally) {
    if (tally.total(0) > 0) {
      bars.put(Message.of(key, tally.total(0)), tally);
    }
  }

  private double relevance(int row) {
    return result.topic().ofPost(acts.post().get(row));
  }

  private Column post(Ints posts) {
    return new Column.Text(
        "post",
        Message.of("opinion.column.post"),
        Column.Role.PLAIN,
        result.data().posts().id(),
        posts);
  }

  private static void addText(List<Column> columns, Texts texts, int[] shown) {
    if (texts.anyPresent()) {
      columns.add(Column.words("text", Message.of("opinion.column.text"), texts.select(shown)));
    }
  }

  private void addTime(List<Column> columns, Doubles times, int[] shown) {
    if (times.anyPresent()) {
      columns.add(
          new Column.Times(
              "time",
              Message.of("opinion.column.time"),
              result.data().clock(),
              times.select(shown)));
    }
  }
}
