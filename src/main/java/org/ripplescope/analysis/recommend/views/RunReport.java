package org.ripplescope.analysis.recommend.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** What a run shows: the lists, and what the method had to go on. */
public final class RunReport {
  private static final int MOST_USERS = 2000;
  private static final int TOP = 10;

  private RunReport() {}

  public static Report of(RecommendModel model, Dataset data, Progress progress) {
    Audience audience = new Audience(model, data);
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
    return Report.ofNotes(notes).and(Lists.of(audience, rows, TOP, progress));
  }

  private static Optional<Message> joined(Stream<Message> parts) {
    return parts.reduce((first, second) -> Message.of("recommend.joined", first, second));
  }
}
