package org.ripplescope.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.Times;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;

/**
 * The rows of one fold: which train, which validate and which test. Rows are whatever an analysis
 * splits, such as cascades or interactions.
 *
 * @param groups for each row its group; a row without one is unused
 * @param validGroup {@link Ints#MISSING} where nothing validates
 * @param cut the time from which training may hold nothing; infinite unless the split is by time
 */
public record Partition(Ints groups, int validGroup, int testGroup, double cut) {
  private static final int TRAIN = 0;
  private static final int VALID = 1;
  private static final int TEST = 2;
  private static final Pattern FOLD_NUMBER = Pattern.compile("\\d+(\\.0*)?");

  /**
   * The folds of a split, each with rows to train on and rows to test.
   *
   * @param times one for each row; missing where the row has none
   * @param columns finds a column by name, with one cell for each row
   */
  public static List<Partition> of(
      Split split,
      Doubles times,
      Clock clock,
      Function<String, Optional<Texts>> columns,
      long seed) {
    List<Partition> folds =
        switch (split) {
          case Split.Folds(int count) -> random(times.size(), count, seed);
          case Split.ByTime(String valid, String test) ->
              List.of(byTime(times, Times.inZone(valid, clock), Times.inZone(test, clock)));
          case Split.ByColumn(String name) ->
              byColumn(
                  name,
                  columns
                      .apply(name)
                      .orElseThrow(() -> InputException.of("evaluation.split.no-column", name)));
        };
    for (Partition fold : folds) {
      if (fold.groups.stream().noneMatch(fold::trains)) {
        throw InputException.of("evaluation.split.no-training", split);
      }
      if (fold.groups.stream().noneMatch(group -> group == fold.testGroup)) {
        throw InputException.of("evaluation.split.no-test", split);
      }
    }
    return folds;
  }

  /** Folds of equal size: each tests once, while the next one validates. */
  public static List<Partition> random(int rows, int count, long seed) {
    if (rows < count) {
      throw InputException.of("evaluation.split.too-few", count, rows);
    }
    int[] groups = IntStream.range(0, rows).map(row -> row % count).toArray();
    return rotations(Ints.of(ArraySampler.shuffle(Streams.of(seed), groups)), count);
  }

  /** Rows from the first time on validate, and from the second on test. */
  public static Partition byTime(Doubles times, double validFrom, double testFrom) {
    if (validFrom > testFrom) {
      throw InputException.of("evaluation.split.time-order");
    }
    IntUnaryOperator group =
        row -> times.get(row) >= testFrom ? TEST : times.get(row) >= validFrom ? VALID : TRAIN;
    Ints groups =
        Ints.generate(times.size(), row -> times.has(row) ? group.applyAsInt(row) : Ints.MISSING);
    return new Partition(groups, VALID, TEST, testFrom);
  }

  private static List<Partition> byColumn(String name, Texts cells) {
    List<String> values = cells.stream().map(String::strip).toList();
    List<String> distinct = values.stream().filter(value -> !value.isEmpty()).distinct().toList();
    if (!distinct.isEmpty() && distinct.stream().allMatch(FOLD_NUMBER.asMatchPredicate())) {
      double[] numbers =
          distinct.stream().mapToDouble(Double::parseDouble).distinct().sorted().toArray();
      if (numbers.length > Split.Folds.MOST) {
        throw InputException.of(
            "evaluation.split.many-folds", name, numbers.length, Split.Folds.MOST);
      }
      ToIntFunction<String> fold =
          value ->
              value.isEmpty()
                  ? Ints.MISSING
                  : Arrays.binarySearch(numbers, Double.parseDouble(value));
      return rotations(Ints.of(values.stream().mapToInt(fold).toArray()), numbers.length);
    }
    Ints groups = Ints.of(values.stream().mapToInt(value -> part(name, value)).toArray());
    return List.of(new Partition(groups, VALID, TEST, Double.POSITIVE_INFINITY));
  }

  private static int part(String column, String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "", "-" -> Ints.MISSING;
      case "train", "training" -> TRAIN;
      case "valid", "validation", "validate", "val", "dev" -> VALID;
      case "test", "testing" -> TEST;
      default -> throw InputException.of("evaluation.split.bad-cell", column, cell);
    };
  }

  private static List<Partition> rotations(Ints groups, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            fold ->
                new Partition(
                    groups,
                    count > 2 ? (fold + 1) % count : Ints.MISSING,
                    fold,
                    Double.POSITIVE_INFINITY))
        .toList();
  }

  public int[] train() {
    return rows(this::trains);
  }

  public int[] valid() {
    return rows(group -> group == validGroup);
  }

  public int[] test() {
    return rows(group -> group == testGroup);
  }

  /** The rows that a method may see: those that train and those that validate. */
  public int[] visible() {
    return rows(group -> group != testGroup);
  }

  /** Every row that the split uses. */
  public int[] listed() {
    return rows(_ -> true);
  }

  public double testToTrainingRatio() {
    return (double) test().length / visible().length;
  }

  private boolean trains(int group) {
    return group != Ints.MISSING && group != validGroup && group != testGroup;
  }

  private int[] rows(IntPredicate wanted) {
    return IntStream.range(0, groups.size())
        .filter(row -> groups.has(row) && wanted.test(groups.get(row)))
        .toArray();
  }
}
