package org.ripplescope.analysis.cascades.ranker;

import java.util.List;

/** What a member's past says about another user. */
enum AffinityKind {
  /** Came after the member, the sooner the stronger. */
  AFTER,
  BEFORE,
  /** Was in the same cascade, the smaller the stronger. */
  COMPANY,
  /** Was in the same cascade, at a time near the present. */
  RECENT_COMPANY,
  /** Acted at nearly the same moment. */
  CLOSE,
  /** Is known to have reposted the member. */
  CHILD,
  FOLLOWER,
  FOLLOWEE,
  /** Joined a cascade that the member started; only the root says this. */
  AUDIENCE;

  /** A running sum that keeps this share of itself at each new member. */
  record Sum(AffinityKind evidence, float keep) {}

  /** Those that the ranker keeps. Stored networks read them in this order. */
  static final List<Sum> SUMS =
      List.of(
          new Sum(AFTER, 0),
          new Sum(AFTER, 0.7f),
          new Sum(AFTER, 1),
          new Sum(BEFORE, 0),
          new Sum(BEFORE, 0.9f),
          new Sum(COMPANY, 0.7f),
          new Sum(COMPANY, 1),
          new Sum(RECENT_COMPANY, 0.9f),
          new Sum(CLOSE, 0),
          new Sum(CLOSE, 0.7f),
          new Sum(CHILD, 0.9f),
          new Sum(FOLLOWER, 0.7f),
          new Sum(FOLLOWER, 1),
          new Sum(FOLLOWEE, 0.9f),
          new Sum(AUDIENCE, 1));
}
