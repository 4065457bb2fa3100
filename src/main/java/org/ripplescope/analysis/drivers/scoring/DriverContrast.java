package org.ripplescope.analysis.drivers.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.drivers.views.Histograms;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Item;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** The tables and figures that set several methods' drivers side by side, from the first repeat. */
record DriverContrast(List<Entrant> entrants) {
  /** The sizes of the paper's Table 5. */
  private static final List<Integer> PAPER_SIZES = List.of(5, 20);

  private static final List<String> FIGURES = List.of("reach", "reach_se", "estimate");

  /** One method's assessment. */
  private record Entrant(Message name, Report report) {
    Table drivers() {
      return report.mainTable().orElseThrow();
    }

    Plot plot(String figure) {
      return ((Figure) report.item(figure).orElseThrow()).plot();
    }

    Set<String> ids() {
      Column ids = drivers().column("user");
      return IntStream.range(0, ids.size()).mapToObj(ids::text).collect(Collectors.toSet());
    }
  }

  static Report of(SequencedMap<Candidate, List<Assessment>> trials) {
    List<Entrant> entrants =
        trials.entrySet().stream()
            .map(e -> new Entrant(e.getKey().label("drivers"), e.getValue().getFirst().report()))
            .filter(entrant -> entrant.report().mainTable().isPresent())
            .toList();
    if (entrants.isEmpty()) {
      return Report.EMPTY;
    }
    DriverContrast contrast = new DriverContrast(entrants);
    List<Item> items = new ArrayList<>();
    items.add(contrast.curves());
    items.add(contrast.histograms("activation", 0));
    items.add(contrast.histograms("estimated-activation", 1));
    contrast.first("single-activation").ifPresent(items::add);
    items.add(contrast.agreement());
    items.addAll(contrast.overlaps());
    items.add(contrast.choices());
    Stream.of("top-interest", "top-pagerank", "top-by-alpha", "top-reach")
        .forEach(name -> contrast.first(name).ifPresent(items::add));
    items.add(contrast.atSizes());
    List<Message> notes =
        entrants.stream().flatMap(entrant -> entrant.report().notes().stream()).distinct().toList();
    return new Report(List.of(), notes, items);
  }

  private Optional<Item> first(String name) {
    return entrants.stream().flatMap(entrant -> entrant.report().item(name).stream()).findFirst();
  }

  private Figure curves() {
    List<Chart> charts = entrants.stream().map(e -> (Chart) e.plot("reach-by-k")).toList();
    List<Chart.Series> series = new ArrayList<>();
    for (int i = 0; i < charts.size(); i++) {
      Chart.Series own = charts.get(i).series().getFirst();
      series.add(
          new Chart.Series(entrants.get(i).name(), own.mark(), own.x(), own.y(), own.spread()));
    }
    boolean alike = charts.stream().map(chart -> chart.y().label()).distinct().count() == 1;
    Axis y = alike ? charts.getFirst().y() : Axis.linear("drivers.metric.reach");
    return Figure.of(
        "reach-by-method",
        "drivers.figure.reach-by-method",
        new Chart(charts.getFirst().x(), y, series));
  }

  /** A row for each method, since eight methods' bars could not be told apart. */
  private Figure histograms(String name, int which) {
    double[] counts =
        entrants.stream()
            .flatMapToDouble(
                e -> ((Bars) e.plot("activation")).series().get(which).values().stream())
            .toArray();
    Heatmap.Side bins =
        Heatmap.Categories.of(Message.of("drivers.axis.activation"), Histograms.RANGES);
    return Figure.of(
        name + "-by-method",
        "drivers.figure." + name + "-by-method",
        new Heatmap(bins, methods(), Histograms.users(), Doubles.of(counts)));
  }

  private Heatmap.Side methods() {
    Texts names = Texts.worded(entrants.stream().map(Entrant::name).toList());
    return Heatmap.Categories.of(Message.NONE, names);
  }

  private Figure agreement() {
    int count = entrants.size();
    List<Set<String>> sets = entrants.stream().map(Entrant::ids).toList();
    Doubles shared =
        Doubles.generate(
            count * count,
            cell ->
                sets.get(cell / count).stream().filter(sets.get(cell % count)::contains).count());
    Axis colour = Axis.linear("drivers.axis.shared").between(0, Double.NaN);
    return Figure.of(
        "shared-drivers",
        "drivers.figure.shared-drivers",
        new Heatmap(methods(), methods(), colour, shared));
  }

  /**
   * The overlap among the drivers of the first two methods, usually the default and the paper's.
   */
  private List<Figure> overlaps() {
    List<Figure> figures = new ArrayList<>();
    for (Entrant entrant : entrants) {
      if (figures.size() < 2
          && entrant.report().item("overlap").orElse(null) instanceof Figure own) {
        figures.add(
            new Figure(
                "overlap-" + (figures.size() + 1),
                Message.of("drivers.figure.overlap.of", entrant.name()),
                own.caption(),
                own.plot()));
      }
    }
    return figures;
  }

  private Table choices() {
    int rows = entrants.stream().mapToInt(entrant -> entrant.drivers().rows()).max().orElseThrow();
    TableBuilder<Integer> table = Table.over("drivers.column", rows).ranks();
    for (Entrant entrant : entrants) {
      Column ids = entrant.drivers().column("user");
      table
          .text(entrant.name().spelled(), Role.USER, row -> row < ids.size() ? ids.text(row) : "")
          .titled(entrant.name())
          .help("drivers.column.chosen");
    }
    return table.build("drivers-by-method", "drivers.table.drivers-by-method");
  }

  private Table atSizes() {
    record Row(Entrant entrant, int k) {}
    List<Row> rows = new ArrayList<>();
    for (Entrant entrant : entrants) {
      int all = entrant.drivers().rows();
      PAPER_SIZES.stream().filter(k -> k < all).forEach(k -> rows.add(new Row(entrant, k)));
      rows.add(new Row(entrant, all));
    }
    rows.sort(Comparator.comparingInt(Row::k));
    TableBuilder<Row> table =
        Table.over("drivers.column", rows)
            .phrase("method", Role.TEXT, row -> row.entrant().name())
            .count("k", Row::k);
    for (String name : FIGURES) {
      table
          .measure(name, row -> row.entrant().drivers().numbers(name).get(row.k() - 1))
          .help(entrants.getFirst().drivers().column(name).help());
    }
    return table.build("reach-at-k", "drivers.table.reach-at-k");
  }
}
