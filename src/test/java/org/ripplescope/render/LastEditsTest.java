package org.ripplescope.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.ripplescope.render.Examples.figure;
import static org.ripplescope.render.Examples.series;
import static org.ripplescope.render.Examples.styled;
import static org.ripplescope.task.Message.text;

import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Chart.Mark;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Panels;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Language;
import org.ripplescope.task.Progress;

class LastEditsTest {
  private static final Figure LINES =
      figure(
          "lines",
          Examples.chart(
              series(text("Rising"), Mark.LINE, 11, i -> i / 10.0),
              series(Sentiment.NEGATIVE.label(), Mark.LINE, 11, _ -> 0.1)));
  private static final Figure DATES = figure("dates", Examples.dates(Mark.AREA));

  @Test
  void seriesAreRenamedRecolouredAndReordered() {
    Figure edited =
        styled(LINES, "rename=rising=上升 = up\\; fast", "colours=Rising=#123456", "order=negative");
    assertThat(words(edited))
        .containsSubsequence("Negative", "上升 = up; fast")
        .doesNotContain("Rising");
    assertThat(svg(edited)).contains("rgb(18,52,86)");
    // The first of a stack is the lowest.
    assertThat(colourAt(DATES, 0.5, 0.01)).isEqualTo(0x0072b2);
    assertThat(colourAt(styled(DATES, "order=Group 3"), 0.5, 0.01)).isEqualTo(0x009e73);
  }

  @Test
  void ticksFormatsAndGridAreAsAsked() {
    assertThat(words(styled(LINES, "x-ticks=0, 2.5, 10", "y-ticks=every 0.25", "y-format=percent")))
        .containsSubsequence(
            "0.0", "2.5", "10.0", "Epoch", "0%", "25%", "50%", "75%", "100%", "Loss");
    assertThat(words(styled(LINES, "x-ticks=none", "y-ticks=none")))
        .noneMatch(word -> word.matches("[\\d.]+"));
    assertThat(words(styled(DATES, "x-ticks=every 2 weeks", "x-format=YYYY/MM/DD")))
        .contains("2012/12/31", "2013/01/14");
    assertThat(svg(LINES)).contains("rgb(236,236,236)");
    assertThat(svg(styled(LINES, "grid=none"))).doesNotContain("rgb(236,236,236)");
  }

  @Test
  void datesAreThoseOfTheZoneAndTheEndsOfTheirAxisAreTypedAsDates() {
    Chart utc = Examples.dates(Mark.STEPS);
    Figure beijing =
        figure("b", utc.withAxes(Axis.time(text("Time"), Clock.in(ZoneId.of("+08:00"))), utc.y()));
    Figure night = styled(beijing, "x-min=2012-12-31 18:00", "x-max=2013-01-01 06:00");
    assertThat(night.style()).containsEntry("x-min", "1356948000");
    assertThat(words(night)).containsSubsequence("18:00", "31 Dec 2012", "00:00", "1 Jan 2013");
  }

  @Test
  void aFigureKeepsItsLanguageWhateverThePrograms() {
    assertThat(words(styled(LINES, "language=zh")))
        .contains(Sentiment.NEGATIVE.label().format(Language.CHINESE));
    assertThat(words(styled(DATES, "language=zh"))).contains("1月1日", "2013年");
    assertThat(Language.current()).isEqualTo(Language.ENGLISH);
  }

  @Test
  void annotationsStandAtTheirValuesOnEveryKindOfFigure() {
    Figure shaded = styled(LINES, "grid=none", "annotations=range x=2..4; line y=2 Goal");
    assertThat(colourAt(shaded, 0.3, 0.8)).isNotEqualTo(0xffffff);
    assertThat(colourAt(shaded, 0.5, 0.8)).isEqualTo(0xffffff);
    assertThat(words(shaded)).contains("Goal", "2.0");
    for (Figure kind : Examples.ordinary()) {
      Page page = drawn(kind);
      Coordinates axes = page.coordinates();
      Annotation note =
          Annotation.text(
              text("此处"),
              axes.valueAcross(axes.area().getCenterX()),
              axes.valueUp(axes.area().getCenterY()));
      assertThat(words(styled(kind, "annotations=" + Annotations.on(kind).write(List.of(note)))))
          .as(kind.name())
          .contains("此处");
    }
  }

