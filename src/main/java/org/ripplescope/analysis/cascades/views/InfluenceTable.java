package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The table {@code influence}: a row for each user and each class that they took part in. */
final class InfluenceTable {
  private static final Texts ROLES = Texts.of("original", "secondary");

  private InfluenceTable() {}

  private record Row(Standing standing, int k, int user, int role) {}

  /**
   * @param measure the key below which {@code .influence} and {@code .susceptibility} explain those
   *     columns
   */
  static Table of(Users users, List<Standing> standings, String measure) {
    List<Row> rows = new ArrayList<>();
    for (int k = 0; k < standings.size(); k++) {
      Standing standing = standings.get(k);
      int[] roles = roles(standing, users.size());
      for (int user : standing.members().toArray()) {
        rows.add(new Row(standing, k, user, roles[user]));
      }
    }
    rows.sort(Comparator.comparingDouble(row -> -row.standing().rankKey(row.user())));
    Ints user = Ints.generate(rows.size(), i -> rows.get(i).user());
    List<Column> columns = new ArrayList<>();
    columns.add(
        new Column.Text("user", Message.of("lis.table.user"), Column.Role.USER, users.id(), user));
    columns.add(
        coded(
            "sentiment",
            Message.of("lis.table.sentiment"),
            Texts.generate(standings.size(), k -> standings.get(k).id()),
            Ints.generate(rows.size(), i -> rows.get(i).k())));
    columns.add(
        numbers(
            "influence",
            Message.of(measure + ".influence"),
            rows,
            row -> row.standing().influence()[row.user()]));
    columns.add(
        numbers(
            "susceptibility",
            Message.of(measure + ".susceptibility"),
            rows,
            row -> row.standing().susceptibility()[row.user()]));
    if (users.name().anyPresent()) {
      columns.add(coded("name", Message.of("lis.table.name"), users.name(), user));
    }
    columns.add(
        numbers(
            "reposts_received",
            rows,
            row -> Math.rint(100 * row.standing().received()[row.user()]) / 100));
    columns.add(numbers("reposts_made", rows, row -> row.standing().made()[row.user()]));
    columns.add(numbers("cascades", rows, row -> row.standing().appearances()[row.user()]));
    Ints role = Ints.generate(rows.size(), i -> rows.get(i).role());
    columns.add(coded("role", Message.of("lis.table.role"), ROLES, role));
    Message caption = Message.of("lis.table.caption", Standing.LEAST_RECEIVED);
    return new Table("influence", Message.of("lis.table"), caption, columns);
  }

  private static int[] roles(Standing standing, int users) {
    int[] roles = Ints.missing(users).toArray();
    Standing.Influentials influentials = standing.influentials();
    Arrays.stream(influentials.original()).forEach(user -> roles[user] = 0);
    Arrays.stream(influentials.secondary()).forEach(user -> roles[user] = 1);
    return roles;
  }

  private static Column coded(String name, Message help, Texts values, Ints codes) {
    return new Column.Text(name, help, Column.Role.PLAIN, values, codes);
  }

  private static Column numbers(String name, List<Row> rows, ToDoubleFunction<Row> value) {
    return numbers(name, Message.of("lis.table." + name.replace('_', '-')), rows, value);
  }

  private static Column numbers(
      String name, Message help, List<Row> rows, ToDoubleFunction<Row> value) {
    return Column.reals(name, help, Doubles.of(rows.stream().mapToDouble(value).toArray()));
  }
}
