package org.ripplescope.analysis.recommend.views;

import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.FeedData;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.ListRows;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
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
            table(users, rows, posts, "post", Role.POST, facts.posts())
                .build("recommendations", "recommend.lists.recommendations"),
            table(users, rows, bloggers, "blogger", Role.USER, facts.users())
                .build("bloggers", "recommend.lists.bloggers"));
    long strangers = Arrays.stream(rows).filter(row -> audience.posts().numbers()[row] < 0).count();
    if (strangers > 0) {
      report = report.withNote(Message.of("recommend.lists.unknown-users", strangers));
    }
    return audience.unknownPosts() > 0
        ? report.withNote(Message.of("recommend.lists.unknown-posts", audience.unknownPosts()))
        : report;
  }

  private static TableBuilder<Integer> table(
      Texts users, int[] served, List<Suggestions> lists, String item, Role role, Texts ids) {
    ListRows rows = ListRows.of(served.length, list -> lists.get(list).size());
    return Table.over("recommend.column", rows.size())
        .coded("user", Role.USER, users, row -> served[rows.list(row)])
        .count("rank", row -> rows.place(row) + 1)
        .coded(item, role, ids, row -> lists.get(rows.list(row)).items()[rows.place(row)])
        .measure("score", row -> lists.get(rows.list(row)).scores()[rows.place(row)]);
  }
}
