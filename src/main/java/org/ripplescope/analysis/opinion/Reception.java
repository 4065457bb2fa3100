package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.task.Progress;

/** What each user receives in a set of comments: all of them, or those on a topic. */
public final class Reception {
  private final Comments comments;
  private final int[] rows;
  private final PolarityCounts tally;
  private final double[] counts;
  private final Lazy<Commenters> audience;

  Reception(Dataset data, Comments comments, int[] rows) {
    this.comments = comments;
    this.rows = rows;
    tally = comments.received(Arrays.stream(rows));
    counts = new double[data.users().size()];
    for (int row : rows) {
      counts[comments.addressee(row)] += comments.count(row);
    }
    audience = new Lazy<>(_ -> new Commenters(data, comments, rows));
  }

  /** The rows of the interactions. */
  public IntStream rows() {
    return Arrays.stream(rows);
  }

  /** The comments that have a polarity. */
  public PolarityCounts tally() {
    return tally;
  }

  /** The comments to a user, with a polarity or without. */
  public double count(int user) {
    return counts[user];
  }

  public double[] counts() {
    return counts.clone();
  }

  /** The comments in the rows that pass a test. */
  public double total(IntPredicate row) {
    return rows().filter(row).mapToDouble(comments::count).sum();
  }

  public Commenters audience(Progress progress) {
    return audience.get(progress);
  }
}
