package org.ripplescope.export.pseudonym;

import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;

/** Tells which cells of a further column are quantities or categories, and so name nobody. */
final class HarmlessCells {
  /** As crawlers write counts: 1,204, 3.5万 or 12k. One with a leading zero is a code. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "-?(0|[1-9]\\d*|[1-9]\\d{0,2}(,\\d{3})+)?(\\.\\d+)?([eE][-+]?\\d+)?(?<=\\d)[%kKM万亿]?\\+?");

  private static final Pattern CODE = Pattern.compile("\\d{5}");
  private static final Pattern DEGREES = Pattern.compile("-?[1-9]\\d{0,2}\\.\\d{3,}");

  /** Postcodes, phone numbers and accounts have at least five digits. */
  private static final double SMALL = 1e4;

  private static final double HUGE = 1e9;

  /** This many numbers show how a column is distributed. */
  private static final int SAMPLE = 10;

  private static final int FEWEST_SHARING = 3;
  private static final int MOST_CATEGORIES = 50;
  private static final int LONGEST_CATEGORY = 40;
  private static final double LEAST_COVERED = 0.8;

  private HarmlessCells() {}

  /**
   * @param people for each row whom it is about, and then whom else, such as a post's author
   */
  static Predicate<String> of(HeadingKind heading, Texts cells, List<Ints> people) {
    if (heading == HeadingKind.PERSONAL || heading == HeadingKind.KEY) {
      return _ -> false;
    }
    Map<Boolean, List<String>> byKind =
        cells.stream()
            .filter(cell -> !cell.isEmpty())
            .collect(Collectors.partitioningBy(HarmlessCells::isNumber));
    List<String> numbers = byKind.getOrDefault(true, List.of());
    List<String> words = byKind.getOrDefault(false, List.of());
    boolean quantities = areQuantities(heading, numbers);
    Set<String> categories = words.isEmpty() ? Set.of() : categories(heading, cells, people, words);
    return cell -> isNumber(cell) ? quantities : categories.contains(cell);
  }

  static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  /** Counts repeat and many are small, whereas the numbers that identify are long or all differ. */
  private static boolean areQuantities(HeadingKind heading, List<String> numbers) {
    double[] sizes =
        numbers.stream()
            .distinct()
            .mapToDouble(cell -> Math.abs(Double.parseDouble(cell.replaceAll("[,%kKM万亿+]", ""))))
            .sorted()
            .toArray();
    if (sizes.length == 0 || heading == HeadingKind.QUANTITY) {
      return sizes.length == 0 || sizes[sizes.length / 2] < HUGE;
    }
    double largest = sizes[sizes.length - 1];
    boolean small =
        largest < SMALL
            || (largest < HUGE
                && sizes.length > SAMPLE
                && sizes[Math.max(SAMPLE, sizes.length / 4)] < SMALL);
    boolean serial =
        sizes.length > SAMPLE
            && sizes.length == numbers.size()
            && numbers.stream().noneMatch(cell -> cell.contains("."));
    boolean coordinates =
        largest <= 180
            && 2 * numbers.stream().filter(DEGREES.asMatchPredicate()).count() > numbers.size();
    return small && !serial && !coordinates;
  }

  /**
   * The values that several people share, if they are few and fill most of the column: common
   * surnames are shared too, but there are many. A category's heading stands in for that proof.
   */
  private static Set<String> categories(
      HeadingKind heading, Texts cells, List<Ints> people, List<String> words) {
    Set<String> kept = new HashSet<>(words);
    for (int role = 0; role < people.size(); role++) {
      Ints who = people.get(role);
      // All comments of a crawl may be on the posts of one author.
      long needed =
          role == 0 ? FEWEST_SHARING : who.stream().distinct().limit(FEWEST_SHARING).count();
      Map<String, IntSet> sharers = sharers(cells, who);
      kept.removeIf(cell -> sharers.getOrDefault(cell, IntSet.of()).size() < needed);
    }
    if (heading == HeadingKind.CATEGORY) {
      words.stream().filter(cell -> cell.chars().noneMatch(Character::isDigit)).forEach(kept::add);
    }
    kept.removeIf(cell -> cell.length() > LONGEST_CATEGORY || CODE.matcher(cell).find());
    boolean proven =
        kept.size() <= MOST_CATEGORIES
            && words.stream().filter(kept::contains).count() >= LEAST_COVERED * words.size();
    return proven || heading == HeadingKind.CATEGORY ? kept : Set.of();
  }

  /** The first few people who have each value. A row about nobody counts as one of its own. */
  private static Map<String, IntSet> sharers(Texts cells, Ints people) {
    Map<String, IntSet> sharers = new HashMap<>();
    for (int row = 0; row < cells.size(); row++) {
      IntSet some = sharers.computeIfAbsent(cells.get(row), _ -> new IntArraySet(1));
      if (some.size() < FEWEST_SHARING) {
        some.add(people.has(row) ? people.get(row) : -1 - row);
      }
    }
    return sharers;
  }
}
