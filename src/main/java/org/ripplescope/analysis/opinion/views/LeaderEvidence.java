package org.ripplescope.analysis.opinion.views;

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
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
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
    TableBuilder<Integer> table =
        Table.over("opinion.column", shown)
            .coded("post", Role.POST, posts.id(), post -> post)
            .measure("relevance", topic::ofPost)
            .onlyIf(topic.searched())
            .share("recency", recency::applyAsDouble)
            .onlyIf(result.recency().fades())
            .text("text", Role.TEXT, posts.text()::get)
            .onlyIf(posts.text().anyPresent());
    for (Sentiment polarity : Sentiment.values()) {
      table
          .count(
              Names.of(polarity),
              post ->
                  counts[
                      Arrays.binarySearch(own, post) * PolarityCounts.POLARITIES
                          + polarity.ordinal()])
          .help("opinion.column.count", polarity.label());
    }
    return table
        .time("time", result.data().clock(), posts.time()::get)
        .onlyIf(posts.time().anyPresent())
        .count("no_sentiment", post -> unlabelled[Arrays.binarySearch(own, post)])
        .help("opinion.column.unlabelled")
        .onlyIf(Arrays.stream(unlabelled).anyMatch(count -> count > 0))
        .build("posts", Message.of("opinion.posts"), caption("opinion.posts"));
  }

  /** The row of the interactions behind a row of {@link #comments}. */
  public int interaction(int row) {
    return rows[row];
  }

  public boolean hasSameComments(LeaderEvidence other) {
    return user == other.user && Arrays.equals(rows, other.rows);
  }

  public Table comments() {
    return Table.over("opinion.column", rows)
        .user("commenter", result.data().users(), acts.user()::get)
        .keyword("sentiment", Sentiment.class, comments::polarity)
        .text("text", Role.TEXT, acts.text()::get)
        .onlyIf(acts.text().anyPresent())
        .names(result.data().users())
        .coded("post", Role.POST, result.data().posts().id(), acts.post()::get)
        .onlyIf(acts.post().anyPresent())
        .measure("relevance", this::relevance)
        .onlyIf(result.topic().searched())
        .count("count", comments::count)
        .help("opinion.column.repeats")
        .onlyIf(acts.count().anyPresent())
        .time("time", result.data().clock(), acts.time()::get)
        .onlyIf(acts.time().anyPresent())
        .build("comments", Message.of("opinion.comments"), caption("opinion.comments"));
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
        Bars.of(
                Texts.worded(List.copyOf(bars.keySet())),
                Axis.linear("opinion.polarity.axis", name).between(0, 1),
                LeaderTable.series(bars.size(), k -> i -> tallies.get(i).share(0, k)))
            .stack());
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
}
