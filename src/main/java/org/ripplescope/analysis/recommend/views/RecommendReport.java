package org.ripplescope.analysis.recommend.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** What a run shows: the lists, and what the method had to go on. */
public final class RecommendReport {
  private static final int MOST_USERS = 2000;
  private static final int TOP = 10;

  private RecommendReport() {}

  public static Report of(RecommendModel model, Dataset data, Progress progress) {
    ServedUsers audience = ServedUsers.of(model, data);
    int[] rows = audience.mostActive(MOST_USERS);
    List<Message> notes = new ArrayList<>();
    Feed feed = model.feed();
    List<Ingredient> read = model.reads().stream().sorted().toList();
    Function<Ingredient, Message> name =
        ingredient ->
            ingredient == Ingredient.TIES && feed.has(ingredient) && !feed.followed()
                ? Message.of("recommend.ingredient.parents")
                : Message.of("recommend.ingredient." + Names.of(ingredient));
    joined(read.stream().filter(feed::has).map(name))
        .ifPresent(used -> notes.add(Message.of("recommend.used", used)));
    joined(read.stream().filter(ingredient -> !feed.has(ingredient)).map(name))
        .ifPresent(absent -> notes.add(Message.of("recommend.absent", absent)));
    if (rows.length < data.users().size()) {
      notes.add(Message.of("recommend.lists.most-active", rows.length, data.users().size()));
    }
    Report lists = Lists.of(audience, rows, TOP, progress);
    Table posts = lists.tables().getFirst();
    Table bloggers = lists.tables().getLast();
    Column.Header text = Column.Header.of("text", Message.of("recommend.column.text"), Role.TEXT);
    Column.Header names =
        Column.Header.of("blogger_name", Message.of("recommend.column.name"), Role.NAME);
    return Report.of(ListsAnswer.of(feed, posts, TOP))
        .and(Report.ofNotes(notes))
        .and(
            lists.withItems(
                List.of(
                    labelled(posts, text, audience::post),
                    labelled(bloggers, names.ownedBy("blogger"), audience::user))));
  }

  /** A list with a column that says what its ids stand for, if the dataset tells. */
  private static Table labelled(Table list, Column.Header header, IntFunction<Named> item) {
    Ints items = ((Column.Text) list.columns().get(2)).codes();
    int[] listed = items.stream().distinct().sorted().toArray();
    List<Named> named = IntStream.of(listed).mapToObj(item).toList();
    if (named.stream().allMatch(each -> each.label().equals(each.id()))) {
      return list;
    }
    Column labels =
        new Column.Text(
            header,
            Texts.of(named.stream().map(Named::label).toList()),
            Ints.generate(items.size(), row -> Arrays.binarySearch(listed, items.get(row))));
    return list.with(Stream.concat(list.columns().stream(), Stream.of(labels)).toList());
  }

  private static Optional<Message> joined(Stream<Message> parts) {
    return parts.reduce((first, second) -> Message.of("recommend.joined", first, second));
  }
}
