package org.ripplescope.render.chart;

import it.unimi.dsi.fastutil.doubles.Double2DoubleMap;
import it.unimi.dsi.fastutil.doubles.Double2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.report.Chart;

/**
 * A series as positions on its axes, NaN where it cannot be drawn.
 *
 * @param low the foot of each whisker, band or stacked value; {@code y} itself where there is none
 */
public record Trace(double[] x, double[] y, double[] low, double[] high) {
  static final Trace NONE = blank(0);

  public static Trace of(Chart chart, Chart.Series series) {
    int size = series.x().size();
    boolean uncertain = series.uncertain();
    double[] xs = new double[size];
    double[] ys = new double[size];
    double[] lows = uncertain ? new double[size] : ys;
    double[] highs = uncertain ? new double[size] : ys;
    for (int i = 0; i < size; i++) {
      double x = Scale.position(chart.x(), series.x().get(i));
      double y = Scale.position(chart.y(), series.y().get(i));
      boolean drawn = !Double.isNaN(x + y);
      xs[i] = drawn ? x : Double.NaN;
      ys[i] = lows[i] = highs[i] = drawn ? y : Double.NaN;
      if (drawn && uncertain && Double.isFinite(series.whisker(i, 1) - series.whisker(i, -1))) {
        lows[i] = Scale.position(chart.y(), series.whisker(i, -1));
        highs[i] = Scale.position(chart.y(), series.whisker(i, 1));
      }
    }
    return new Trace(xs, ys, lows, highs);
  }

  /** Puts each series on those before it: upward from zero if positive, downward if negative. */
  static final class Stack {
    private final Double2DoubleMap above = new Double2DoubleOpenHashMap();
    private final Double2DoubleMap below = new Double2DoubleOpenHashMap();

    /** A missing value adds nothing but keeps its x, which ends the bin before it. */
    Trace add(Chart chart, Chart.Series series) {
      Trace trace = blank(series.x().size());
      for (int i = 0; i < trace.size(); i++) {
        double x = series.x().get(i);
        double value = Double.isFinite(series.y().get(i)) ? series.y().get(i) : 0;
        Double2DoubleMap reached = value < 0 ? below : above;
        double foot = reached.put(x, reached.get(x) + value);
        trace.x[i] = Scale.position(chart.x(), x);
        trace.low[i] = Scale.position(chart.y(), foot);
        trace.high[i] = Scale.position(chart.y(), foot + value);
        trace.y[i] = series.y().has(i) ? trace.high[i] : Double.NaN;
      }
      return trace;
    }
  }

  private static Trace blank(int size) {
    return new Trace(new double[size], new double[size], new double[size], new double[size]);
  }

  int size() {
    return x.length;
  }

  boolean has(int i) {
    return !Double.isNaN(x[i] + y[i]);
  }

  IntStream drawn() {
    return IntStream.range(0, size()).filter(this::has);
  }

  /** Whether any of it lies between these axes, so that a legend should name it. */
  boolean shows(Chart.Mark mark, Scale across, Scale up) {
    Rectangle2D view = new Rectangle2D.Double(-1e-9, -1e-9, 1 + 2e-9, 1 + 2e-9);
    return drawn()
        .anyMatch(
            i -> {
              int next = mark != Chart.Mark.POINTS && i + 1 < size() && has(i + 1) ? i + 1 : i;
              double left = across.fraction(x[i]);
              double right = across.fraction(mark == Chart.Mark.COLUMNS ? binEnd(i) : x[next]);
              double top = up.fraction(y[i]);
              return mark.stacked()
                  ? y[i] != low[i]
                      && view.intersectsLine(left, up.fraction(foot(i, up)), right, top)
                  : view.intersectsLine(left, top, right, up.fraction(y[next]));
            });
  }

  /** Every position that the y-axis has to cover. */
  DoubleStream heights() {
    return Stream.of(y, low, high).distinct().flatMapToDouble(Arrays::stream);
  }

