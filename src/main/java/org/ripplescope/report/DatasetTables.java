package org.ripplescope.report;

import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column.Role;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * A dataset's tables under their native headers. They share its columns, so they cost little
 * memory.
 */
public final class DatasetTables {

  private static final String HELP = "report.column";
  private static final Texts SENTIMENTS = Texts.of(Names.all(Sentiment.class));

  private final Dataset data;

  private final boolean complete;

  private DatasetTables(Dataset data, boolean complete) {
    this.data = data;
    this.complete = complete;
  }

  /** The tables that have rows, each without the optional columns that are empty. */
  public static List<Table> of(Dataset data) {
    return of(new DatasetTables(data, false));
  }

  /** Row for row with the dataset's own. */
  public static Table users(Dataset data) {
    return new DatasetTables(data, false).users();
  }

  /** Row for row with the dataset's own, so with the placeholders. */
  public static Table posts(Dataset data) {
    return new DatasetTables(data, false).allPosts();
  }

  /** Row for row with the dataset's own. */
  public static Table interactions(Dataset data) {
    return new DatasetTables(data, false).interactions();
  }

  /** In the order of {@link Follows#sightings}. */
  public static Table follows(Dataset data) {
    return new DatasetTables(data, false).follows();
  }

  private static List<Table> of(DatasetTables tables) {
    return Stream.of(
            tables.users(),
            tables.posts(),
            tables.interactions(),
            tables.follows(),
            tables.tokens())
        .filter(table -> table.rows() > 0)
        .toList();
  }

  /** A reference table, all as text, since any of its columns may hold ids. */
  public static Table of(Reference reference) {
    return new Table(
        Names.of(reference.type()),
        Message.of("report.table.reference"),
        Message.NONE,
        reference.table().columns().entrySet().stream()
            .<Column>map(
                column ->
                    new Column.Text(declared(column.getKey(), reference.type()), column.getValue()))
            .toList());
  }

  /** A column that the table's type asks for is no further one. */
  private static Column.Header declared(String name, Reference.Type type) {
    return type.columns().stream().noneMatch(name::equalsIgnoreCase)
        ? further(name)
        : Column.Header.of(name, help("further"), type.listsUsers() ? Role.NAME : Role.TEXT);
  }

  /**
   * The tables with every native column and every placeholder, from which an import rebuilds all.
   */
  public static List<Table> complete(Dataset data) {
    return of(new DatasetTables(data, true));
  }

  private Table users() {
    Users users = data.users();
    return table(
        "users",
        users.extras(),
        Table.over(HELP, users.size())
            .text("user", Role.USER, users.id())
            .names("name", "user", users.name()));
  }

  /**
   * Placeholders are left out: they have no record, and the rows that refer to them bring them
   * back.
   */
  private Table posts() {
    int recorded = data.posts().recorded();
    return complete ? allPosts() : allPosts().head(recorded);
  }

  private Table allPosts() {
    Posts posts = data.posts();
    TableBuilder<Integer> columns =
        Table.over(HELP, posts.size())
            .text("post", Role.POST, posts.id())
            .coded("user", Role.USER, data.users().id(), posts.user())
            .add(time(posts.time()))
            .add(text("text", Role.TEXT, posts.text()))
            .coded("sentiment", Role.KEYWORD, SENTIMENTS, posts.sentiment())
            .add(text("location", Role.TEXT, posts.location()))
            .coded("parent_post", Role.POST, posts.id(), posts.parentPost());
    if (complete) {
      columns.coded(
          "placeholder",
          Role.KEYWORD,
          Texts.of("yes"),
          row -> row < posts.recorded() ? Ints.MISSING : 0);
    }
    return table("posts", posts.extras(), columns);
  }

  private Table interactions() {
    Interactions acts = data.interactions();
    return table(
        "interactions",
        acts.extras(),
        Table.over(HELP, acts.size())
            .coded("user", Role.USER, data.users().id(), acts.user())
            .add(text("id", Role.ID, acts.id()))
            .coded("post", Role.POST, data.posts().id(), acts.post())
            .coded("parent_user", Role.USER, data.users().id(), acts.parentUser())
            .add(time(acts.time()))
            .coded("kind", Role.KEYWORD, Texts.of(Names.all(Kind.class)), acts.kind())
            .numbers("count", Role.COUNT, acts.count())
            .add(text("text", Role.TEXT, acts.text()))
            .coded("sentiment", Role.KEYWORD, SENTIMENTS, acts.sentiment()));
  }

  private Table follows() {
    Follows follows = data.follows();
    Follows.Sightings rows = follows.sightings();
    int[] pairs = rows.pairs();
    Doubles times =
        Doubles.generate(
            pairs.length,
            i -> rows.times().has(i) ? follows.time().get(rows.times().get(i)) : Double.NaN);
    return table(
        "follows",
        follows.extras().select(pairs),
        Table.over(HELP, pairs)
            .user("follower", data.users(), follows.follower()::get)
            .user("followee", data.users(), follows.followee()::get)
            .add(time(times))
            .numbers("weight", Role.MEASURE, follows.weight().select(pairs)));
  }

  private Table tokens() {
    Tokens tokens = data.tokens();
    return table(
        "tokens",
        tokens.extras(),
        Table.over(HELP, tokens.size())
            .coded("token", Role.TEXT, tokens.vocabulary(), tokens.token())
            .coded("user", Role.USER, data.users().id(), tokens.user())
            .coded("post", Role.POST, data.posts().id(), tokens.post())
            .numbers("value", Role.MEASURE, tokens.value()));
  }

  private Table table(String name, Extras extras, TableBuilder<Integer> columns) {
    Table all = columns.build(name, "report.table." + name);
    String key = all.columns().getFirst().name();
    Stream<Column> filled =
        all.columns().stream()
            .filter(column -> complete || column.name().equals(key) || column.anyPresent());
    return all.with(Stream.concat(filled, extras(extras, data.clock())).toList());
  }

  /** The further columns of a table, each as its type. */
  public static Stream<Column> extras(Extras extras, Clock clock) {
    Clock dated = Clock.in(clock.zone());
    return extras.columns().entrySet().stream()
        .map(column -> typed(further(column.getKey()), column.getValue(), dated));
  }

  private static Column typed(Column.Header header, Texts cells, Clock clock) {
    ColumnType type = ColumnType.of(cells);
    return switch (type) {
      case NUMBER -> new Column.Numbers(header, type.values(cells));
      case TIME -> new Column.Times(header, clock, type.values(cells));
      case CATEGORY, TEXT -> new Column.Text(header, cells);
    };
  }

  private static Column.Header further(String name) {
    return Column.Header.of(name, help("further"), Role.FURTHER);
  }

  private Column time(Doubles values) {
    // Large relative times could be taken for day serials or Unix times on import.
    boolean marked =
        complete && !data.clock().dated() && values.stream().anyMatch(time -> time > 30_000);
    return new Column.Times(
        Column.Header.of(marked ? "relative_time" : "time", help("time"), Role.TIME),
        data.clock(),
        values);
  }

  /** An empty one costs no codes. */
  private static Column text(String name, Role role, Texts values) {
    Column.Header header = Column.Header.of(name, help(name), role);
    return values.anyPresent()
        ? new Column.Text(header, values)
        : new Column.Text(header, values, Ints.missing(values.size()));
  }

  private static Message help(String column) {
    return Message.of(HELP + "." + column);
  }
}
