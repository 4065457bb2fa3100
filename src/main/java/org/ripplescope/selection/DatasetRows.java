package org.ripplescope.selection;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Filters;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/**
 * The tables of a dataset as a selection sees them. A post also has its author's columns, and an
 * interaction those of its post and its user.
 */
public enum DatasetRows {
  POSTS,
  INTERACTIONS,
  USERS,
  FOLLOWS;

  /**
   * The first table that has rows and the selection's columns; else the first with rows, to name
   * its columns.
   */
  public static DatasetRows suiting(Selection selection, Dataset data) {
    List<DatasetRows> filled =
        Arrays.stream(values()).filter(table -> table.size(data) > 0).toList();
    return filled.stream()
        .filter(table -> selection.fits(table.of(data)))
        .findFirst()
        .orElse(filled.isEmpty() ? USERS : filled.getFirst());
  }

  public Selectable of(Dataset data) {
    return over(
        data,
        switch (this) {
          case POSTS -> DatasetTables.posts(data);
          case INTERACTIONS -> DatasetTables.interactions(data);
          case USERS -> DatasetTables.users(data);
          case FOLLOWS -> DatasetTables.follows(data);
        });
  }

  /** The same for a table of this kind that is already made. */
  public Selectable over(Dataset data, Table table) {
    Selectable rows = Selectable.of(table);
    Interactions acts = data.interactions();
    switch (this) {
      case POSTS -> {
        joinUsers(rows, data, data.posts().user());
        join(rows, "", "interactions", () -> counts("interactions", acts.post(), table.rows()));
      }
      case INTERACTIONS -> {
        joinFurther(rows, "post_", data.posts().extras(), acts.post(), data.clock());
        joinUsers(rows, data, acts.user());
      }
      case USERS -> userCounts(data).forEach((name, column) -> join(rows, "", name, column));
      case FOLLOWS -> {}
    }
    return rows;
  }

  /** The dataset with just these rows of the table, and what belongs to them. */
  public Dataset keep(Dataset data, int[] rows) {
    return switch (this) {
      case POSTS -> Filters.posts(data, rows);
      case INTERACTIONS -> Filters.interactions(data, rows);
      case USERS -> Filters.users(data, rows);
      case FOLLOWS -> Filters.follows(data, rows);
    };
  }

  private int size(Dataset data) {
    return switch (this) {
      case POSTS -> data.posts().size();
      case INTERACTIONS -> data.interactions().size();
      case USERS -> data.users().size();
      case FOLLOWS -> data.follows().size();
    };
  }

  private static SequencedMap<String, Supplier<Column>> userCounts(Dataset data) {
    SequencedMap<String, Supplier<Column>> columns = new LinkedHashMap<>();
    int users = data.users().size();
    Interactions acts = data.interactions();
    if (data.posts().user().anyPresent()) {
      columns.put("posts", () -> counts("posts", data.posts().user(), users));
    }
    if (acts.size() > 0) {
      columns.put("made", () -> counts("made", acts.user(), users));
      columns.put(
          "received", () -> counts("received", Ints.generate(acts.size(), data::receiver), users));
    }
    if (data.follows().size() > 0) {
      columns.put("followers", () -> counts("followers", data.follows().followee(), users));
      columns.put("followees", () -> counts("followees", data.follows().follower(), users));
    }
    return columns;
  }

  private static void joinUsers(Selectable rows, Dataset data, Ints user) {
    Users users = data.users();
    if (users.name().anyPresent()) {
      join(
          rows,
          "user_",
          "name",
          () ->
              new Column.Text(
                  Column.Header.of("name", Message.NONE, Column.Role.NAME), users.name(), user));
    }
    joinFurther(rows, "user_", users.extras(), user, data.clock());
    Optional.ofNullable(userCounts(data).get("followers"))
        .ifPresent(followers -> join(rows, "", "followers", () -> at(followers.get(), user)));
  }

  private static void joinFurther(
      Selectable rows, String prefix, Extras extras, Ints owner, Clock clock) {
    extras
        .columns()
        .forEach(
            (name, cells) ->
                join(
                    rows,
                    prefix,
                    name,
                    () ->
                        at(
                            DatasetTables.extras(new Extras(Map.of(name, cells)), clock)
                                .findFirst()
                                .orElseThrow(),
                            owner)));
  }

  /** A name that is taken gets the prefix; without one, the file's own column prevails. */
  private static void join(Selectable rows, String prefix, String name, Supplier<Column> column) {
    Stream.of(name, prefix + name)
        .filter(free -> rows.names().stream().noneMatch(free::equalsIgnoreCase))
        .findFirst()
        .ifPresent(free -> rows.joined().put(free, column));
  }

  private static Column counts(String name, Ints owners, int size) {
    double[] counts = new double[size];
    owners.stream()
        .filter(owner -> owner != Ints.MISSING && owner < size)
        .forEach(owner -> counts[owner]++);
    return Column.of(name, Message.NONE, Column.Role.COUNT, Doubles.of(counts));
  }

  private static Column at(Column column, Ints owner) {
    UnaryOperator<Doubles> numbers =
        all ->
            Doubles.generate(
                owner.size(), row -> owner.has(row) ? all.get(owner.get(row)) : Double.NaN);
    return switch (column) {
      case Column.Text text ->
          new Column.Text(text.header(), text.values(), owner.renumbered(text.codes().toArray()));
      case Column.Numbers values ->
          new Column.Numbers(values.header(), numbers.apply(values.values()));
      case Column.Times times ->
          new Column.Times(times.header(), times.clock(), numbers.apply(times.values()));
    };
  }
}
