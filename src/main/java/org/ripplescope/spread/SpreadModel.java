package org.ripplescope.spread;

/** How reposts set off further reposts (Kempe, Kleinberg and Tardos, KDD 2003). */
public enum SpreadModel {
  /** Each reposter has one independent chance to make each follower repost. */
  INDEPENDENT_CASCADE,
  /** A user reposts once the weights of their reposting followees pass a uniform threshold. */
  LINEAR_THRESHOLD
}
