package org.ripplescope.render;

import static org.ripplescope.task.Message.text;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.Communities;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Ccdf;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Chart.Mark;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Plot;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Invented figures of every kind. */
public final class Examples {
  static final List<String> NAMES =
      List.of(
          "人民日报",
          "Alice Fisher",
          "一个大人用的名字",
          "bob_1987",
          "A very long account name that goes on and on and on",
          "头条新闻 News",
          "Émilie",
          "Дмитрий",
          "smile :)",
          "carol");

  private Examples() {}

  public static Figure figure(String name, Plot plot) {
    return new Figure(name, text("Example of " + name), Message.NONE, plot);
  }

  /** The figure with more settings, each written as KEY=VALUE. */
  public static Figure styled(Figure figure, String... settings) {
    return new Styling(List.of())
        .with(
            figure,
            Arrays.stream(settings)
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
  }

  public static Texts users(int count) {
    return Texts.generate(count, i -> "u" + i);
  }

  public static Texts names(int count) {
    return Texts.generate(count, i -> i < NAMES.size() ? NAMES.get(i) : "user " + i);
  }

  public static Chart.Series series(Message label, Mark mark, int size, IntToDoubleFunction y) {
    Doubles values = Doubles.generate(size, y);
    boolean errors = mark == Mark.ERROR_BARS || mark == Mark.ERROR_BAND;
    Doubles spread = Doubles.generate(size, i -> errors ? 0.2 * values.get(i) : Double.NaN);
    return new Chart.Series(label, mark, Doubles.generate(size, i -> i), values, spread);
  }

  public static Chart chart(Chart.Series... series) {
    return new Chart(Axis.linear(text("Epoch")), Axis.linear(text("Loss")), List.of(series));
  }

  /** Three groups by the day, from 20 December 2012. */
  static Chart dates(Mark mark) {
    double start = 1_355_961_600;
    Doubles days = Doubles.generate(40, day -> start + day * Clock.DAY);
    return new Chart(
        Axis.time(Message.NONE, Clock.UTC),
        Axis.linear(text("Posts")),
        IntStream.range(1, 4)
            .mapToObj(
                g ->
                    Chart.Series.of(
                        text("Group " + g),
                        mark,
                        days,
                        Doubles.generate(40, day -> 9 + 8 * Math.sin(day / 2.0 / g))))
            .toList(),
        List.of(
            Annotation.range(text("Outbreak"), days.get(2), days.get(12)),
            Annotation.range(text("衰退期"), days.get(12), days.get(25)),
            Annotation.vertical(text("Denial"), days.get(30))));
  }

  private static Chart.Series ccdf(String name, double tail) {
    return Ccdf.series(
        text(name),
        new SplittableRandom(1)
            .doubles(800)
            .map(u -> Math.floor(Math.pow(u, -1 / tail)))
            .toArray());
  }

  static Chart logChart(Chart.Series... series) {
    return new Chart(Axis.log(text("Size")), Axis.log(text("Share")), List.of(series));
  }

  public static Bars bars(int count, int series, boolean stacked) {
    return new Bars(
        names(count),
        users(count),
        Axis.linear(text("Influence")),
        IntStream.range(0, series)
            .mapToObj(
                s ->
                    new Bars.Series(
                        Sentiment.values()[s].label(),
                        Doubles.generate(count, i -> 10.0 / (1 + i + s)),
                        Doubles.generate(count, i -> stacked ? Double.NaN : 0.3)))
            .toList(),
        stacked);
  }

  public static Heatmap heatmap(int size) {
    return new Heatmap(
        new Heatmap.Categories(text("Receiver"), names(size), users(size)),
        new Heatmap.Categories(text("Sender"), names(size), users(size)),
        Axis.log(text("Transmission rate")),
        Doubles.generate(
            size * size,
            i -> i % (size + 1) == 0 ? Double.NaN : 1.0 / ((1 + i / size) * (1 + i % size))));
  }

  static Heatmap bins(int size) {
    return new Heatmap(
        new Heatmap.Bins(Axis.linear(text("Learned")).between(0, 1), size),
        new Heatmap.Bins(Axis.log(text("Counted")).between(1e-6, 1), size),
        Axis.linear(text("Pairs")),
        Doubles.generate(
            size * size, i -> 900 * Math.exp(-Math.pow((i / size - i % size) * 6.0 / size, 2))));
  }

  public static Contours contours(int size) {
    SplittableRandom random = new SplittableRandom(1);
    Doubles x = Doubles.generate(size, i -> Math.exp(random.nextGaussian(i % 3 == 0 ? 3 : 0, 1)));
    Doubles y = Doubles.generate(size, i -> random.nextGaussian(i % 3 == 0 ? 5 : 3, 0.7));
    int[] first = IntStream.range(0, Math.min(size, 12)).toArray();
    Contours.Marked marked =
        new Contours.Marked(
            text("Influentials"),
            users(first.length),
            names(first.length),
            x.select(first),
            y.select(first));
    return new Contours(
        Axis.log(text("Influence")), Axis.linear(text("Susceptibility")), x, y, List.of(marked));
  }

  /** A tree in which node i appears at time i. */
  public static Network cascade(int size) {
    SplittableRandom random = new SplittableRandom(2);
    int[] target = IntStream.range(1, size).toArray();
    int[] source =
        Arrays.stream(target).map(i -> (int) (i * Math.pow(random.nextDouble(), 3))).toArray();
    ForceAtlas2.Positions at = ForceAtlas2.layout(size, source, target, 1, Progress.NONE);
    return new Network(
        nodes(at, source, i -> Math.min(i, 1), Doubles.generate(size, i -> i)),
        edges(source, target, e -> e % 3 == 2 ? 1 : 0),
        List.of(text("Author"), text("Reposter")),
        List.of(
            new Network.EdgeStyle(text("Observed"), false),
            new Network.EdgeStyle(text("Inferred"), true)),
        text("hours after the post"));
  }

  public static Network network(Communities graph, ForceAtlas2.Positions at) {
    return new Network(
        nodes(at, graph.target(), i -> i % graph.count(), Doubles.missing(graph.nodes())),
        edges(graph.source(), graph.target(), _ -> 0),
        IntStream.range(0, graph.count()).mapToObj(c -> text("Community " + c)).toList(),
        List.of(new Network.EdgeStyle(text("Follows"), false)),
        Message.NONE);
  }

  public static List<Figure> ordinary() {
    Communities graph = Communities.plant(1500, 6000, 6, 1);
    return List.of(
        figure(
            "lines",
            chart(
                series(text("Training"), Mark.LINE, 40, i -> 3 + 5.0 / (i + 1)),
                series(text("验证集"), Mark.ERROR_BAND, 40, i -> 1 + 5.0 / (i + 2)),
                series(text("Chance"), Mark.GUIDE, 40, _ -> 5))),
        figure(
            "log",
            logChart(
                series(Sentiment.POSITIVE.label(), Mark.ERROR_BARS, 12, i -> Math.pow(i, -2)),
                series(Sentiment.NEGATIVE.label(), Mark.POINTS, 200, i -> Math.pow(i, -3)))),
        figure("dates", dates(Mark.AREA)),
        figure("ccdf", logChart(ccdf("Rumours", 1.1), ccdf("Others", 1.6))),
        figure("bars", bars(10, 2, false)),
        figure("stacked", bars(10, 3, true)),
        figure("heatmap", heatmap(20)),
        figure("bins", bins(120)),
        figure("contours", contours(5000)),
        figure("cascade", cascade(120)),
        figure("network", network(graph, graph.layout(1))));
  }

  static List<Figure> degenerate() {
    SplittableRandom random = new SplittableRandom(3);
    return List.of(
        figure("no-series", chart()),
        figure("no-numbers", chart(series(text("NaN"), Mark.LINE, 3, _ -> Double.NaN))),
        figure("one-point", chart(series(text("One"), Mark.LINE, 1, _ -> 3))),
        figure("constant", logChart(series(text("Flat"), Mark.ERROR_BAND, 9, _ -> 0.5))),
        figure("zeros", logChart(series(text("Zero"), Mark.LINE, 9, _ -> 0))),
        figure("gaps", chart(series(text("Gaps"), Mark.LINE, 30, i -> 1e-9 / (i % 10)))),
        figure("huge", chart(series(text("Huge"), Mark.ERROR_BARS, 5, i -> 1e12 * (i - 2)))),
        figure(
            "long-line",
            chart(
                series(
                    text("Line"),
                    Mark.LINE,
                    1_000_000,
                    i -> Math.sin(i / 1e5) + random.nextGaussian(0, 0.1)))),
        figure(
            "cloud",
            chart(series(text("Cloud"), Mark.POINTS, 1_000_000, i -> i * random.nextGaussian()))),
        figure(
            "many-series",
            chart(
                IntStream.range(0, 60)
                    .mapToObj(s -> series(text("Series number " + s), Mark.LINE, 5, i -> s * i))
                    .toArray(Chart.Series[]::new))),
        figure("no-bars", bars(0, 1, false)),
        figure("one-bar", bars(1, 1, false)),
        figure("many-bars", bars(5000, 1, true)),
        figure("no-cells", heatmap(1)),
        figure("few-cells", heatmap(3)),
        figure("many-cells", heatmap(500)),
        figure("no-cloud", contours(0)),
        figure("one-dot", contours(1)),
        figure("no-nodes", cascade(0)),
        figure("one-node", cascade(1)),
        figure("two-nodes", cascade(2)));
  }

  private static Network.Nodes nodes(
      ForceAtlas2.Positions at, int[] ends, IntUnaryOperator group, Doubles time) {
    int count = at.x().length;
    double[] size = new double[count];
    for (int node : ends) {
      size[node]++;
    }
    return new Network.Nodes(
        users(count),
        names(count),
        Doubles.of(at.x()),
        Doubles.of(at.y()),
        Doubles.of(size),
        Ints.generate(count, group),
        time);
  }

  private static Network.Edges edges(int[] source, int[] target, IntUnaryOperator style) {
    return new Network.Edges(
        Ints.of(source),
        Ints.of(target),
        Doubles.missing(source.length),
        Ints.generate(source.length, style));
  }
}