  /** A whisker or a column that passes zero on a log axis runs to the foot of the axis. */
  double foot(int i, Scale up) {
    return Double.isNaN(low[i]) ? up.from() : low[i];
  }

  /** Where the bin that starts at a point ends. */
  double binEnd(int i) {
    return i + 1 < size() ? x[i + 1] : x[i] + (i > 0 ? x[i] - x[i - 1] : 1);
  }

  DoubleStream binEdges() {
    return IntStream.range(0, size())
        .filter(i -> i + 1 < size() || has(i))
        .boxed()
        .flatMapToDouble(i -> DoubleStream.of(x[i], binEnd(i)));
  }

  Trace select(int[] rows, Scale up) {
    return new Trace(
        pick(x, rows),
        pick(y, rows),
        Arrays.stream(rows).mapToDouble(i -> has(i) ? foot(i, up) : Double.NaN).toArray(),
        pick(high, rows));
  }

  /** With a corner between each point and the next: at the later x, or else at the earlier. */
  Trace stepped(boolean later) {
    int corners = Math.max(0, 2 * size() - 1);
    int[] across = IntStream.range(0, corners).map(c -> (c + (later ? 1 : 0)) / 2).toArray();
    int[] up = IntStream.range(0, corners).map(c -> (c + (later ? 0 : 1)) / 2).toArray();
    return new Trace(pick(x, across), pick(y, up), pick(low, up), pick(high, up));
  }

  /** The edges of a stacked series without gaps, and with both corners of each bin. */
  Trace filled(boolean binned, Scale up) {
    int[] rows =
        IntStream.range(0, size())
            .filter(i -> !Double.isNaN(x[i]) && (!binned || i + 1 < size() || has(i)))
            .toArray();
    int each = binned ? 2 : 1;
    Trace edges = blank(each * rows.length);
    for (int c = 0; c < edges.size(); c++) {
      int i = rows[c / each];
      edges.x[c] = c % each == 0 ? x[i] : binEnd(i);
      edges.low[c] = foot(i, up);
      edges.y[c] = edges.high[c] = Double.isNaN(high[i]) ? up.from() : high[i];
    }
    return edges;
  }

  /**
   * The points that give the same line as all of them: of each run within one of {@code columns}
   * columns, the first, the lowest, the highest and the last. A gap in a column stays a gap.
   */
  public int[] outline(Scale across, double columns) {
    IntArrayList kept = new IntArrayList();
    for (int first = 0, next; first < size(); first = next) {
      double column = Math.floor(across.fraction(x[first]) * columns);
      int lowest = first;
      int highest = first;
      for (next = first + 1; next < size(); next++) {
        if (Double.compare(Math.floor(across.fraction(x[next]) * columns), column) != 0) {
          break;
        }
        lowest = low[next] < low[lowest] ? next : lowest;
        highest = high[next] > high[highest] ? next : highest;
      }
      for (int i :
          new int[] {first, Math.min(lowest, highest), Math.max(lowest, highest), next - 1}) {
        if (kept.isEmpty() || kept.getInt(kept.size() - 1) != i) {
          kept.add(i);
        }
      }
    }
    return kept.toIntArray();
  }

  /** What lies between the lows and the highs. */
  Shape polygon(PlotArea panel) {
    Path2D shape = new Path2D.Float();
    for (int c = 0; c < 2 * size(); c++) {
      int i = c < size() ? c : 2 * size() - 1 - c;
      double height = panel.y(c < size() ? high[i] : low[i]);
      if (c == 0) {
        shape.moveTo(panel.x(x[i]), height);
      } else {
        shape.lineTo(panel.x(x[i]), height);
      }
    }
    return shape;
  }

  private static double[] pick(double[] values, int[] rows) {
    return Arrays.stream(rows).mapToDouble(row -> values[row]).toArray();
  }
}
