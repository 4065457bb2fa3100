package org.ripplescope.analysis.cascades.fast;

import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/** For each event, where its user's and its parent's lanes start in a block's arrays. */
final class EventRows {
  final int[] user;

  /** {@link Ints#MISSING} where the parent is unknown. */
  final int[] parent;

  /** The share of the reposts whose parent is known. */
  final double knownShare;

  EventRows(Cascades cascades, UserRows rows) {
    user = new int[cascades.events()];
    parent = new int[user.length];
    for (int c = 0; c < cascades.count(); c++) {
      int root = cascades.start(c);
      for (int event = root; event < cascades.end(c); event++) {
        user[event] = rows.ofUser()[cascades.user(event)] * LisDimensionBlock.WIDTH;
        int position = cascades.parent(event);
        parent[event] = position == Ints.MISSING ? position : user[root + position];
      }
    }
    knownShare = (double) cascades.knownParents() / cascades.reposts();
  }
}
