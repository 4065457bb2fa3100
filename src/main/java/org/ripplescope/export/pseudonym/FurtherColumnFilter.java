package org.ripplescope.export.pseudonym;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;

/**
 * Judges a further column by all that the datasets hold under its heading, so that a few chosen
 * rows give no more away than the whole table.
 */
final class FurtherColumnFilter {
  private record Source(Texts cells, List<Ints> people) {
    Stream<String> withheld(HeadingKind heading) {
      return cells.stream().distinct().filter(HarmlessCells.of(heading, cells, people).negate());
    }
  }

  private final List<Dataset> datasets;
  private final Map<String, Set<String>> withheld = new HashMap<>();

  FurtherColumnFilter(List<Dataset> datasets) {
    this.datasets = datasets;
  }

  /** For a column of a dataset. */
  synchronized Predicate<String> harmless(Column.Text column) {
    List<Source> sources = sources(column.name());
    if (sources.isEmpty()) {
      return harmlessAlone(column);
    }
    HeadingKind heading = HeadingKind.of(column.name());
    Set<String> cells =
        withheld.computeIfAbsent(
            column.name(),
            _ -> sources.stream().flatMap(s -> s.withheld(heading)).collect(Collectors.toSet()));
    return cell -> !cells.contains(cell);
  }

  /** For a column of any other table, where each row counts as one person. */
  static Predicate<String> harmlessAlone(Column.Text column) {
    Texts cells = column.values();
    return HarmlessCells.of(
        HeadingKind.of(column.name()), cells, List.of(Ints.missing(cells.size())));
  }

  private List<Source> sources(String name) {
    List<Source> sources = new ArrayList<>();
    for (Dataset data : datasets) {
      add(sources, data.users().extras(), name, Ints.missing(data.users().size()));
      add(sources, data.posts().extras(), name, data.posts().user());
      add(sources, data.tokens().extras(), name, data.tokens().user());
      add(
          sources,
          data.follows().extras(),
          name,
          data.follows().follower(),
          data.follows().followee());
      Ints receivers = Ints.generate(data.interactions().size(), data::receiver);
      add(sources, data.interactions().extras(), name, data.interactions().user(), receivers);
    }
    return sources;
  }

  private static void add(List<Source> sources, Extras extras, String name, Ints... people) {
    Texts cells = extras.columns().get(name);
    if (cells != null) {
      sources.add(new Source(cells, List.of(people)));
    }
  }
}
