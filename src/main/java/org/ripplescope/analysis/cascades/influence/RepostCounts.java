package org.ripplescope.analysis.cascades.influence;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** For each user, how often they took part in some cascades and the reposts that they drew. */
public final class RepostCounts {
  private final DirectReposts source;
  private final IntPredicate cascades;
  private final int[] appearances;
  private final int[] posts;
  private final int[] known;
  private final double[] ofPosts;
  private final double[] ofReposts;
  private final double[] certain;

  /** Takes one appearance of a user. */
  interface Visitor {
    void visit(int user, boolean root, double received);
  }

  RepostCounts(DirectReposts source, IntPredicate cascades, int users) {
    this.source = source;
    this.cascades = cascades;
    appearances = new int[users];
    posts = new int[users];
    known = new int[users];
    ofPosts = new double[users];
    ofReposts = new double[users];
    certain = new double[users];
  }

  void add(int user, boolean root, double received, int named, double worth) {
    appearances[user]++;
    posts[user] += root ? 1 : 0;
    (root ? ofPosts : ofReposts)[user] += received;
    known[user] += named;
    certain[user] += worth;
  }

  void forEachAppearance(Visitor visitor) {
    source.forEachEvent(
        cascades, (user, root, event) -> visitor.visit(user, root, source.received(event)));
  }

  /** The counts of some of these cascades. */
  public RepostCounts within(IntPredicate chosen) {
    return source.counts(cascades.and(chosen));
  }

  public int users() {
    return appearances.length;
  }

  /** The users who took part. */
  public IntStream members() {
    return IntStream.range(0, users()).filter(user -> appearances[user] > 0);
  }

  public int appearances(int user) {
    return appearances[user];
  }

  /** The appearances as the root, or else as a reposter. */
  public int appearances(int user, boolean root) {
    return root ? posts[user] : appearances[user] - posts[user];
  }

  public double received(int user) {
    return ofPosts[user] + ofReposts[user];
  }

  double received(int user, boolean root) {
    return root ? ofPosts[user] : ofReposts[user];
  }

  /** The reposts that name this user as their parent. */
  public int known(int user) {
    return known[user];
  }

  /** What the user's reposts are worth in known ones. */
  double certain(int user) {
    return certain[user];
  }

  /** The same as a share, over all users. */
  double certainty() {
    return (1 + Arrays.stream(certain).sum()) / (1 + members().mapToDouble(this::received).sum());
  }

  /** Plain counting; 0 for a user who never took part. */
  public double perAppearance(int user) {
    return received(user) / Math.max(1, appearances[user]);
  }

  /** The same over all users. */
  public double perAppearance() {
    return members().mapToDouble(this::received).sum() / members().map(this::appearances).sum();
  }
}
