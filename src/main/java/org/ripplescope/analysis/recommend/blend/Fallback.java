package org.ripplescope.analysis.recommend.blend;

/** How a list departs from the blend as learned, because validation found that better. */
enum Fallback {
  NONE,
  /** The blend's own order, with the posts from after the latest adoption moved to the front. */
  REORDERED,
  /** The plain counts. */
  POPULAR,
  NEW_FIRST
}
