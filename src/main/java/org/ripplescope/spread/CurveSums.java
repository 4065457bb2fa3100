package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** Gathers the curves of runs, in any order and from any thread, with the same result. */
final class CurveSums {
  /** The band is that of the first runs, so that memory does not grow with their number. */
  private static final int MOST_KEPT = 1024;

  private static final double TAIL = 0.05;

  /** At each step, the rise of the sum over all runs. */
  private final LongArrayList rises = new LongArrayList();

  private final int[][] kept;
  private final int runs;

  CurveSums(int runs) {
    this.runs = runs;
    kept = new int[Math.min(runs, MOST_KEPT)][];
  }

  /** Adds the runs from {@code first} on, whose counts are given for step after step. */
  synchronized void add(int first, int count, IntArrayList counts, int lastStep) {
    rises.size(Math.max(rises.size(), lastStep + 1));
    for (int run = 0; run < count; run++) {
      int[] curve = new int[lastStep + 1];
      for (int step = 0; step <= lastStep; step++) {
        curve[step] = counts.getInt(step * count + run);
        rises.set(step, rises.getLong(step) + curve[step] - (step == 0 ? 0 : curve[step - 1]));
      }
      if (first + run < kept.length) {
        kept[first + run] = curve;
      }
    }
  }

  synchronized Outcomes.Curve curve() {
    double[] mean = new double[rises.size()];
    double[] low = mean.clone();
    double[] high = mean.clone();
    int[] values = new int[kept.length];
    int tail = (int) (TAIL * kept.length);
    long sum = 0;
    for (int step = 0; step < mean.length; step++) {
      sum += rises.getLong(step);
      mean[step] = (double) sum / runs;
      for (int run = 0; run < kept.length; run++) {
        values[run] = kept[run][Math.min(step, kept[run].length - 1)];
      }
      Arrays.sort(values);
      low[step] = values[tail];
      high[step] = values[kept.length - 1 - tail];
    }
    return new Outcomes.Curve(mean, low, high);
  }
}
