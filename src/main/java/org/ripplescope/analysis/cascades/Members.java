package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.ripplescope.data.Ints;

/**
 * The events of one cascade so far. A user whom the model does not know is {@link Ints#MISSING}.
 */
public final class Members {
  private static final int RECENT = 3;

  private final IntArrayList users = new IntArrayList();
  private final DoubleArrayList times = new DoubleArrayList();

  public void add(int user, double time) {
    users.add(user);
    times.add(time);
  }

  public int size() {
    return users.size();
  }

  public int user(int position) {
    return users.getInt(position);
  }

  public double time(int position) {
    return times.getDouble(position);
  }

  public double lastTime() {
    return time(size() - 1);
  }

  /** The time from the event before; 0 for the root. */
  public double gapBefore(int position) {
    return time(position) - time(Math.max(0, position - 1));
  }

  /** The mean of the last few gaps; 0 while there is only the root. */
  public double recentGap() {
    int gaps = Math.min(RECENT, size() - 1);
    return gaps == 0 ? 0 : (lastTime() - time(size() - 1 - gaps)) / gaps;
  }
}
