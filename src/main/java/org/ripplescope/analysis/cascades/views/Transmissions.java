package org.ripplescope.analysis.cascades.views;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Who passed how many posts to whom. An event with a known parent counts for that parent; any other
 * is shared among the earlier members in proportion to the model's parent scores.
 */
final class Transmissions {
  /** Up to this position in a cascade, every earlier member is a possible parent. */
  private static final int EXACT = 512;

  /** Beyond it, events go in windows of this many, each seeing the root and the window before. */
  private static final int WINDOW = 128;

  private static final int WINDOWS_AT_ONCE = 256;

  /** About the most shares that are booked to pairs; on large data the small ones are dropped. */
  private static final double MOST_SHARES = 8e6;

  private final CascadeModel model;
  private final CascadeData data;
  private final double leastShare;
  private final double[][] received;
  private final Long2IntOpenHashMap rows = new Long2IntOpenHashMap();
  private final IntArrayList source = new IntArrayList();
  private final IntArrayList target = new IntArrayList();
  private final IntArrayList observed = new IntArrayList();
  private final DoubleArrayList expected = new DoubleArrayList();
  private final DoubleArrayList weightedRate = new DoubleArrayList();

  /** The events {@code from} to {@code to} of a cascade, and the first member they see. */
  private record Window(int cascade, int seenFrom, int from, int to) {}

  private record Share(int source, int target, double share, double rate, boolean observed) {}

  /** A window's shares by pair, and the totals of its members, of which none is dropped. */
  private record Booking(Window window, List<Share> shares, int[] members, double[] received) {}

  Transmissions(CascadeModel model, CascadeData data, Progress progress) {
    this.model = model;
    this.data = data;
    leastShare = Math.clamp(data.cascades().events() / MOST_SHARES, 0.01, 0.5);
    received = new double[data.classCount()][data.userCount()];
    progress.stage(Message.of("diffusion.stage"));
    List<Window> windows = windows(data.cascades());
    for (int done = 0; done < windows.size(); done += WINDOWS_AT_ONCE) {
      progress.update((double) done / windows.size());
      List<Window> some = windows.subList(done, Math.min(windows.size(), done + WINDOWS_AT_ONCE));
      Parallel.map(some.size(), w -> share(some.get(w), progress)).forEach(this::book);
    }
  }

  /**
   * In bytes. A repost without a parent is shared among five members or so, fewer on large data.
   */
  static double memory(Sizes sizes) {
    double shares =
        Math.min(5 * sizes.parentless(), Math.max(MOST_SHARES / 8, sizes.parentless() / 2));
    double known = sizes.interactions() - sizes.parentless();
    return 55 * Math.min(known + Math.min(shares, sizes.meetings()), sizes.users() * sizes.users());
  }

  private static List<Window> windows(Cascades cascades) {
    List<Window> windows = new ArrayList<>();
    for (int c = 0; c < cascades.count(); c++) {
      int start = cascades.start(c);
      int end = cascades.end(c);
      windows.add(new Window(c, start + 1, start + 1, Math.min(end, start + EXACT)));
      for (int from = start + EXACT; from < end; from += WINDOW) {
        windows.add(new Window(c, from - WINDOW, from, Math.min(end, from + WINDOW)));
      }
    }
    return windows;
  }

  private Booking share(Window window, Progress progress) {
    progress.checkCancelled();
    Cascades cascades = data.cascades();
    int root = cascades.start(window.cascade());
    int sentiment = data.sentiments().get(window.cascade());
    int[] members = new int[window.to() - window.seenFrom() + 1];
    Booking booking = new Booking(window, new ArrayList<>(), members, new double[members.length]);
    double[] scores = new double[members.length];
    CascadeModel.Watch watch = model.watch(sentiment);
    for (int position = 0; position < members.length; position++) {
      int event = position == 0 ? root : window.seenFrom() + position - 1;
      int user = cascades.user(event);
      if (event >= window.from() && cascades.parent(event) != Ints.MISSING) {
        int parent = cascades.user(root + cascades.parent(event));
        booking.shares().add(new Share(parent, user, 1, model.rate(parent, user, sentiment), true));
      } else if (event >= window.from()) {
        watch.scoreParents(user, cascades.time(event), scores);
        divide(scores, position, user, booking);
      }
      members[position] = user;
      watch.observe(user, cascades.time(event));
    }
    return booking;
  }

  private void divide(double[] scores, int earlier, int user, Booking booking) {
    int sentiment = data.sentiments().get(booking.window().cascade());
    double total = 0;
    for (int member = 0; member < earlier; member++) {
      total += scores[member];
    }
    for (int member = 0; total > 0 && member < earlier; member++) {
      double share = scores[member] / total;
      booking.received()[member] += share;
      if (share >= leastShare) {
        int parent = booking.members()[member];
        double rate = model.rate(parent, user, sentiment);
        booking.shares().add(new Share(parent, user, share, rate, false));
      }
    }
  }

  private void book(Booking booking) {
    double[] totals = received[data.classOf(booking.window().cascade())];
    for (int member = 0; member < booking.members().length; member++) {
      totals[booking.members()[member]] += booking.received()[member];
    }
    for (Share share : booking.shares()) {
      int row = row(share.source(), share.target());
      expected.set(row, expected(row) + share.share());
      weightedRate.set(row, weightedRate.getDouble(row) + share.share() * share.rate());
      if (share.observed()) {
        observed.set(row, observed(row) + 1);
        totals[share.source()]++;
      }
    }
  }

  private int row(int from, int to) {
    int row = rows.computeIfAbsent((long) from << 32 | to, (long _) -> pairs());
    if (row == pairs()) {
      source.add(from);
      target.add(to);
      observed.add(0);
      expected.add(0);
      weightedRate.add(0);
    }
    return row;
  }

  /** For each user, the reposts that they drew in one class. */
  double[] received(int k) {
    return received[k];
  }

  int pairs() {
    return source.size();
  }

  int source(int pair) {
    return source.getInt(pair);
  }

  int target(int pair) {
    return target.getInt(pair);
  }

  int observed(int pair) {
    return observed.getInt(pair);
  }

  double expected(int pair) {
    return expected.getDouble(pair);
  }

  /** The model's rate, averaged over the sentiments of the pair's transmissions. */
  double rate(int pair) {
    return weightedRate.getDouble(pair) / expected(pair);
  }
}
