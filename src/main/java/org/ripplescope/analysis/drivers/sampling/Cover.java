package org.ripplescope.analysis.drivers.sampling;

/**
 * What greedy choice achieves on a sample.
 *
 * @param drivers the settled ones, then the picks; fewer than k if no other user meets a new set
 * @param gains the sets that each pick adds
 * @param entries the size of those sets together
 * @param covered the sets that all the drivers meet
 * @param bound no driver set within the quota meets more sets than this
 */
record Cover(int[] drivers, int[] gains, long[] entries, int covered, double bound) {
  /** A count that the last gain will probably pass in a sample {@code scale} times as large. */
  int cutOff(double scale) {
    int last = lastGain();
    return (int) (0.7 * Math.max(last, scale * (last - Math.sqrt(last))));
  }

  int lastGain() {
    return gains.length == 0 ? 0 : gains[gains.length - 1];
  }
}
