package org.ripplescope.analysis.cascades.fast;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.BitSet;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/**
 * Cascades as a fit goes through them, in steps of one or more events.
 *
 * <p>The hazard of a repost with a known parent needs no sum over the earlier members, so its time
 * bears only on how long its user was exposed. That changes slowly in a long cascade, where a run
 * of such reposts is taken to happen at once. Reposts that have the same two rows count together.
 *
 * @param start each cascade's first step, and last the number of steps
 * @param times by step
 * @param firstMember each cascade's first link among the members, and last their number
 * @param inferred the cascades that have a repost without a parent
 * @param members from a step, counted within its cascade, to the users who join in it
 * @param known from a known parent to whoever reposted them
 * @param unknown from a step, counted over all cascades, to its user, whose parent is unknown
 */
record LisSteps(
    int[] start,
    double[] times,
    int[] firstMember,
    BitSet inferred,
    RowLinks members,
    RowLinks known,
    RowLinks unknown) {
  /**
   * A step spans at most one part in this many of the events before it, and of those up to the next
   * repost without a parent, whose hazard depends on the latest members' true times.
   */
  private static final int PARTS = 8;

  static LisSteps of(Cascades cascades, UserRows rows) {
    Builder steps = new Builder(cascades, rows);
    int[] start = new int[cascades.count() + 1];
    int[] firstMember = new int[start.length];
    BitSet inferred = new BitSet();
    for (int c = 0; c < cascades.count(); c++) {
      int unknown = steps.unknown.size();
      steps.addMembers(cascades.start(c), cascades.end(c));
      inferred.set(c, steps.unknown.size() > unknown);
      steps.addParents(cascades.start(c), cascades.end(c));
      start[c + 1] = steps.times.size();
      firstMember[c + 1] = steps.members.size();
    }
    return new LisSteps(
        start,
        steps.times.toDoubleArray(),
        firstMember,
        inferred,
        steps.members.build(),
        steps.known.build(),
        steps.unknown.build());
  }

  int cascades() {
    return start.length - 1;
  }

  int size(int cascade) {
    return start[cascade + 1] - start[cascade];
  }

  private static final class Builder {
    private final Cascades cascades;
    private final UserRows rows;
    private final DoubleArrayList times = new DoubleArrayList();
    private final RowLinks.Builder members = new RowLinks.Builder();
    private final RowLinks.Builder known = new RowLinks.Builder();
    private final RowLinks.Builder unknown = new RowLinks.Builder();

    Builder(Cascades cascades, UserRows rows) {
      this.cascades = cascades;
      this.rows = rows;
    }

    void addMembers(int root, int end) {
      int first = times.size();
      int nextUnknown = root;
      for (int from = root; from < end; ) {
        while (nextUnknown < end && (nextUnknown < from || !isUnknown(root, nextUnknown))) {
          nextUnknown++;
        }
        int span = nextUnknown == end ? from - root : Math.min(from - root, nextUnknown - from);
        int to = Math.min(end, from + Math.max(1, span / PARTS));
        if (nextUnknown == from) {
          unknown.add(times.size(), row(from));
        }
        addStep(times.size() - first, from, to);
        from = to;
      }
    }

    private void addStep(int step, int from, int to) {
      int shared = Ints.MISSING;
      for (int event = from; event < to; event++) {
        shared = link(members, step, event, shared);
      }
      times.add(cascades.time((from + to) >>> 1));
    }

    void addParents(int root, int end) {
      int[] shared = Ints.missing(end - root).toArray();
      for (int event = root + 1; event < end; event++) {
        int parent = cascades.parent(event);
        if (parent != Ints.MISSING) {
          shared[parent] = link(known, row(root + parent), event, shared[parent]);
        }
      }
    }

    /**
     * Links a source to an event's user. A cascade has at most one row that users share.
     *
     * @param shared the link from this source to that row, if there is one yet
     * @return the same afterwards
     */
    private int link(RowLinks.Builder links, int source, int event, int shared) {
      int row = row(event);
      if (rows.sizes()[row] == 1) {
        links.add(source, row);
      } else if (shared == Ints.MISSING) {
        return links.add(source, row);
      } else {
        links.repeat(shared);
      }
      return shared;
    }

    private boolean isUnknown(int root, int event) {
      return event > root && cascades.parent(event) == Ints.MISSING;
    }

    private int row(int event) {
      return rows.ofUser()[cascades.user(event)];
    }
  }
}
