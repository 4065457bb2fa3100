package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Query;

/** How much each post and each user has to do with what was asked. */
public final class Topic {
  public static final Option<String> QUERY = Option.text("opinion.option.query", "");
  public static final Option<String> COLUMN =
      Option.text("opinion.option.relevance", "").asAdvanced();

  private final Discussion discussion;
  private final String query;
  private final String column;

  /** Each post's BM25 over that of the best; empty unless there is a query, as is the next. */
  private final double[] found;

  private final double[] ofPosts;

  public Topic(Discussion discussion, Options options, Progress progress) {
    this.discussion = discussion;
    query = options.get(QUERY);
    column = options.get(COLUMN);
    if (searched() && !column.isEmpty()) {
      throw InputException.of("opinion.query-and-column");
    }
    found = searched() ? search(discussion, query, progress) : new double[0];
    ofPosts = searched() ? discussion.search(progress).relevance(Query.parse(query), found) : found;
  }

  /** Whether posts were searched; if not, users have a relevance but posts have none. */
  public boolean searched() {
    return !query.isEmpty();
  }

  /** Whether every user is on the topic, since none was given. */
  public boolean everything() {
    return !searched() && column.isEmpty();
  }

  public Message name() {
    if (searched()) {
      return Message.text(query);
    }
    return everything()
        ? Message.of("opinion.topic.all")
        : Message.of("opinion.topic.column", column);
  }

  /** From 0 to 1; 0 for a missing post, and where none was searched. */
  public double ofPost(int post) {
    return searched() && post != Ints.MISSING ? ofPosts[post] : 0;
  }

  /** From 0 to 1: BM25 of all a user's posts over that of the best user, or the column. */
  double[] ofUsers(Progress progress) {
    Users users = discussion.data().users();
    if (searched()) {
      return discussion
          .search(progress)
          .ofUsers(Query.parse(query), discussion.data().posts().user(), users.size());
    }
    return everything()
        ? IntStream.range(0, users.size()).mapToDouble(_ -> 1).toArray()
        : read(users);
  }

  /** For each user, the sum of a value over their posts. */
  public double[] sum(IntToDoubleFunction ofPost) {
    Ints authors = discussion.data().posts().user();
    double[] sums = new double[discussion.data().users().size()];
    for (int post = 0; post < authors.size(); post++) {
      if (authors.has(post)) {
        sums[authors.get(post)] += ofPost.applyAsDouble(post);
      }
    }
    return sums;
  }

  /** For each user, how many of their posts match. */
  public double[] matches() {
    return sum(post -> searched() ? Math.signum(found[post]) : 0);
  }

  private static double[] search(Discussion discussion, String query, Progress progress) {
    Posts posts = discussion.data().posts();
    if (!posts.text().anyPresent()) {
      throw InputException.of("opinion.no-text", query);
    }
    double[] relevance = discussion.search(progress).matches(Query.parse(query));
    int[] found =
        IntStream.range(0, relevance.length).filter(post -> relevance[post] > 0).toArray();
    if (Arrays.stream(found).noneMatch(posts.user()::has)) {
      throw InputException.of(found.length == 0 ? "opinion.no-match" : "opinion.no-author", query);
    }
    return relevance;
  }

  private double[] read(Users users) {
    Texts cells =
        users
            .extras()
            .find(column)
            .orElseThrow(() -> InputException.of("opinion.no-column", column));
    return NumberColumn.shares(
            cells,
            user ->
                Message.of(
                    "opinion.column-unreadable", column, users.id().get(user), cells.get(user)))
        .orElseThrow(() -> InputException.of("opinion.column-empty", column));
  }
}
