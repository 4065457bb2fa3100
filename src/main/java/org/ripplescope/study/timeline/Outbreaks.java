package org.ripplescope.study.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Finds the outbreaks in a series of counts, by the prominence of their peaks.
 *
 * <p>Dips shorter than a day are filled first (a morphological closing), so that a night ends no
 * outbreak while a sudden start stays sharp. A peak's floor is the higher of the series' lower
 * quartile and the deepest dip on the way to any higher peak. The peak must stand above that by a
 * factor, and by more than the noise between neighbouring steps explains.
 */
final class Outbreaks {
  private static final double LEAST_RATIO = 2.5;
  private static final double LEAST_DEVIATIONS = 4;
  private static final double LEAST_OF_HIGHEST = 0.1;

  /** An outbreak lasts while it is above its floor by these shares of its height. */
  private static final double RISE = 0.15;

  private static final double FALL = 0.25;

  /** Below this share it has faded. */
  private static final double FADED = 0.05;

  /** The median of |a - b| for two standard normal numbers. */
  private static final double MEDIAN_DIFFERENCE = 0.954;

  /** By their steps; {@code to} is the first one after it, and {@code faded} after its decline. */
  record Outbreak(int from, int peak, int to, int faded, double height, double floor) {}

  private Outbreaks() {}

  /**
   * In order of time.
   *
   * @param day how many steps make a day; 0 where that is unknown
   */
  static List<Outbreak> of(double[] counts, double day) {
    int reach = (int) Math.max(1, Math.min(day, counts.length / 4.0) / 2);
    double[] level = closed(counts, reach);
    double usual = StatUtils.percentile(level, 25);
    double highest = StatUtils.max(counts);
    double noise = noise(counts);
    int[] peaks =
        IntStream.range(0, counts.length)
            .filter(
                step -> counts[step] == level[step] && counts[step] >= LEAST_OF_HIGHEST * highest)
            .filter(
                step -> {
                  double floor = floor(counts, level, step, usual);
                  return counts[step] >= LEAST_RATIO * floor
                      && root(counts[step]) - root(floor) >= LEAST_DEVIATIONS * noise;
                })
            .toArray();
    List<Outbreak> found = new ArrayList<>();
    for (int p = 0; p < peaks.length; p++) {
      int peak = peaks[p];
      int before = p == 0 ? 0 : peaks[p - 1];
      int after = p + 1 == peaks.length ? counts.length - 1 : peaks[p + 1];
      double left = p == 0 ? usual : Math.max(usual, StatUtils.min(level, before, peak - before));
      double right =
          p + 1 == peaks.length ? usual : Math.max(usual, StatUtils.min(level, peak, after - peak));
      int from = peak;
      while (from > before && level[from - 1] > left + RISE * (counts[peak] - left)) {
        from--;
      }
      int to = peak + 1;
      while (to <= after && level[to] > right + FALL * (counts[peak] - right)) {
        to++;
      }
      int faded = to;
      while (faded <= after && level[faded] > right + FADED * (counts[peak] - right)) {
        faded++;
      }
      found.add(
          new Outbreak(from, peak, to, faded, counts[peak], floor(counts, level, peak, usual)));
    }
    return found;
  }

  /** Of two equal peaks, the earlier counts as the higher. */
  private static double floor(double[] counts, double[] level, int peak, double usual) {
    double floor = usual;
    for (int way : new int[] {-1, 1}) {
      double dip = counts[peak];
      for (int step = peak + way; step >= 0 && step < counts.length; step += way) {
        dip = Math.min(dip, level[step]);
        if (counts[step] > counts[peak] || (way < 0 && counts[step] == counts[peak])) {
          floor = Math.max(floor, dip);
          break;
        }
      }
    }
    return floor;
  }

  /** The least of the windows' maxima, over the windows that hold each step. */
  private static double[] closed(double[] counts, int reach) {
    double[] level = new double[counts.length];
    Arrays.fill(level, Double.POSITIVE_INFINITY);
    for (int middle = -reach; middle < counts.length + reach; middle++) {
      int from = Math.max(0, middle - reach);
      int to = Math.min(counts.length, middle + reach + 1);
      double most = StatUtils.max(counts, from, to - from);
      for (int step = from; step < to; step++) {
        level[step] = Math.min(level[step], most);
      }
    }
    return level;
  }

  /** The deviation of the roots, which clumps of activity make larger than Poisson's. */
  private static double noise(double[] counts) {
    double[] jumps = new double[counts.length - 1];
    Arrays.setAll(jumps, step -> Math.abs(root(counts[step + 1]) - root(counts[step])));
    return jumps.length < 8 ? 1 : Math.max(1, StatUtils.percentile(jumps, 50) / MEDIAN_DIFFERENCE);
  }

  /** Anscombe's transform, which gives a Poisson count a deviation of about 1. */
  private static double root(double count) {
    return 2 * Math.sqrt(Math.max(0, count) + 0.375);
  }
}
