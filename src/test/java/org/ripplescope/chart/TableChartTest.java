package org.ripplescope.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.export.FigureTables;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Ccdf;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

class TableChartTest {
  private static final ZoneId BEIJING = ZoneId.of("+08:00");
  private static final double MIDNIGHT =
      (double) ZonedDateTime.of(2013, 1, 30, 0, 0, 0, 0, BEIJING).toEpochSecond();

  /** Row i has n = i + 1, and is 6 i hours after a midnight. Every third is "b". */
  private static final Table TABLE =
      table(
          text("label", 30, i -> i % 3 == 0 ? "b" : "a"),
          text("city", 30, i -> i == 29 ? "" : i < 20 ? "北京" : "上海"),
          numbers("n", Doubles.generate(30, i -> i + 1)),
          numbers("tenths", Doubles.generate(30, i -> i % 11 / 10.0)),
          new Column.Times(
              header("at"), Clock.in(BEIJING), Doubles.generate(30, i -> MIDNIGHT + 6 * 3600 * i)));

  @Test
  void barsCountEachGroupAndSayWhatIsLeftOut() {
    Figure figure = figure(TABLE, "x=city", "group=label");
    Bars bars = (Bars) figure.plot();
    assertThat(bars.categories().stream()).containsExactly("北京", "上海");
    assertThat(bars.series())
        .extracting(s -> s.label().format())
        .containsExactly("label: a", "label: b");
    assertThat(bars.series())
        .extracting(Bars.Series::values)
        .containsExactly(Doubles.of(13, 6), Doubles.of(7, 3));
    assertThat(figure.caption().format()).contains("29 rows", "1 without city");
    assertThat(
            ((Bars) plot("kind=bars", "x=label", "y=n", "summary=sum", "where=n <= 4"))
                .series()
                .getFirst()
                .values())
        .isEqualTo(Doubles.of(5, 5));
  }

  @Test
  void meansAndMediansHaveTheTextbookIntervals() {
    // 1 to 20: a mean of 10.5 ± 2.093 × 5.916 / √20, and a median between the 6th and the 15th.
    Bars.Series mean = ((Bars) plot("kind=bars", "x=city", "y=n")).series().getFirst();
    assertThat(mean.values().get(1)).isEqualTo(10.5);
    assertThat(mean.whisker(1, 1)).isCloseTo(13.269, within(1e-3));
    assertThat(Summary.MEDIAN.of(IntStream.rangeClosed(1, 20).asDoubleStream().toArray(), false))
        .isEqualTo(new Interval(10.5, 6, 15));
    assertThat(Summary.MEDIAN.of(new double[] {1, 2, 3, 4, 5}, false).bounded()).isFalse();
  }

  @Test
  void periodsAreThoseOfTheDatasetsZoneAndEmptyOnesCountZero() {
    Chart.Series days = only(plot("x=at", "step=day", "where=n <= 3 or n >= 9 and n <= 12"));
    assertThat(days.x()).isEqualTo(Doubles.generate(3, day -> MIDNIGHT + day * Clock.DAY));
    assertThat(days.y()).isEqualTo(Doubles.of(3, 0, 4));
    assertThat(only(plot("kind=area", "x=at", "step=month")).y()).isEqualTo(Doubles.of(8, 22));
  }

  @Test
  void aMeanOverTimeTakesLongerPeriodsThanACount() {
    // 400 rows in 133 hours.
    Table hourly =
        table(
            numbers("n", Doubles.generate(400, i -> i % 4)),
            new Column.Times(
                header("at"), Clock.in(BEIJING), Doubles.generate(400, i -> MIDNIGHT + 1200 * i)));
    assertThat(only(figure(hourly, "kind=line", "x=at").plot()).x().size()).isEqualTo(134);
    assertThat(only(figure(hourly, "kind=line", "x=at", "y=n", "summary=mean").plot()).x().size())
        .isEqualTo(6);
  }

