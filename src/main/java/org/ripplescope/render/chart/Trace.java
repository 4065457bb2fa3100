package org.ripplescope.render.chart;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.ripplescope.report.Chart;

/**
 * A series as positions on its axes, NaN where it cannot be drawn.
 *
 * @param low the foot of each whisker or of the band; the point itself where there is no spread
 */
public record Trace(double[] x, double[] y, double[] low, double[] high) {
  static final Trace NONE = new Trace(new double[0], new double[0], new double[0], new double[0]);

  public static Trace of(Chart chart, Chart.Series series) {
    int size = series.x().size();
    Trace trace = new Trace(new double[size], new double[size], new double[size], new double[size]);
    for (int i = 0; i < size; i++) {
      double value = series.y().get(i);
      double x = Scale.position(chart.x(), series.x().get(i));
      double y = Scale.position(chart.y(), value);
      boolean drawn = !Double.isNaN(x + y);
      trace.x[i] = drawn ? x : Double.NaN;
      trace.y[i] = trace.low[i] = trace.high[i] = drawn ? y : Double.NaN;
      double spread = series.spread().get(i);
      if (drawn && Double.isFinite(spread)) {
        trace.low[i] = Scale.position(chart.y(), value - spread);
        trace.high[i] = Scale.position(chart.y(), value + spread);
      }
    }
    return trace;
  }

  int size() {
    return x.length;
  }

  IntStream drawn() {
    return IntStream.range(0, size()).filter(i -> !Double.isNaN(x[i]));
  }

  /** The given points; a whisker that passes zero on a log axis runs to the foot of the axis. */
  Trace select(int[] rows, Scale up) {
    double[] feet = pick(low, rows);
    for (int i = 0; i < rows.length; i++) {
      if (Double.isNaN(feet[i]) && !Double.isNaN(y[rows[i]])) {
        feet[i] = up.from();
      }
    }
    return new Trace(pick(x, rows), pick(y, rows), feet, pick(high, rows));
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

  /** A square dot of side {@code cell} wherever a point falls, with neighbours joined. */
  Shape dots(PlotArea panel, double cell) {
    Rectangle2D area = panel.area();
    int columns = (int) (area.getWidth() / cell) + 2;
    BitSet filled = new BitSet();
    for (int i = 0; i < size(); i++) {
      double across = panel.across().scale().fraction(x[i]);
      double down = 1 - panel.up().scale().fraction(y[i]);
      if (across >= 0 && across <= 1 && down >= 0 && down <= 1) {
        int row = (int) (down * area.getHeight() / cell);
        filled.set(row * columns + (int) (across * area.getWidth() / cell));
      }
    }
    Path2D dots = new Path2D.Float();
    for (int from = filled.nextSetBit(0), to; from >= 0; from = filled.nextSetBit(to)) {
      to = filled.nextClearBit(from);
      int row = from / columns;
      double left = area.getX() + from % columns * cell;
      dots.append(
          new Rectangle2D.Double(left, area.getY() + row * cell, (to - from) * cell, cell), false);
    }
    return dots;
  }

  private static double[] pick(double[] values, int[] rows) {
    return Arrays.stream(rows).mapToDouble(row -> values[row]).toArray();
  }
}
