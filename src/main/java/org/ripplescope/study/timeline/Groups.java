package org.ripplescope.study.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Clock;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Grouping;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;

/**
 * The group of each row of an {@link Activity}.
 *
 * @param column the column whose values the labels are; empty for sentiment
 * @param of missing for a row in no group
 * @param byLexicon how many of the rows the built-in lexicon labelled
 */
record Groups(String column, List<Message> labels, IntUnaryOperator of, long byLexicon) {
  static final String SENTIMENT = "sentiment";

  /** Before a column of the users, to group each row by who acts and not by its post's author. */
  private static final String ACTOR = "actor_";

  /** The other columns of the tables in which groups stand. */
  private static final Set<String> TAKEN = Set.of("time", "stage", "stage_name", "count", "share");

  /** The dataset's own labels, and the built-in lexicon's for texts without one. */
  static Groups sentiments(Activity activity, Cache cache, Progress progress) {
    Posts posts = activity.data.posts();
    Interactions acts = activity.data.interactions();
    Ints ofPosts =
        Lexicons.postLabels(posts, Lexicon.Rule.LEXICON, cache, progress.slice(0, 0.1))
            .sentiments();
    Ints ofActs =
        Lexicons.interactionLabels(acts, Lexicon.Rule.LEXICON, cache, progress.slice(0.1, 1))
            .sentiments();
    return new Groups(
        "",
        Arrays.stream(Sentiment.values()).map(Sentiment::label).toList(),
        row -> row < activity.posts ? ofPosts.get(row) : ofActs.get(row - activity.posts),
        present(ofPosts)
            + present(ofActs)
            - present(posts.sentiment())
            - present(acts.sentiment()));
  }

  private static long present(Ints labels) {
    return labels.anyPresent() ? labels.stream().filter(label -> label >= 0).count() : 0;
  }

  /**
   * By a column of the interactions and the posts, or else as posts are {@link Grouping grouped}.
   *
   * @param inherit whether interactions take their post's group
   */
  static Groups of(Activity activity, String by, boolean inherit) {
    Dataset data = activity.data;
    int posts = activity.posts;
    Optional<Texts> ofActs = filled(data.interactions().extras(), by);
    if (ofActs.isPresent()) {
      Texts ofPosts = filled(data.posts().extras(), by).orElseGet(() -> Texts.missing(posts));
      Texts cells =
          Texts.generate(
              activity.size(),
              row -> row < posts ? ofPosts.get(row) : ofActs.get().get(row - posts));
      return of(grouping(by, cells, data.clock()), row -> row);
    }
    Optional<Texts> ofUsers =
        by.startsWith(ACTOR)
            ? filled(data.users().extras(), by.substring(ACTOR.length()))
            : Optional.empty();
    if (ofUsers.isPresent()) {
      return of(
          grouping(by.substring(ACTOR.length()), ofUsers.get(), data.clock()), activity::user);
    }
    return of(
        Grouping.of(by, DatasetRows.POSTS.of(data)),
        row -> inherit || row < posts ? activity.post(row) : Ints.MISSING);
  }

  /** Those worth grouping a dataset's rows by. */
  static List<String> columns(Dataset data) {
    return Stream.of(
            Grouping.columns(DatasetRows.POSTS.of(data)).stream(),
            categories(data.interactions().extras()),
            data.users().extras().columns().keySet().stream().map(name -> ACTOR + name),
            Stream.of(SENTIMENT))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  /** The columns that could hold the labels of texts. */
  static List<String> labelColumns(Dataset data) {
    return Stream.concat(
            categories(data.interactions().extras()), categories(data.posts().extras()))
        .distinct()
        .toList();
  }

  private static Stream<String> categories(Extras extras) {
    return extras.columns().entrySet().stream()
        .filter(column -> ColumnType.of(column.getValue()) == ColumnType.CATEGORY)
        .map(Map.Entry::getKey);
  }

  private static Optional<Texts> filled(Extras extras, String name) {
    return extras.find(name).filter(Texts::anyPresent);
  }

  private static Grouping grouping(String name, Texts cells, Clock clock) {
    List<Column> typed = DatasetTables.extras(new Extras(Map.of(name, cells)), clock).toList();
    return Grouping.of(name, Selectable.of(new Table("", Message.NONE, Message.NONE, typed)));
  }

  /** A row whose cell is empty is in no group. */
  private static Groups of(Grouping grouping, IntUnaryOperator cellOf) {
    Column column = grouping.column();
    int last = grouping.labels().size() - 1;
    Ints groups =
        Ints.generate(
            column.size(),
            cell -> {
              int group = grouping.group().get(cell);
              return group == last && column.text(cell).isEmpty() ? Ints.MISSING : group;
            });
    return new Groups(
        TAKEN.contains(column.name()) ? "group" : column.name(),
        grouping.labels(),
        row -> {
          int cell = cellOf.applyAsInt(row);
          return cell < 0 ? Ints.MISSING : groups.get(cell);
        },
        0);
  }

  int size() {
    return labels.size();
  }

  /** With a last group for the rows that have none. */
  Groups complete() {
    return new Groups(
        column,
        Stream.concat(labels.stream(), Stream.of(Message.of("timeline.group.none"))).toList(),
        row -> {
          int group = of.applyAsInt(row);
          return group < 0 ? labels.size() : group;
        },
        byLexicon);
  }

  /** Adds the column that names each row's group. */
  <R> TableBuilder<R> name(TableBuilder<R> table, ToIntFunction<R> group) {
    return column.isEmpty()
        ? table.coded(SENTIMENT, Column.Role.KEYWORD, Texts.worded(labels), group)
        : table
            .coded(column, Column.Role.FURTHER, Texts.worded(labels), group)
            .help("timeline.column.group");
  }
}
