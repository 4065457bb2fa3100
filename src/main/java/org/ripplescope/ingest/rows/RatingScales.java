package org.ripplescope.ingest.rows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.TableFinder;
import org.ripplescope.ingest.schema.Ratings;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Decides a scale of ratings once, from all the files of an import and the dataset that they are
 * added to. A file with only 0 and 1 may be a part of a scale from -1 to 1.
 */
final class RatingScales {
  private final List<Path> files;
  private final ImportOptions options;
  private final @Nullable Dataset base;
  private final Progress progress;
  private final Map<Role, Scale> scales = new EnumMap<>(Role.class);

  /** How the dataset's ratings were read, and how they must be now that more is known. */
  private @Nullable Change change;

  private record Change(Ratings before, Ratings after) {}

  /**
   * @param ratings empty where the user must say
   */
  record Scale(RatingRange range, Optional<Ratings> ratings) {}

  RatingScales(List<Path> files, ImportOptions options, @Nullable Dataset base, Progress progress) {
    this.files = files;
    this.options = options;
    this.base = base;
    this.progress = progress.quiet();
  }

  /** The first call for a role reads the files once more. */
  Scale of(Role role) {
    return scales.computeIfAbsent(role, this::decide);
  }

  /** The joined dataset with its earlier ratings on the final scale; a change is noted. */
  Dataset settle(Dataset joined, Consumer<Message> notes) {
    if (change == null) {
      return joined;
    }
    notes.accept(Message.of("ingest.note.ratings-changed"));
    Ints ofPosts = reread(joined.posts().sentiment(), joined.posts().extras(), change);
    Ints ofActs = reread(joined.interactions().sentiment(), joined.interactions().extras(), change);
    return joined
        .withPosts(joined.posts().withSentiment(ofPosts))
        .withInteractions(joined.interactions().withSentiment(ofActs));
  }

  private Scale decide(Role role) {
    List<RatingRange> parts = new ArrayList<>();
    new TableFinder(options)
        .visit(
            files,
            progress,
            (layout, _) -> {
              if (layout.kind() != TableKind.SKIP
                  && layout.has(role)
                  && layout.options().get(Setting.RATINGS).isEmpty()) {
                parts.add(range(layout, role));
              }
            },
            // The import itself reports a file that is refused.
            (_, _) -> {});
    if (base == null || role == Role.LABEL) {
      return joined(parts);
    }
    RatingRange earlier = new RatingRange();
    double[] ofPosts = numbers(base.posts().sentiment(), base.posts().extras());
    double[] ofActs = numbers(base.interactions().sentiment(), base.interactions().extras());
    earlier.addAll(ofPosts);
    earlier.addAll(ofActs);
    parts.add(earlier);
    Scale scale = joined(parts);
    if (earlier.isEmpty() || scale.ratings.isEmpty()) {
      return scale;
    }
    Ratings after = scale.ratings.orElseThrow();
    if (explains(after, base, ofPosts, ofActs)) {
      return scale;
    }
    Dataset dataset = base;
    // Labels that no usual scale explains came from the user's thresholds, which are not stored.
    Optional<Ratings> before = earlier.usual().filter(r -> explains(r, dataset, ofPosts, ofActs));
    before.ifPresent(ratings -> change = new Change(ratings, after));
    return new Scale(scale.range, before.map(_ -> after));
  }

  private static Scale joined(List<RatingRange> parts) {
    RatingRange all = new RatingRange();
    parts.forEach(all::add);
    boolean clash = parts.stream().anyMatch(a -> parts.stream().anyMatch(a::clashesWith));
    return new Scale(all, all.usual().filter(_ -> !clash));
  }

  private static RatingRange range(Layout layout, Role role) {
    RatingRange range = new RatingRange();
    List<Integer> columns = layout.columns(role);
    layout
        .sheet()
        .rows()
        .scan(
            row -> {
              columns.forEach(column -> range.add(Numbers.parse(row.cell(column))));
              return true;
            });
    return range;
  }

  private static boolean explains(
      Ratings ratings, Dataset data, double[] ofPosts, double[] ofActs) {
    return explains(ratings, data.posts().sentiment(), ofPosts)
        && explains(ratings, data.interactions().sentiment(), ofActs);
  }

  private static boolean explains(Ratings ratings, Ints labels, double[] numbers) {
    return IntStream.range(0, numbers.length)
        .allMatch(
            row -> Double.isNaN(numbers[row]) || gives(ratings, numbers[row], labels.get(row)));
  }

  private static boolean gives(Ratings ratings, double number, int label) {
    return !Double.isNaN(number) && ratings.of(number).ordinal() == label;
  }

  private static Ints reread(Ints labels, Extras extras, Change change) {
    double[] numbers = numbers(labels, extras);
    return Ints.generate(
        labels.size(),
        row ->
            gives(change.before, numbers[row], labels.get(row))
                ? change.after.of(numbers[row]).ordinal()
                : labels.get(row));
  }

  /** The number that was kept beside each label; NaN where either is missing. */
  private static double[] numbers(Ints labels, Extras extras) {
    Texts cells = extras.find(Role.RATING.header()).orElse(Texts.missing(labels.size()));
    return IntStream.range(0, labels.size())
        .mapToDouble(row -> labels.has(row) ? Numbers.parse(cells.get(row)) : Double.NaN)
        .toArray();
  }
}
