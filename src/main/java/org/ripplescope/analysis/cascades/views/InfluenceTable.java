package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** The tables of users by influence. */
final class InfluenceTable {
  private static final String HELP = "lis.table";
  private static final Texts ROLES = Texts.of("original", "secondary");

  /** A user in the class {@code k}. */
  private record Row(int user, int k, Leaders leaders) {
    Interval expected() {
      return leaders.expected().of(user);
    }

    Interval rank() {
      return new Interval(leaders.rank(user), leaders.bestRank(user), leaders.worstRank(user));
    }

    RepostCounts counts() {
      return leaders.influence().counts();
    }
  }

  private InfluenceTable() {}

  /**
   * The table {@code influence}: a row for each user and each class that they took part in.
   *
   * @param measure the key below which {@code .influence} and {@code .susceptibility} explain the
   *     method's own measures
   */
  static Table of(Users users, List<ClassRanking> standings, String measure) {
    List<Row> all = new ArrayList<>();
    for (int k = 0; k < standings.size(); k++) {
      all.addAll(rows(standings.get(k).ranking(), k, standings.get(k).leaders()));
    }
    int[] order =
        Sorted.descending(
            IntStream.range(0, all.size()),
            i -> standings.get(all.get(i).k).measure().rankKey(all.get(i).user));
    boolean expects = standings.getFirst().expectsReposts();
    TableBuilder<Row> table =
        Table.over(HELP, Arrays.stream(order).mapToObj(all::get).toList())
            .user("user", users, Row::user)
            .coded(
                "sentiment",
                Role.KEYWORD,
                Texts.of(standings.stream().map(ClassRanking::id).toList()),
                Row::k);
    if (expects) {
      expected(table, "influence");
    } else {
      table
          .estimate(
              "influence",
              Role.MEASURE,
              row -> Interval.unbounded(standings.get(row.k).influence()[row.user]))
          .help(measure + ".influence");
    }
    table
        .measure("susceptibility", row -> standings.get(row.k).susceptibility()[row.user])
        .help(measure + ".susceptibility");
    List<int[]> roles = standings.stream().map(s -> roles(s, users.size())).toList();
    counts(table, users)
        .coded("role", Role.KEYWORD, ROLES, row -> roles.get(row.k)[row.user])
        .help("lis.table.role.sure");
    if (!expects) {
      expected(table, "expected_reposts");
    }
    Message caption =
        standings.getFirst().measure().inReposts()
            ? Message.of("lis.table.caption.reposts")
            : Message.of("lis.table.caption", Influence.LEAST_RECEIVED);
    return ranks(table).build("influence", Message.of("lis.table"), caption);
  }

  /** The table {@code overall-influence}, over the cascades of all classes. */
  static Table overall(Users users, Leaders leaders) {
    TableBuilder<Row> table =
        Table.over(HELP, rows(leaders.ranking(), 0, leaders)).user("user", users, Row::user);
    expected(table, "influence");
    return ranks(counts(table, users)).build("overall-influence", "lis.overall");
  }

  private static List<Row> rows(int[] users, int k, Leaders leaders) {
    return Arrays.stream(users).mapToObj(user -> new Row(user, k, leaders)).toList();
  }

  private static void expected(TableBuilder<Row> table, String name) {
    table.estimate(name, Role.MEASURE, Row::expected).help("lis.table.expected");
  }

  /** The name, where there are names, and the plain counts. */
  private static TableBuilder<Row> counts(TableBuilder<Row> table, Users users) {
    return table
        .names(users)
        .count("reposts_received", row -> Math.rint(100 * row.counts().received(row.user)) / 100)
        .help("lis.table.reposts-received")
        .count("reposts_made", row -> row.counts().appearances(row.user, false))
        .help("lis.table.reposts-made")
        .count("cascades", row -> row.counts().appearances(row.user));
  }

  /** The rank, and the known reposts that it rests on. */
  private static TableBuilder<Row> ranks(TableBuilder<Row> table) {
    return table
        .estimate("rank", Role.COUNT, Row::rank)
        .count("reposts_known", row -> row.counts().known(row.user))
        .help("lis.table.reposts-known");
  }

  private static int[] roles(ClassRanking standing, int users) {
    int[] roles = Ints.missing(users).toArray();
    ClassRanking.Influentials influentials = standing.influentials();
    Arrays.stream(influentials.original()).forEach(user -> roles[user] = 0);
    Arrays.stream(influentials.secondary()).forEach(user -> roles[user] = 1);
    return roles;
  }
}
