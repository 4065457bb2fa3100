package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The tables of users by influence. */
final class InfluenceTable {
  private static final Texts ROLES = Texts.of("original", "secondary");

  private final Users users;
  private final Ints user;
  private final IntFunction<Leaders> leaders;

  private InfluenceTable(Users users, Ints user, IntFunction<Leaders> leaders) {
    this.users = users;
    this.user = user;
    this.leaders = leaders;
  }

  /**
   * The table {@code influence}: a row for each user and each class that they took part in.
   *
   * @param measure the key below which {@code .influence} and {@code .susceptibility} explain the
   *     method's own measures
   */
  static Table of(Users users, List<ClassRanking> standings, String measure) {
    int[] members = standings.stream().flatMapToInt(s -> Arrays.stream(s.ranking())).toArray();
    int[] classes =
        IntStream.range(0, standings.size())
            .flatMap(k -> Arrays.stream(standings.get(k).ranking()).map(_ -> k))
            .toArray();
    int[] order =
        Sorted.descending(
            IntStream.range(0, members.length),
            i -> standings.get(classes[i]).measure().rankKey(members[i]));
    Ints user = Ints.of(members).select(order);
    Ints k = Ints.of(classes).select(order);
    IntFunction<ClassRanking> standing = row -> standings.get(k.get(row));
    InfluenceTable rows = new InfluenceTable(users, user, row -> standing.apply(row).leaders());
    boolean expects = standings.getFirst().expectsReposts();
    Doubles none = Doubles.missing(user.size());

    List<Column> columns = new ArrayList<>();
    columns.add(rows.ids());
    columns.add(
        coded("sentiment", Texts.generate(standings.size(), i -> standings.get(i).id()), k));
    columns.add(
        expects
            ? rows.expected("influence")
            : rows.numbers(
                    "influence",
                    Message.of(measure + ".influence"),
                    row -> standing.apply(row).influence()[user.get(row)])
                .between(none, none));
    columns.add(
        rows.numbers(
            "susceptibility",
            Message.of(measure + ".susceptibility"),
            row -> standing.apply(row).susceptibility()[user.get(row)]));
    columns.addAll(rows.counts());
    List<int[]> roles = standings.stream().map(s -> roles(s, users.size())).toList();
    columns.add(
        new Column.Text(
            "role",
            Message.of("lis.table.role.sure"),
            Column.Role.PLAIN,
            ROLES,
            Ints.generate(user.size(), row -> roles.get(k.get(row))[user.get(row)])));
    if (!expects) {
      columns.add(rows.expected("expected_reposts"));
    }
    columns.add(rows.rank());
    columns.add(rows.known());
    Message caption =
        standings.getFirst().measure().inReposts()
            ? Message.of("lis.table.caption.reposts")
            : Message.of("lis.table.caption", Influence.LEAST_RECEIVED);
    return new Table("influence", Message.of("lis.table"), caption, columns);
  }

  /** The table {@code overall-influence}, over the cascades of all classes. */
  static Table overall(Users users, Leaders leaders) {
    InfluenceTable rows = new InfluenceTable(users, Ints.of(leaders.ranking()), _ -> leaders);
    List<Column> columns = new ArrayList<>(List.of(rows.ids(), rows.expected("influence")));
    columns.addAll(rows.counts());
    columns.add(rows.rank());
    columns.add(rows.known());
    return new Table(
        "overall-influence", Message.of("lis.overall"), Message.of("lis.overall.caption"), columns);
  }

  private Column ids() {
    return new Column.Text(
        "user", Message.of("lis.table.user"), Column.Role.USER, users.id(), user);
  }

  private Column expected(String name) {
    IntFunction<Interval> value = row -> leaders.apply(row).expected().of(user.get(row));
    return numbers(name, Message.of("lis.table.expected"), row -> value.apply(row).value())
        .between(each(row -> value.apply(row).low()), each(row -> value.apply(row).high()));
  }

  private Column rank() {
    return numbers("rank", row -> leaders.apply(row).rank(user.get(row)))
        .between(
            each(row -> leaders.apply(row).bestRank(user.get(row))),
            each(row -> leaders.apply(row).worstRank(user.get(row))));
  }

  /** The name, where there are names, and the plain counts. */
  private List<Column> counts() {
    List<Column> columns = new ArrayList<>();
    if (users.name().anyPresent()) {
      columns.add(coded("name", users.name(), user));
    }
    columns.add(
        numbers(
            "reposts_received", row -> Math.rint(100 * counts(row).received(user.get(row))) / 100));
    columns.add(numbers("reposts_made", row -> counts(row).appearances(user.get(row), false)));
    columns.add(numbers("cascades", row -> counts(row).appearances(user.get(row))));
    return columns;
  }

  private Column known() {
    return numbers("reposts_known", row -> counts(row).known(user.get(row)));
  }

  private RepostCounts counts(int row) {
    return leaders.apply(row).influence().counts();
  }

  private static int[] roles(ClassRanking standing, int users) {
    int[] roles = Ints.missing(users).toArray();
    ClassRanking.Influentials influentials = standing.influentials();
    Arrays.stream(influentials.original()).forEach(user -> roles[user] = 0);
    Arrays.stream(influentials.secondary()).forEach(user -> roles[user] = 1);
    return roles;
  }

  private static Column coded(String name, Texts values, Ints codes) {
    return new Column.Text(name, help(name), Column.Role.PLAIN, values, codes);
  }

  private Column.Numbers numbers(String name, IntToDoubleFunction value) {
    return numbers(name, help(name), value);
  }

  private Column.Numbers numbers(String name, Message help, IntToDoubleFunction value) {
    return Column.reals(name, help, each(value));
  }

  private Doubles each(IntToDoubleFunction value) {
    return Doubles.generate(user.size(), value);
  }

  private static Message help(String name) {
    return Message.of("lis.table." + name.replace('_', '-'));
  }
}
