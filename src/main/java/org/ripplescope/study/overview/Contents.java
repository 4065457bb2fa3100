package org.ripplescope.study.overview;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reactions;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;

/** What is in a dataset: its largest cascades, and who is reposted most. */
public final class Contents {
  public static final String LARGEST = "largest-cascades";
  public static final String REPOSTED = "most-reposted";

  private static final int LISTED = 100;

  private Contents() {}

  static Report of(Dataset data) {
    return Report.of(
        Stream.of(largest(data), reposted(data)).filter(table -> table.rows() > 0).toList());
  }

  private static Table largest(Dataset data) {
    Reactions reactions = Reactions.of(data);
    Posts posts = data.posts();
    return Table.over("overview.largest", reactions.largest(LISTED))
        .coded("post", Role.POST, posts.id(), post -> post)
        .count("responses", reactions::spread)
        .text("text", Role.TEXT, posts.text()::get)
        .unlessEmpty()
        .user("author", data.users(), posts.user()::get)
        .names(data.users())
        .time("time", data.clock(), posts.time()::get)
        .unlessEmpty()
        .build(LARGEST, "overview.largest");
  }

  /** A user's own reposts of themselves are left out, as are likes. */
  private static Table reposted(Dataset data) {
    Interactions acts = data.interactions();
    double[] received = new double[data.users().size()];
    for (int row = 0; row < acts.size(); row++) {
      int receiver = data.receiver(row);
      if (receiver != Ints.MISSING
          && receiver != acts.user().get(row)
          && Kind.of(acts.kind().get(row)) != Kind.LIKE) {
        received[receiver] += acts.acts(row);
      }
    }
    int[] users = IntStream.range(0, received.length).filter(user -> received[user] > 0).toArray();
    return Table.over(
            "overview.reposted", data.users().id().top(users, user -> received[user], LISTED))
        .user("user", data.users(), user -> user)
        .names(data.users())
        .count("responses", user -> received[user])
        .build(REPOSTED, "overview.reposted");
  }
}
