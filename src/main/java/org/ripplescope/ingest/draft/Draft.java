package org.ripplescope.ingest.draft;

import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The five tables while files are being read. Names and parents are resolved once, at the end. */
public final class Draft {
  private final UserDraft users = new UserDraft();
  private final PostDraft posts = new PostDraft();
  private final InteractionDraft interactions = new InteractionDraft();
  private final FollowDraft follows = new FollowDraft(users);
  private final TokenDraft tokens = new TokenDraft();
  private @Nullable Clock clock;
  private ZoneId zone = ZoneOffset.UTC;
  private boolean zoneSettled;

  /** A draft that starts with all of a dataset. */
  public static Draft of(Dataset base) {
    Draft draft = new Draft();
    draft.users.copy(base.users());
    draft.posts.copy(base.posts());
    draft.interactions.copy(base.interactions());
    draft.follows.copy(base.follows());
    draft.tokens.copy(base.tokens());
    draft.clock = Double.isNaN(Counts.of(base).firstTime()) ? null : base.clock();
    draft.zone = base.clock().zone();
    draft.zoneSettled = draft.clock != null;
    return draft;
  }

  public UserDraft users() {
    return users;
  }

  public PostDraft posts() {
    return posts;
  }

  public InteractionDraft interactions() {
    return interactions;
  }

  public FollowDraft follows() {
    return follows;
  }

  public TokenDraft tokens() {
    return tokens;
  }

  /** Notes that a time on this clock was read. Returns false if earlier ones were on the other. */
  public boolean useClock(Clock used) {
    if (clock == null) {
      clock = used;
    }
    return clock.dated() == used.dated();
  }

  public boolean hasZone() {
    return zoneSettled;
  }

  /** The first table that knows its zone gives the dataset's. */
  public void suggestZone(ZoneId known) {
    if (!zoneSettled) {
      zone = known;
      zoneSettled = true;
    }
  }

  /** Whether some interaction is on the post with this id. */
  public boolean hasInteractionsOn(String postId) {
    int post = posts.find(postId);
    for (int row = 0; post != Ints.MISSING && row < interactions.size(); row++) {
      if (interactions.post(row) == post) {
        return true;
      }
    }
    return false;
  }

  /** The draft is used up afterwards. */
  public Dataset build(Progress progress) {
    Renumbering userRows = users.renumber();
    int[] samePost = posts.resolve(interactions, userRows);
    interactions.resolveParents(posts);
    progress.update(0.3);
    Renumbering postRows = posts.renumber(samePost);
    return Parallel.both(
        () -> users.build(userRows),
        () -> interactions.build(userRows, postRows),
        (allUsers, acts) ->
            new Dataset(
                allUsers,
                posts.build(postRows, userRows),
                acts,
                follows.build(userRows),
                tokens.build(userRows, postRows),
                clock == null || clock.dated() ? Clock.in(zone) : clock));
  }
}
