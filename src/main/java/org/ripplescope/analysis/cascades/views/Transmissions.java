package org.ripplescope.analysis.cascades.views;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.ParentShares;
import org.ripplescope.analysis.cascades.influence.DirectReposts;
import org.ripplescope.analysis.cascades.influence.EventWindow;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Progress;

/** Who passed how many posts to whom: the {@link ParentShares}, added up by pair and by event. */
final class Transmissions {
  /** About the most shares that are booked to pairs; on large data the small ones are dropped. */
  private static final double MOST_SHARES = 8e6;

  private final CascadeModel model;
  private final CascadeData data;
  private final ParentShares parents;
  private final double leastShare;
  private final DirectReposts reposts;
  private final Long2IntOpenHashMap rows;
  private final IntArrayList source = new IntArrayList();
  private final IntArrayList target = new IntArrayList();
  private final IntArrayList observed = new IntArrayList();
  private final DoubleArrayList expected = new DoubleArrayList();

  /** For each class. */
  private final List<DoubleArrayList> weightedRates;

  private record Share(int source, int target, double share, double rate, boolean observed) {}

  /** A window's shares by pair, and the totals of its members, of which none is dropped. */
  private record Booking(int k, List<Share> shares, DirectReposts.Part totals) {}

  Transmissions(CascadeModel model, CascadeData data, Progress progress) {
    this.model = model;
    this.data = data;
    rows = new Long2IntOpenHashMap(data.userCount());
    parents = new ParentShares(model, data);
    leastShare = Math.clamp(data.cascades().events() / MOST_SHARES, 0.01, 0.5);
    reposts = new DirectReposts(data.cascades(), data.userCount());
    weightedRates = Stream.generate(DoubleArrayList::new).limit(data.classCount()).toList();
    parents.forEachWindow(this::share, this::book, progress);
  }

  /**
   * In bytes. A repost without a parent is shared among five members or so, fewer on large data.
   */
  static double memory(Sizes sizes) {
    double shares =
        Math.min(5 * sizes.parentless(), Math.max(MOST_SHARES / 8, sizes.parentless() / 2));
    double known = sizes.interactions() - sizes.parentless();
    double perPair = 55;
    return perPair
        * Math.min(known + Math.min(shares, sizes.meetings()), sizes.users() * sizes.users());
  }

  private Booking share(EventWindow window) {
    Cascades cascades = data.cascades();
    int sentiment = data.sentiments().get(window.cascade());
    Booking booking =
        new Booking(data.classOf(window.cascade()), new ArrayList<>(), reposts.new Part(window));
    parents.share(
        window,
        (event, parentEvent, share) -> {
          booking.totals().accept(event, parentEvent, share);
          if (share >= leastShare) {
            int from = cascades.user(parentEvent);
            int to = cascades.user(event);
            boolean known = cascades.parent(event) != Ints.MISSING;
            booking
                .shares()
                .add(new Share(from, to, share, model.rate(from, to, sentiment), known));
          }
        });
    return booking;
  }

  private void book(Booking booking) {
    booking.totals().book();
    DoubleArrayList rates = weightedRates.get(booking.k());
    for (Share share : booking.shares()) {
      int row = row(share.source(), share.target());
      expected.set(row, expected(row) + share.share());
      rates.set(row, rates.getDouble(row) + share.share() * share.rate());
      observed.set(row, observed(row) + (share.observed() ? 1 : 0));
    }
  }

  private int row(int from, int to) {
    int row = rows.computeIfAbsent((long) from << 32 | to, (long _) -> pairs());
    if (row == pairs()) {
      source.add(from);
      target.add(to);
      observed.add(0);
      expected.add(0);
      weightedRates.forEach(rates -> rates.add(0));
    }
    return row;
  }

  DirectReposts reposts() {
    return reposts;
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

  /**
   * The rate as the standings show it, averaged over the sentiments of the pair's transmissions.
   */
  double rate(int pair, List<ClassRanking> standings) {
    double sum = 0;
    for (int k = 0; k < standings.size(); k++) {
      sum += weightedRates.get(k).getDouble(pair) * standings.get(k).rateScale(source(pair));
    }
    return sum / expected(pair);
  }
}