  @Test
  void everyRowFallsInTheBinThatABruteForceCountGivesIt() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 60; trial++) {
      double unit = Math.pow(10, random.nextInt(-2, 3));
      int spread = random.nextInt(1, 300);
      double[] values =
          random
              .ints(random.nextInt(1, 200), 1, spread + 1)
              .mapToDouble(k -> unit < 1 ? k / Math.rint(1 / unit) : k * unit)
              .toArray();
      Chart.Series bins =
          only(
              figure(
                      table(numbers("v", Doubles.of(values))),
                      "kind=histogram",
                      "x=v",
                      trial % 2 == 0 ? "x-scale=log" : "x-scale=linear",
                      trial % 3 == 0 ? "bins=7" : "bins=auto")
                  .plot());
      int last = bins.x().size() - 2;
      assertThat(bins.y().stream().limit(last + 1).sum()).isEqualTo(values.length);
      for (int b : IntStream.range(0, last).toArray()) {
        assertThat(bins.y().get(b))
            .isEqualTo(
                (double)
                    Arrays.stream(values)
                        .filter(v -> v >= bins.x().get(b) && v < bins.x().get(b + 1))
                        .count());
      }
    }
  }

  @Test
  void aCcdfIsExactWhereItIsKeptAndKeepsTheWholeTail() {
    double[] values = new SplittableRandom(2).doubles(50_000).map(u -> 1 / u).toArray();
    Chart.Series ccdf = Ccdf.series(Message.NONE, values);
    assertThat(ccdf.x().size()).isLessThan(4000);
    for (int i = 0; i < ccdf.x().size(); i += 97) {
      double at = ccdf.x().get(i);
      assertThat(ccdf.y().get(i))
          .isEqualTo(Arrays.stream(values).filter(v -> v >= at).count() / 50_000.0);
    }
    assertThat(ccdf.y().stream().filter(share -> share <= 100 / 50_000.0)).hasSize(100);
    // Wilson's interval for 1 of 4.
    Chart.Series small = Ccdf.series(Message.NONE, new double[] {0, 0, Double.NaN, 1, 5});
    assertThat(small.y()).isEqualTo(Doubles.of(1, 0.5, 0.25));
    assertThat(small.whisker(2, -1)).isCloseTo(0.0456, within(1e-4));
    assertThat(small.whisker(2, 1)).isCloseTo(0.6994, within(1e-4));
  }

  @Test
  void aBoxIsTukeys() {
    Table table = table(numbers("v", Doubles.of(1, 2, 3, 4, 5, 6, 7, 8, 30)));
    Table box = FigureTables.of(figure(table, "kind=box", "x=v"));
    assertThat(
            List.of("value_low", "lower_quartile", "value", "upper_quartile", "value_high", "rows"))
        .extracting(column -> box.numbers(column).get(0))
        .containsExactly(1.0, 3.0, 5.0, 7.0, 8.0, 9.0);
    assertThat(((Bars) figure(table, "kind=box", "x=v").plot()).series().getFirst().boxes())
        .extracting(Bars.Boxes::outliers)
        .isEqualTo(Doubles.of(30));
  }

  @Test
  void aFitIsThatOfAnscombesFirstSetAndFindsAPowerLawOnLogAxes() {
    Table anscombe =
        table(
            numbers("x", Doubles.of(10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5)),
            numbers(
                "y",
                Doubles.of(8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68)));
    Figure figure = figure(anscombe, "kind=scatter", "x=x", "y=y");
    assertThat(figure.caption().format())
        .contains("Slope 0.5001 (0.2334 to 0.7668), r = 0.82, n = 11");
    // At the mean of x, the band is t × s / √n = 2.262 × 1.237 / √11 either way.
    assertThat(FigureTables.of(figure).numbers("y_high").get(11 + 20))
        .isCloseTo(7.501 + 0.843, within(2e-3));
    Doubles x = Doubles.generate(30, i -> Math.pow(2, i));
    assertThat(
            figure(
                    table(
                        numbers("x", x),
                        numbers("y", Doubles.generate(30, i -> Math.sqrt(x.get(i))))),
                    "kind=scatter",
                    "x=x",
                    "y=y")
                .caption()
                .format())
        .contains("logarithms", "Slope 0.5");
  }

  @Test
  void aHeatmapCountsPairsOrSummarisesAThirdColumn() {
    assertThat(((Heatmap) plot("x=label", "y=city")).values()).isEqualTo(Doubles.of(13, 7, 6, 3));
    assertThat(
            ((Heatmap) plot("kind=heatmap", "x=label", "group=city", "y=n", "summary=median"))
                .values())
        .isEqualTo(Doubles.of(11, 10, 25, 25));
  }

  @Test
  void panelsHaveTheSameCategoriesAndGroupsAndHoldEveryRow() {
    List<Figure> panels = ((Panels) plot("x=label", "panels=city")).figures();
    assertThat(panels)
        .extracting(panel -> panel.title().format())
        .containsExactly("上海", "北京", "No value");
    assertThat(panels)
        .extracting(panel -> ((Bars) panel.plot()).series().getFirst().values())
        .containsExactly(Doubles.of(6, 3), Doubles.of(13, 7), Doubles.of(1, 0));
  }

  @Test
  void theProposedKindFollowsTheTypesOfTheColumns() {
    Map.of(
            "",
            "line",
            "x=label",
            "bars",
            "x=n",
            "histogram",
            "x=label y=n",
            "box",
            "x=label y=city",
            "heatmap",
            "x=n y=tenths",
            "line",
            "x=at y=n",
            "line")
        .forEach(
            (given, kind) ->
                assertThat(chart(TABLE, given.split(" ")).settings())
                    .as(given)
                    .containsEntry("kind", kind));
    Table tailed =
        table(
            numbers("size", Doubles.generate(100, i -> 1000 / (i + 1.0))),
            numbers("v", Doubles.generate(100, i -> i % 50)));
    assertThat(chart(tailed, "x=size").settings()).containsEntry("kind", "ccdf");
    assertThat(chart(tailed, "x=v", "y=size").settings()).containsEntry("kind", "scatter");
  }

  @Test
  void whatMakesNoSenseIsRefusedWithItsCause() {
    Map.of(
            "x=nothing", "label, city",
            "kind=line x=label", "holds text",
            "kind=scatter x=n", "needs a column as y",
            "kind=bars x=label summary=mean", "column of numbers",
            "kind=bars x=label y=n summary=none", "Several rows",
            "kind=area x=at y=n group=label summary=mean", "does not add up",
            "x=n where=n>99", "No row")
        .forEach(
            (given, cause) ->
                assertThatThrownBy(() -> chart(TABLE, given.split(" ")))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(cause));
  }

  @Test
  void anyChoiceOnAwkwardColumnsIsDrawnOrRefused() {
    List<Column> columns =
        List.of(
            text("few", 40, i -> i % 7 == 0 ? "" : "g" + i % 3),
            text("many", 40, i -> "name " + i),
            text("blank", 40, _ -> ""),
            numbers("flat", Doubles.generate(40, _ -> 0)),
            numbers("absent", Doubles.missing(40)),
            numbers("signed", Doubles.generate(40, i -> i % 9 == 0 ? Double.NaN : (i - 20) / 7.0)),
            numbers(
                "tailed",
                Doubles.generate(
                    40,
                    i -> i == 39 ? Double.POSITIVE_INFINITY : Math.floor(Math.exp(i / 2.0)) - 1)),
            new Column.Times(
                header("dated"), Clock.UTC, Doubles.generate(40, i -> 1.3e9 + Math.pow(1.5, i))),
            new Column.Times(
                header("relative"),
                Clock.RELATIVE,
                Doubles.generate(40, i -> Math.floorDiv(i, 4))));
    SplittableRandom random = new SplittableRandom(3);
    BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
    int drawn = 0;
    for (int trial = 0; trial < 600; trial++) {
      List<String> settings = new ArrayList<>();
      for (String option : List.of("x", "y", "group", "panels")) {
        if (random.nextInt(option.equals("panels") ? 12 : 4) < (option.equals("group") ? 1 : 3)) {
          settings.add(option + "=" + columns.get(random.nextInt(columns.size())).name());
        }
      }
      settings.add("kind=" + ChartOptions.Kind.values()[random.nextInt(9)]);
      settings.add("summary=" + Summary.values()[Math.max(0, random.nextInt(-10, 6))]);
      settings.add(
          List.of("x-scale=log", "y-scale=log", "bins=1", "top=1", "step=year", "fit=no")
              .get(random.nextInt(6)));
      Table table = table(columns.toArray(Column[]::new)).head(trial % 10 == 0 ? 1 : 40);
      try {
        Figure figure = figure(table, settings.toArray(String[]::new));
        Style style = Style.screen(false);
        Renderer.draw(
            figure, Page.on(image, 1, style, true).part(Page.inside(500, 400, style), style));
        FigureTables.of(figure);
        drawn++;
      } catch (InputException refused) {
        assertThat(refused.message().translatable()).isTrue();
      } catch (RuntimeException fault) {
        throw new AssertionError(table.rows() + " rows, " + settings, fault);
      }
    }
    assertThat(drawn).isGreaterThan(150);
  }

  private static Chart.Series only(Plot plot) {
    return ((Chart) plot).series().getFirst();
  }

  private static Plot plot(String... settings) {
    return figure(TABLE, settings).plot();
  }

  private static Figure figure(Table table, String... settings) {
    return chart(table, settings).figure();
  }

  private static TableChart chart(Table table, String... settings) {
    return TableChart.of(
        Selectable.of(table),
        Arrays.stream(settings)
            .filter(pair -> !pair.isEmpty())
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])),
        Progress.NONE);
  }

  private static Table table(Column... columns) {
    return new Table("own", Message.text("Own"), Message.NONE, List.of(columns));
  }

  private static Column text(String name, int rows, IntFunction<String> cell) {
    return new Column.Text(header(name), Texts.generate(rows, cell));
  }

  private static Column numbers(String name, Doubles values) {
    return new Column.Numbers(header(name), values);
  }

  private static Column.Header header(String name) {
    return Column.Header.of(name, Message.NONE, Role.FURTHER);
  }
}
