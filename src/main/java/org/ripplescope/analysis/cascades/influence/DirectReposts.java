package org.ripplescope.analysis.cascades.influence;

import java.util.function.IntPredicate;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/** The direct reposts that each event drew. */
public final class DirectReposts {
  private final Cascades cascades;
  private final int users;
  private final int[] known;
  private final double[] shares;

  /** The sums of the shares' squares: what the shares are worth in known reposts (Louis, 1982). */
  private final double[] squares;

  /** The shares of one window's reposts, by member; the root is first. */
  public final class Part {
    private final EventWindow window;
    private final int root;
    private final double[] ownShares;
    private final double[] ownSquares;

    public Part(EventWindow window) {
      this.window = window;
      root = cascades.start(window.cascade());
      ownShares = new double[window.to() - window.seenFrom() + 1];
      ownSquares = new double[ownShares.length];
    }

    public void accept(int event, int parentEvent, double share) {
      if (cascades.parent(event) == Ints.MISSING) {
        int member = parentEvent == root ? 0 : parentEvent - window.seenFrom() + 1;
        ownShares[member] += share;
        ownSquares[member] += share * share;
      }
    }

    /** Adds this part to the whole; one thread at a time. */
    public void book() {
      for (int member = 0; member < ownShares.length; member++) {
        int event = member == 0 ? root : window.seenFrom() + member - 1;
        shares[event] += ownShares[member];
        squares[event] += ownSquares[member];
      }
    }
  }

  /** Only the reposts that name their parent, until parts are booked. */
  public DirectReposts(Cascades cascades, int users) {
    this.cascades = cascades;
    this.users = users;
    known = new int[cascades.events()];
    shares = new double[known.length];
    squares = new double[known.length];
    for (int c = 0; c < cascades.count(); c++) {
      for (int event = cascades.start(c) + 1; event < cascades.end(c); event++) {
        if (cascades.parent(event) != Ints.MISSING) {
          known[cascades.start(c) + cascades.parent(event)]++;
        }
      }
    }
  }

  public Cascades cascades() {
    return cascades;
  }

  /** The totals of each user over the chosen cascades. */
  public RepostCounts counts(IntPredicate chosen) {
    RepostCounts counts = new RepostCounts(this, chosen, users);
    forEachEvent(
        chosen,
        (user, root, event) ->
            counts.add(user, root, received(event), known[event], known[event] + squares[event]));
    return counts;
  }

  public RepostCounts counts() {
    return counts(_ -> true);
  }

  double received(int event) {
    return known[event] + shares[event];
  }

  interface Visitor {
    void visit(int user, boolean root, int event);
  }

  void forEachEvent(IntPredicate chosen, Visitor visitor) {
    for (int c = 0; c < cascades.count(); c++) {
      if (chosen.test(c)) {
        for (int event = cascades.start(c); event < cascades.end(c); event++) {
          visitor.visit(cascades.user(event), event == cascades.start(c), event);
        }
      }
    }
  }
}
