package org.ripplescope.study.timeline;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Cache;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;

/**
 * The group of each row of an {@link Activity}.
 *
 * @param column the further column whose values the labels are; empty for sentiment
 * @param of missing for a row in no group
 * @param byLexicon how many of the rows the built-in lexicon labelled
 */
record Groups(String column, List<Message> labels, IntUnaryOperator of, long byLexicon) {
  static final String SENTIMENT = "sentiment";

  private static final String LOCATION = "location";

  /** More could not be told apart in a figure. */
  private static final int MOST = 8;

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
   * By a column of the posts and the interactions, or else of the users.
   *
   * @param inherit whether interactions that lack the column take their post's value
   */
  static Groups of(Activity activity, String name, boolean inherit) {
    Dataset data = activity.data;
    Optional<Texts> ofPosts =
        filled(data.posts().extras(), name)
            .or(
                () ->
                    Optional.of(data.posts().location())
                        .filter(places -> name.equalsIgnoreCase(LOCATION) && places.anyPresent()));
    Optional<Texts> ofActs = filled(data.interactions().extras(), name);
    int posts = activity.posts;
    if (ofActs.isPresent()) {
      Texts first = ofPosts.orElseGet(() -> Texts.missing(posts));
      IntFunction<String> cell =
          row -> row < posts ? first.get(row) : ofActs.get().get(row - posts);
      return of(activity, name, Texts.generate(activity.size(), cell), row -> row);
    }
    if (ofPosts.isPresent()) {
      return of(
          activity,
          name,
          ofPosts.get(),
          row -> inherit || row < posts ? activity.post(row) : Ints.MISSING);
    }
    return filled(data.users().extras(), name)
        .map(cells -> of(activity, name, cells, activity::user))
        .orElseThrow(
            () -> InputException.of("timeline.by.unknown", name, String.join(", ", columns(data))));
  }

  /** All that can group a dataset's rows. */
  static List<String> columns(Dataset data) {
    return Stream.of(
            Stream.of(data.posts().extras(), data.interactions().extras(), data.users().extras())
                .flatMap(extras -> extras.columns().entrySet().stream())
                .filter(column -> column.getValue().anyPresent())
                .map(Map.Entry::getKey),
            Stream.of(LOCATION).filter(_ -> data.posts().location().anyPresent()),
            Stream.of(SENTIMENT))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  private static Optional<Texts> filled(Extras extras, String name) {
    return extras.find(name).filter(Texts::anyPresent);
  }

  private static Groups of(Activity activity, String name, Texts cells, IntUnaryOperator cellOf) {
    Object2IntOpenHashMap<String> ids = new Object2IntOpenHashMap<>();
    Texts.Builder distinct = new Texts.Builder();
    Ints codes =
        Ints.generate(
            cells.size(),
            row ->
                !cells.has(row)
                    ? Ints.MISSING
                    : ids.computeIfAbsent(
                        cells.get(row),
                        (String value) -> {
                          distinct.add(value);
                          return distinct.size() - 1;
                        }));
    IntUnaryOperator code =
        row -> {
          int cell = cellOf.applyAsInt(row);
          return cell < 0 ? Ints.MISSING : codes.get(cell);
        };
    Texts values = distinct.build();
    List<Message> labels = new ArrayList<>();
    int[] groups =
        values.size() > MOST && ColumnType.of(values) == ColumnType.NUMBER
            ? quarters(ColumnType.NUMBER.values(values), codes, labels)
            : commonest(values, IntStream.range(0, activity.size()).map(code), labels);
    return new Groups(
        name,
        labels,
        row -> {
          int own = code.applyAsInt(row);
          return own < 0 ? Ints.MISSING : groups[own];
        },
        0);
  }

  /** The group of each value: its own if it is among the commonest, and else one for all others. */
  private static int[] commonest(Texts values, IntStream codes, List<Message> labels) {
    double[] uses = new double[values.size()];
    codes.filter(code -> code >= 0).forEach(code -> uses[code]++);
    int[] groups = new int[uses.length];
    Arrays.fill(groups, MOST - 1);
    for (int value : Sorted.top(uses, uses.length > MOST ? MOST - 1 : MOST)) {
      groups[value] = labels.size();
      labels.add(Message.text(values.get(value)));
    }
    if (uses.length > MOST) {
      labels.add(Message.of("timeline.group.others", uses.length - labels.size()));
    }
    return groups;
  }

  /** The group of each number, cut at the column's quartiles. */
  private static int[] quarters(Doubles values, Ints codes, List<Message> labels) {
    double[] all =
        codes.stream().filter(code -> code >= 0).mapToDouble(values::get).sorted().toArray();
    double[] tops =
        IntStream.rangeClosed(1, 4)
            .mapToDouble(quarter -> all[(int) ((all.length - 1L) * quarter / 4)])
            .distinct()
            .toArray();
    for (int group = 0; group < tops.length; group++) {
      double below = group == 0 ? Double.NEGATIVE_INFINITY : tops[group - 1];
      double least = all[Sorted.count(0, all.length, at -> all[at] <= below)];
      labels.add(Message.of("timeline.group.range", least, tops[group]));
    }
    return values.stream()
        .mapToInt(value -> Sorted.count(0, tops.length, group -> tops[group] < value))
        .toArray();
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
