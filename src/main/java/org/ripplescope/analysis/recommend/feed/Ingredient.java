package org.ripplescope.analysis.recommend.feed;

/** What a dataset may have for a recommender to use. */
public enum Ingredient {
  ADOPTIONS,
  TIES,
  TEXT,
  AUTHORS,
  TIME
}
