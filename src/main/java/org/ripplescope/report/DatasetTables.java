package org.ripplescope.report;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ripplescope.data.Clock;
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
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * A dataset's tables under their native headers. They share its columns, so they cost no memory.
 */
public final class DatasetTables {
  private static final Texts SENTIMENTS = Texts.of(Names.all(Sentiment.class));
  private static final Texts KINDS = Texts.of(Names.all(Kind.class));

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

  /** A reference table. */
  public static Table of(Reference reference) {
    return new Table(
        Names.of(reference.type()),
        Message.of("report.table.reference"),
        Message.NONE,
        extras(reference.table()).toList());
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
        Column.ids("user", help("user"), Column.Role.USER, users.id()),
        words("name", users.name()));
  }

  /**
   * Placeholders are left out: they have no record, and the rows that refer to them bring them
   * back.
   */
  private Table posts() {
    Posts posts = data.posts();
    Table all =
        table(
            "posts",
            posts.extras(),
            Column.ids("post", help("post"), Column.Role.POST, posts.id()),
            user("user", posts.user()),
            time(posts.time()),
            words("text", posts.text()),
            coded("sentiment", SENTIMENTS, posts.sentiment()),
            words("location", posts.location()),
            post("parent_post", posts.parentPost()),
            coded(
                "placeholder",
                Texts.of("yes"),
                Ints.generate(
                    complete ? posts.size() : 0,
                    row -> row < posts.recorded() ? Ints.MISSING : 0)));
    return complete || posts.recorded() == posts.size()
        ? all
        : all.select(IntStream.range(0, posts.recorded()).toArray());
  }

  private Table interactions() {
    Interactions acts = data.interactions();
    return table(
        "interactions",
        acts.extras(),
        user("user", acts.user()),
        words("id", acts.id()),
        post("post", acts.post()),
        user("parent_user", acts.parentUser()),
        time(acts.time()),
        coded("kind", KINDS, acts.kind()),
        Column.reals("count", help("count"), acts.count()),
        words("text", acts.text()),
        coded("sentiment", SENTIMENTS, acts.sentiment()));
  }

  /** One row for each time that a pair was seen, or one for a pair without times. */
  private Table follows() {
    Follows follows = data.follows();
    BitSet timed = new BitSet();
    follows.timePair().stream().forEach(timed::set);
    // A pair in the high half and its time's row, plus one, in the low half: sorting orders by
    // pair.
    long[] rows =
        LongStream.concat(
                IntStream.range(0, follows.size())
                    .filter(pair -> !timed.get(pair))
                    .mapToLong(pair -> (long) pair << 32),
                IntStream.range(0, follows.time().size())
                    .mapToLong(t -> (long) follows.timePair().get(t) << 32 | (t + 1)))
            .sorted()
            .toArray();
    int[] pairs = Arrays.stream(rows).mapToInt(row -> (int) (row >>> 32)).toArray();
    return table(
        "follows",
        follows.extras().select(pairs),
        user("follower", follows.follower().select(pairs)),
        user("followee", follows.followee().select(pairs)),
        time(
            Doubles.generate(
                rows.length,
                i -> (int) rows[i] == 0 ? Double.NaN : follows.time().get((int) rows[i] - 1))),
        Column.reals("weight", help("weight"), follows.weight().select(pairs)));
  }

  private Table tokens() {
    Tokens tokens = data.tokens();
    return table(
        "tokens",
        tokens.extras(),
        coded("token", tokens.vocabulary(), tokens.token()),
        user("user", tokens.user()),
        post("post", tokens.post()),
        Column.reals("value", help("value"), tokens.value()));
  }

  private Table table(String name, Extras extras, Column key, Column... optional) {
    Stream<Column> filled = Arrays.stream(optional).filter(column -> complete || hasValues(column));
    return new Table(
        name,
        Message.of("report.table." + name),
        Message.of("report.table." + name + ".caption"),
        Stream.concat(Stream.concat(Stream.of(key), filled), extras(extras)).toList());
  }

  /** The further columns of a table. */
  public static Stream<Column> extras(Extras extras) {
    return extras.columns().entrySet().stream()
        .map(column -> Column.words(column.getKey(), help("further"), column.getValue()));
  }

  private static boolean hasValues(Column column) {
    return switch (column) {
      case Column.Text text -> text.values().anyPresent() && text.codes().anyPresent();
      case Column.Numbers numbers -> numbers.values().anyPresent();
      case Column.Times times -> times.values().anyPresent();
    };
  }

  private Column user(String name, Ints rows) {
    return new Column.Text(name, help(name), Column.Role.USER, data.users().id(), rows);
  }

  private Column post(String name, Ints rows) {
    return new Column.Text(name, help(name), Column.Role.POST, data.posts().id(), rows);
  }

  private Column time(Doubles values) {
    // Large relative times could be taken for day serials or Unix times on import.
    boolean marked =
        complete
            && data.clock() == Clock.RELATIVE
            && values.stream().anyMatch(time -> time > 30_000);
    return new Column.Times(marked ? "relative_time" : "time", help("time"), data.clock(), values);
  }

  private static Column words(String name, Texts values) {
    return values.anyPresent()
        ? Column.words(name, help(name), values)
        : coded(name, values, Ints.missing(values.size()));
  }

  private static Column coded(String name, Texts values, Ints codes) {
    return new Column.Text(name, help(name), Column.Role.PLAIN, values, codes);
  }

  private static Message help(String column) {
    return Message.of("report.column." + column);
  }
}
