package org.ripplescope.ingest.rows;

import org.ripplescope.data.Ints;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.draft.Draft;
import org.ripplescope.ingest.draft.FollowDraft;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting.Direction;
import org.ripplescope.task.Message;

/** Reads rows of users, follows and tokens. */
final class NetworkRows {
  private static final Message SELF_FOLLOW = Message.of("ingest.row.self-follow");

  private final Layout layout;
  private final Values row;
  private final FurtherCells further;
  private final Draft draft;
  private final Direction direction;

  NetworkRows(Layout layout, Values row, FurtherCells further, Draft draft) {
    this.layout = layout;
    this.row = row;
    this.further = further;
    this.draft = draft;
    direction = layout.direction();
    draft.follows().beginTable(layout.isOwnExport());
  }

  boolean user() {
    int user = draft.users().addListed(row.id(Role.USER), row.word(Role.NAME));
    if (user == Ints.MISSING) {
      throw layout.lacking(Cause.NO_ID, Role.USER);
    }
    boolean fresh = draft.users().list(user);
    return further.copyTo(draft.users().further(), user) || fresh;
  }

  boolean follow() {
    String first = row.id(Role.FOLLOWER);
    String second = row.id(Role.FOLLOWEE);
    if (first.isEmpty() || second.isEmpty()) {
      throw layout.lacking(Cause.NO_ID, first.isEmpty() ? Role.FOLLOWER : Role.FOLLOWEE);
    }
    if (first.equals(second)) {
      throw new BadRow(Cause.SELF_FOLLOW, SELF_FOLLOW);
    }
    double weight = row.number(Role.WEIGHT);
    double[] times = row.times();
    if (weight <= 0) {
      throw BadRow.of(Cause.NO_TIE, "ingest.row.no-tie", row.word(Role.WEIGHT));
    }
    boolean mutual =
        row.code(Role.EDGE_TYPE, Keywords.ONE_OR_BOTH_WAYS) == 1
            || direction == Direction.UNDIRECTED;
    int from = draft.users().add(first, row.word(Role.NAME));
    int to = draft.users().add(second, row.word(Role.PARENT_NAME));
    FollowDraft follows = draft.follows();
    int before = follows.size();
    if (mutual || direction == Direction.FORWARD) {
      further.copyTo(follows.further(), follows.add(from, to, weight, times));
    }
    if (mutual || direction == Direction.FLIPPED) {
      further.copyTo(follows.further(), follows.add(to, from, weight, times));
    }
    return follows.size() > before;
  }

  boolean token() {
    String token = row.word(Role.TOKEN);
    String user = row.id(Role.USER);
    String post = row.id(Role.POST);
    if (token.isEmpty() || (user.isEmpty() && post.isEmpty())) {
      throw layout.lacking(Cause.NO_ID, token.isEmpty() ? Role.TOKEN : Role.USER);
    }
    double value = row.number(Role.VALUE);
    int added =
        draft.tokens().add(token, draft.users().add(user, ""), draft.posts().refer(post), value);
    further.copyTo(draft.tokens().further(), added);
    return true;
  }
}