  @Test
  void anyLabelSurvivesBeingWrittenIntoASetting() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 300; trial++) {
      String label =
          random
              .ints(6, 0, 9)
              .mapToObj(c -> "\\;=, a中.$".substring(c, c + 1))
              .reduce("", String::concat)
              .strip();
      List<Annotation> notes =
          List.of(Annotation.range(text(label), -1.5, 2), Annotation.text(text(label), 1e-9, 3));
      assertThat(
              Annotations.of(
                  LINES.withStyle(Map.of("annotations", Annotations.on(LINES).write(notes)))))
          .isEqualTo(notes);
      Figure named = figure("n", Examples.chart(series(text(label), Mark.LINE, 2, i -> i)));
      Figure renamed =
          named.withStyle(Map.of("rename", Series.spell(named.plot(), Map.of(0, label))));
      assertThat(Series.values(renamed, StyleSettings.RENAME)).isEqualTo(Map.of(0, label));
    }
  }

  @Test
  void panelsShareAxesColourScalesAndALegend() {
    Figure high =
        figure(
            "high",
            Examples.chart(
                series(text("Other"), Mark.LINE, 11, i -> 100 * i),
                series(text("Rising"), Mark.LINE, 11, _ -> 5)));
    Figure pair = figure("pair", new Panels(List.of(LINES, high)));
    assertThat(words(pair)).containsOnlyOnce("1,000").filteredOn("Rising"::equals).hasSize(2);
    Figure shared = styled(pair, "share-y=shared", "share-legend=shared", "rename=Rising=Up");
    assertThat(words(shared))
        .containsOnlyOnce("Up", "Other", "Negative")
        .filteredOn("1,000"::equals)
        .hasSize(2);
    assertThat(words(figure("same", new Panels(List.of(LINES, LINES))))).containsOnlyOnce("Rising");

    Heatmap small = Examples.heatmap(2);
    Heatmap large =
        new Heatmap(
            small.columns(), small.rows(), Axis.linear(text("Rate")), Doubles.of(0, 1, 2, 8000));
    Heatmap low =
        new Heatmap(
            small.columns(), small.rows(), Axis.linear(text("Rate")), Doubles.of(0, 1, 2, 3));
    Figure maps =
        styled(
            figure("maps", new Panels(List.of(figure("a", low), figure("b", large)))),
            "share-colour=shared");
    assertThat(words(maps)).filteredOn("4,000"::equals).hasSize(2);
  }

  @Test
  void aLegendNamesOnlyWhatIsDrawn() {
    Figure figure =
        figure(
            "f",
            Examples.chart(
                series(text("Low"), Mark.LINE, 5, _ -> 1),
                series(text("High"), Mark.POINTS, 5, _ -> 9),
                series(text("Absent"), Mark.LINE, 5, _ -> Double.NaN)));
    assertThat(words(figure)).contains("Low", "High").doesNotContain("Absent");
    assertThat(words(styled(figure, "y-max=5"))).contains("Low").doesNotContain("High");
  }

  @Test
  void aMarkerOnTheEdgeOfAnAxisIsWhole() {
    Axis unit = Axis.linear(text("Share")).between(0, 1);
    long[] inked =
        Arrays.stream(new double[] {0.5, 1, 0})
            .mapToObj(
                at ->
                    new Chart(
                        unit,
                        unit,
                        List.of(
                            Chart.Series.of(
                                text(""), Mark.POINTS, Doubles.of(at), Doubles.of(at)))))
            .map(
                chart ->
                    FigureFiles.image(styled(figure("f", chart), "size=one-column"), Progress.NONE))
            .mapToLong(
                image ->
                    Arrays.stream(Page.pixels(image))
                        .filter(pixel -> (pixel & 0xffffff) == 0x0072b2)
                        .count())
            .toArray();
    assertThat(inked[0]).isGreaterThan(100);
    assertThat(inked[1]).isCloseTo(inked[0], within(15L));
    assertThat(inked[2]).isCloseTo(inked[0], within(15L));
  }

  @Test
  void aSavedStyleGivesWhatSuitsAndLeavesTheRest() {
    Map<String, String> saved =
        Map.of("size", "one-column", "colours", "Rising=#123456; gone=#000000", "title", "No");
    assertThat(
            new Styling(List.of())
                .withSaved(saved, styled(LINES, "title=Mine", "palette=magma"))
                .style())
        .isEqualTo(Map.of("size", "one-column", "colours", "Rising=#123456", "title", "Mine"));
  }

  @Test
  void mistakesAreRefusedWithTheirCause() {
    Map.of(
            "rename=Rising", "SERIES=VALUE",
            "rename=Falling=x", "Rising, negative",
            "colours=Rising=mauve", "#rrggbb",
            "x-ticks=every 1e-9", "more than 200",
            "x-ticks=1, two", "not a number",
            "y-format=money", "percent",
            "annotations=circle 1,2", "no annotation")
        .forEach(
            (setting, cause) ->
                assertThatThrownBy(() -> styled(LINES, setting))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(cause));
  }

  private static Page drawn(Figure figure) {
    Page page =
        Page.on(
            new BufferedImage(600, 400, BufferedImage.TYPE_INT_RGB),
            1,
            Style.screen(false).showing(figure),
            true);
    Renderer.draw(figure, page);
    return page;
  }

  /** At fractions of the plot's area. */
  private static int colourAt(Figure figure, double across, double up) {
    Page page = drawn(figure);
    Coordinates fractions = new Coordinates.Fractions(page.coordinates().area());
    return page.image()
            .orElseThrow()
            .getRGB((int) fractions.placeAcross(across), (int) fractions.placeUp(up))
        & 0xffffff;
  }

  private static String svg(Figure figure) {
    return new String(FigureFiles.bytes(figure, "svg", Progress.NONE), StandardCharsets.UTF_8);
  }

  private static List<String> words(Figure figure) {
    return Pattern.compile(">([^<]*)</text>")
        .matcher(svg(figure))
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
