package org.ripplescope.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.data.Sentiment;
import org.ripplescope.task.Names;

/**
 * A report's items as a reader meets them: the few that matter first, and the versions of an item
 * for each sentiment as one.
 *
 * @param leading the first of them is the report's main item
 */
public record Outline(List<Line> leading, List<Line> rest) {
  private static final int LEADING_FIGURES = 2;
  private static final Pattern VERSION =
      Pattern.compile("(.+)-(all|" + String.join("|", Names.all(Sentiment.class)) + ")");

  /** An item, or its versions for several sentiments. */
  public record Line(List<Item> versions) {
    public Item first() {
      return versions.getFirst();
    }

    /** The version for this sentiment, or else the first. */
    public Item under(String sentiment) {
      return versions.stream()
          .filter(item -> sentiment(item).equals(sentiment))
          .findFirst()
          .orElse(first());
    }

    /** What the titles of the versions have in common. */
    public String title() {
      String title = first().title().format();
      return versions.size() == 1 ? title : title.replaceFirst("\\s*[:：][^:：]*$", "");
    }
  }

  /**
   * Puts the {@code highlights} first, as far as the report has them. Where it has none, its first
   * figures and its main table lead.
   *
   * @param highlights names of items, without a sentiment
   */
  public static Outline of(Report report, List<String> highlights) {
    SequencedMap<String, List<Item>> versions = new LinkedHashMap<>();
    report
        .items()
        .forEach(item -> versions.computeIfAbsent(stem(item), _ -> new ArrayList<>()).add(item));
    List<String> stems = highlights.stream().filter(versions::containsKey).toList();
    if (stems.isEmpty()) {
      List<String> usual =
          new ArrayList<>(
              report.figures().stream()
                  .map(Outline::stem)
                  .distinct()
                  .limit(LEADING_FIGURES)
                  .toList());
      report.mainTable().ifPresent(table -> usual.add(Math.min(1, usual.size()), stem(table)));
      stems = usual.stream().distinct().toList();
    }
    List<Line> leading = stems.stream().map(versions::remove).map(Line::new).toList();
    return new Outline(leading, versions.values().stream().map(Line::new).toList());
  }

  /** The sentiment that ends an item's name; empty if none does. */
  public static String sentiment(Item item) {
    Matcher name = VERSION.matcher(item.name());
    return name.matches() ? name.group(2) : "";
  }

  public Optional<Line> main() {
    return leading.stream().findFirst();
  }

  public List<Line> lines() {
    return Stream.concat(leading.stream(), rest.stream()).toList();
  }

  /** The line that holds the item of this name. */
  public Optional<Line> lineOf(String name) {
    return lines().stream()
        .filter(line -> line.versions.stream().anyMatch(item -> item.name().equals(name)))
        .findFirst();
  }

  private static String stem(Item item) {
    return VERSION.matcher(item.name()).replaceFirst("$1");
  }
}
