package org.ripplescope.analysis.recommend;

import java.util.Set;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.report.Report;

/**
 * What every method of this analysis can be asked. Users and posts have the numbers of its feed.
 */
public interface RecommendModel extends Model {
  Feed feed();

  Recommender posts();

  Recommender bloggers();

  /** What the method reads, where the dataset has it. */
  Set<Ingredient> reads();

  /** How alike the interests of a user and each of some others are, from 0 to 1. */
  double[] similarities(int user, int[] others);

  /** The tables and figures that only this method has. */
  Report ownReport();
}
