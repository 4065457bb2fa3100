package org.ripplescope.analysis.recommend.views;

import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.FeedData;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Heap;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The lists of many users, as tables. */
public final class Lists {
  private static final double POSTS_SHARE = 0.75;

  private Lists() {}

  /** The best {@code top} posts and bloggers for these rows of the dataset's users. */
  public static Report of(ServedUsers audience, int[] rows, int top, Progress progress) {
    FeedData facts = audience.feed().facts();
    Heap.checkLists(
        rows.length,
        (double) Math.min(top, facts.posts().size()) + Math.min(top, facts.users().size()));
    progress.stage(Message.of("recommend.stage.ranking"));
    List<Suggestions> posts = audience.posts().lists(rows, top, progress.slice(0, POSTS_SHARE));
    List<Suggestions> bloggers =
        audience.bloggers().lists(rows, top, progress.slice(POSTS_SHARE, 1));
    Texts users = audience.data().users().id();
    Report report =
        Report.of(
            table(
                "recommendations",
                users,
                rows,
                posts,
                items("post", Column.Role.POST, facts.posts(), posts)),
            table(
                "bloggers",
                users,
                rows,
                bloggers,
                items("blogger", Column.Role.USER, facts.users(), bloggers)));
    long strangers = Arrays.stream(rows).filter(row -> audience.posts().numbers()[row] < 0).count();
    if (strangers > 0) {
      report = report.withNote(Message.of("recommend.lists.unknown-users", strangers));
    }
    return audience.unknownPosts() > 0
        ? report.withNote(Message.of("recommend.lists.unknown-posts", audience.unknownPosts()))
        : report;
  }

  private static Column items(String name, Column.Role role, Texts ids, List<Suggestions> lists) {
    Ints items =
        Ints.of(lists.stream().flatMapToInt(list -> Arrays.stream(list.items())).toArray());
    return new Column.Text(name, Message.of("recommend.column." + name), role, ids, items);
  }

  private static Table table(
      String name, Texts users, int[] rows, List<Suggestions> lists, Column items) {
    Ints.Builder user = new Ints.Builder();
    Doubles.Builder rank = new Doubles.Builder();
    Doubles.Builder score = new Doubles.Builder();
    for (int i = 0; i < rows.length; i++) {
      for (int position = 0; position < lists.get(i).size(); position++) {
        user.add(rows[i]);
        rank.add(position + 1);
        score.add(lists.get(i).scores()[position]);
      }
    }
    return new Table(
        name,
        Message.of("recommend.lists." + name),
        Message.of("recommend.lists." + name + ".caption"),
        List.of(
            new Column.Text(
                "user", Message.of("recommend.column.user"), Column.Role.USER, users, user.build()),
            Column.reals("rank", Message.of("recommend.column.rank"), rank.build()),
            items,
            Column.reals("score", Message.of("recommend.column.score"), score.build())));
  }
}
