package org.ripplescope.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ripplescope.task.Message.text;

import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.render.chart.Density;
import org.ripplescope.render.chart.Scale;
import org.ripplescope.render.chart.Trace;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.HitMap.Spot;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PointLabels;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Chart.Mark;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Plot;
import org.ripplescope.task.Message;

class RendererTest {
  private static final int BLUE = 0xff0072b2;
  private static final int VERMILION = 0xffd55e00;

  private final BufferedImage image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);

  static List<Figure> degenerate() {
    return Examples.degenerate();
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("degenerate")
  void degenerateDataDrawSomethingAtAnySize(Figure figure) {
    draw(figure.plot());
    assertThat(Arrays.stream(Page.pixels(image)).distinct().count())
        .as(figure.name())
        .isGreaterThan(2);
    for (int side : new int[] {1, 60}) {
      BufferedImage tiny = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
      HitMap drawing = Renderer.draw(figure, Page.on(tiny, 1, Style.screen(true), true));
      assertThat(drawing.at(-500, -500)).isEmpty();
    }
  }

  @Test
  void barsAreAsLongAsTheirValuesAndKeepTheirSentimentsColours() {
    List<Bars.Series> series =
        List.of(
            new Bars.Series(Sentiment.NEGATIVE.label(), Doubles.of(1, 3), Doubles.missing(2)),
            new Bars.Series(Sentiment.POSITIVE.label(), Doubles.of(2, 1), Doubles.missing(2)));
    HitMap drawing =
        draw(
            new Bars(
                Texts.of("A", "B"), Texts.of("a", "b"), Axis.linear(Message.NONE), series, true));
    int first = (int) drawing.of("a").getFirst().bounds().getCenterY();
    int second = (int) drawing.of("b").getFirst().bounds().getCenterY();
    int unit = run(first, VERMILION);
    assertThat(first).isLessThan(second);
    assertThat(unit).isGreaterThan(100);
    assertThat(run(first, BLUE)).isCloseTo(2 * unit, within(4));
    assertThat(run(second, VERMILION)).isCloseTo(3 * unit, within(5));
    assertThat(drawing.at(400, second).map(Spot::text)).contains("B\nNegative: 3\nPositive: 1");
  }

  @Test
  void decadesAreEvenlySpacedOnALogAxisAndZeroIsLeftOut() {
    HitMap drawing =
        draw(
            Examples.logChart(
                Chart.Series.of(
                    Message.NONE,
                    Mark.POINTS,
                    Doubles.of(0, 1, 10, 1000),
                    Doubles.of(5, 1, 1, 1))));
    int row = IntStream.range(0, 600).filter(y -> run(y, BLUE) > 12).findFirst().orElseThrow();
    int[] starts =
        IntStream.range(1, 800)
            .filter(x -> image.getRGB(x, row) == BLUE && image.getRGB(x - 1, row) != BLUE)
            .toArray();
    assertThat(starts).hasSize(3);
    assertThat(starts[2] - starts[1]).isCloseTo(2 * (starts[1] - starts[0]), within(3));
    assertThat(drawing.at(starts[1], row).map(Spot::text)).contains("Size: 10\nShare: 1");
  }

  @Test
  void oneSpikeInAMillionPointsSurvivesThinning() {
    Chart chart =
        Examples.chart(
            Examples.series(Message.NONE, Mark.LINE, 1_000_000, i -> i == 654_321 ? 9 : 0));
    int[] kept =
        Trace.of(chart, chart.series().getFirst())
            .outline(new Scale(false, 0, 1e6, false, null), 500);
    assertThat(kept).contains(0, 654_321, 999_999).hasSizeLessThan(2001);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 150})
  void namedRowsRunDownAndBinsRunUp(int size) {
    Doubles values =
        Doubles.generate(size * size, i -> i / size < size / 2 && i % size >= size / 2 ? 1 : 0);
    Heatmap.Side names =
        new Heatmap.Categories(Message.NONE, Examples.users(size), Examples.users(size));
    Heatmap.Side bins = new Heatmap.Bins(Axis.linear(text("Bin")).between(0, 1), size);
    int yellow = 0xfffde725;
    HitMap named = draw(new Heatmap(names, names, Axis.linear(text("Rate")), values));
    assertThat(image.getRGB(600, 100)).isEqualTo(yellow);
    assertThat(List.of(image.getRGB(150, 100), image.getRGB(600, 450))).containsOnly(0xff440154);
    assertThat(named.at(600, 100).orElseThrow().text()).endsWith("Rate: 1");
    draw(new Heatmap(bins, bins, Axis.linear(text("Rate")), values));
    assertThat(image.getRGB(600, 450)).isEqualTo(yellow);
  }

  @Test
  void contoursHoldTheirShareOfThePointsInTheLeastArea() {
    SplittableRandom random = new SplittableRandom(1);
    double[] x =
        DoubleStream.generate(() -> random.nextGaussian(0.4, 0.05)).limit(20_000).toArray();
    double[] y = DoubleStream.generate(() -> random.nextGaussian(0.5, 0.1)).limit(20_000).toArray();
    Shape half = new Density(x, y).region(0.5);
    assertThat(IntStream.range(0, x.length).filter(i -> half.contains(x[i], y[i])).count() / 2e4)
        .isCloseTo(0.5, within(0.025));
    // Half of a bivariate normal lies within the square root of 2 ln 2 deviations.
    assertThat(half.getBounds2D().getHeight())
        .isCloseTo(0.2 * Math.sqrt(2 * Math.log(2)), within(0.012));
  }

  @Test
  void ticksFallOnRoundValues() {
    assertThat(labels(new Scale(false, -0.21, 0.65, false, null)))
        .containsExactly("−0.2", "0.0", "0.2", "0.4", "0.6");
    assertThat(labels(new Scale(false, 0.9, 3.1, true, null))).containsExactly("1", "2", "3");
    assertThat(labels(new Scale(true, -2.2, 1.1, false, null)))
        .containsExactly("0.01", "0.1", "1", "10");
    assertThat(labels(new Scale(true, -8, 0, false, null)))
        .containsExactly("10^−8", "10^−6", "10^−4", "10^−2", "10^0");
  }

  @Test
  void namesThatWouldCollideAreLeftOut() {
    Page page = Page.on(image, 1, Style.screen(false), true);
    PointLabels labels = new PointLabels(page, page.free());
    assertThat(IntStream.range(0, 20).filter(_ -> labels.place("a long name", 400, 300, 4)).count())
        .isBetween(2L, 8L);
    assertThat(labels.place("elsewhere", 100, 100, 4)).isTrue();
  }

  private HitMap draw(Plot plot) {
    return Renderer.draw(
        Examples.figure("test", plot), Page.on(image, 1, Style.screen(false), true));
  }

  private int run(int y, int colour) {
    return (int)
        IntStream.range(0, image.getWidth()).filter(x -> image.getRGB(x, y) == colour).count();
  }

  private static List<String> labels(Scale scale) {
    return scale.ticks(5).stream()
        .filter(tick -> !tick.minor())
        .map(tick -> tick.exponent().isEmpty() ? tick.text() : tick.text() + "^" + tick.exponent())
        .toList();
  }
}
