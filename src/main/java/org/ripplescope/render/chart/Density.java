package org.ripplescope.render.chart;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A Gaussian kernel density estimate on a square grid, with Scott's bandwidth for each axis, and
 * its contours. Coordinates are fractions of the two axes.
 */
public final class Density {
  private static final int CELLS = 160;

  /** Grid points along a side: a border of zeros closes every contour. */
  private static final int SIDE = CELLS + 3;

  private final double[] grid;

  /** The density at each point of the cloud, ascending. */
  private final double[] atPoints;

  public Density(double[] x, double[] y) {
    int[] inside =
        IntStream.range(0, x.length)
            .filter(i -> x[i] >= 0 && x[i] <= 1 && y[i] >= 0 && y[i] <= 1)
            .toArray();
    double[] counts = new double[SIDE * SIDE];
    for (int i : inside) {
      counts[cell(x[i], y[i])]++;
    }
    grid = blur(blur(counts, 1, bandwidth(x, inside)), SIDE, bandwidth(y, inside));
    atPoints = Arrays.stream(inside).mapToDouble(i -> grid[cell(x[i], y[i])]).toArray();
    Arrays.sort(atPoints);
  }

  /** The densest region that holds this share of the points, by marching squares. */
  public Shape region(double share) {
    Path2D region = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    if (atPoints.length == 0) {
      return region;
    }
    // Slightly lower, so that the region of points that coincide has an area.
    double level = 0.97 * atPoints[(int) ((1 - share) * atPoints.length)];
    // Side 2p of the grid runs right from point p, and side 2p + 1 runs up from it.
    int[] next = new int[2 * SIDE * SIDE];
    Arrays.fill(next, -1);
    for (int row = 0; row + 1 < SIDE; row++) {
      for (int column = 0; column + 1 < SIDE; column++) {
        link(row * SIDE + column, level, next);
      }
    }
    for (int start = 0; start < next.length; start++) {
      if (next[start] >= 0) {
        Point2D first = crossing(start, level);
        region.moveTo(first.getX(), first.getY());
        for (int side = start; next[side] >= 0; ) {
          int following = next[side];
          next[side] = -1;
          side = following;
          Point2D point = crossing(side, level);
          region.lineTo(point.getX(), point.getY());
        }
        region.closePath();
      }
    }
    return region;
  }

  /** Going round a square, joins each side that leaves the region to the next that enters it. */
  private void link(int p, double level, int[] next) {
    int[] corners = {p, p + 1, p + 1 + SIDE, p + SIDE};
    int[] sides = {2 * p, 2 * (p + 1) + 1, 2 * (p + SIDE), 2 * p + 1};
    for (int out = 0; out < 4; out++) {
      if (grid[corners[out]] >= level && grid[corners[(out + 1) % 4]] < level) {
        int in = out + 1;
        while (grid[corners[(in + 1) % 4]] < level) {
          in++;
        }
        next[sides[out]] = sides[in % 4];
      }
    }
  }

  private Point2D crossing(int side, double level) {
    int p = side / 2;
    int row = p / SIDE;
    boolean upward = side % 2 == 1;
    double along = (level - grid[p]) / (grid[p + (upward ? SIDE : 1)] - grid[p]);
    return new Point2D.Double(
        (p % SIDE - 1 + (upward ? 0 : along)) / CELLS, (row - 1 + (upward ? along : 0)) / CELLS);
  }

  private static int cell(double x, double y) {
    return (int) (Math.round(y * CELLS) + 1) * SIDE + (int) Math.round(x * CELLS) + 1;
  }

  /** In cells, and never so narrow that the grid shows. */
  private static double bandwidth(double[] values, int[] inside) {
    double mean = Arrays.stream(inside).mapToDouble(i -> values[i]).average().orElse(0);
    double variance =
        Arrays.stream(inside)
            .mapToDouble(i -> (values[i] - mean) * (values[i] - mean))
            .average()
            .orElse(0);
    return Math.max(
        2, CELLS * Math.sqrt(variance) * Math.pow(Math.max(1, inside.length), -1 / 6.0));
  }

  /** Smooths along rows (step 1) or columns (step SIDE), leaving the border at zero. */
  private static double[] blur(double[] source, int step, double sigma) {
    double[] kernel = new double[(int) (4 * sigma) + 1];
    Arrays.setAll(kernel, d -> Math.exp(-0.5 * d * d / (sigma * sigma)));
    double[] blurred = new double[source.length];
    for (int p = 0; p < source.length; p++) {
      if (source[p] > 0) {
        int at = p / step % SIDE;
        int last = Math.min(SIDE - 2, at + kernel.length - 1);
        for (int to = Math.max(1, at - kernel.length + 1); to <= last; to++) {
          blurred[p + (to - at) * step] += source[p] * kernel[Math.abs(to - at)];
        }
      }
    }
    return blurred;
  }
}
