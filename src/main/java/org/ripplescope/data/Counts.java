package org.ripplescope.data;

import java.util.DoubleSummaryStatistics;
import java.util.stream.Stream;

/**
 * The size and time span of a dataset. The times are NaN where it has none.
 *
 * @param posts posts that have a record
 * @param missingPosts posts that are only referred to
 */
public record Counts(
    int users,
    int posts,
    int missingPosts,
    int interactions,
    int follows,
    int tokens,
    double firstTime,
    double lastTime,
    Clock clock) {

  public static Counts of(Dataset dataset) {
    Posts posts = dataset.posts();
    DoubleSummaryStatistics times =
        Stream.of(posts.time(), dataset.interactions().time(), dataset.follows().time())
            .flatMapToDouble(Doubles::stream)
            .filter(time -> !Double.isNaN(time))
            .summaryStatistics();
    boolean timed = times.getCount() > 0;
    return new Counts(
        dataset.users().size(),
        posts.recorded(),
        posts.size() - posts.recorded(),
        dataset.interactions().size(),
        dataset.follows().size(),
        dataset.tokens().size(),
        timed ? times.getMin() : Double.NaN,
        timed ? times.getMax() : Double.NaN,
        dataset.clock());
  }
}
