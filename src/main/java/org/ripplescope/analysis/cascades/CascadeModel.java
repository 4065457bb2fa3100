package org.ripplescope.analysis.cascades;

import java.util.Arrays;
import java.util.Optional;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.cascades.influence.ExpectedReposts;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Report;
import org.ripplescope.task.Progress;

/**
 * The queries that every cascade model answers. Scoring, {@code predict} and the interactive pages
 * use nothing else.
 *
 * <p>A user is a row of {@link #users}. A sentiment is the ordinal of a {@link Sentiment}, or
 * {@link Ints#MISSING} for a cascade without a label. Times are on the dataset's clock.
 */
public interface CascadeModel extends Model {
  /** The tables and figures of a freshly fitted model, which differ from method to method. */
  Report report(Inputs inputs, Progress progress);

  /** The ids of the users of the dataset that the model was fitted on, row for row. */
  default Texts users() {
    return coverage().users();
  }

  /** What the model was fitted on. */
  TrainingCoverage coverage();

  /** How strongly a post of this sentiment passes from one user to another; not negative. */
  double rate(int from, int to, int sentiment);

  /**
   * This model without its record of one cascade of its {@link #coverage}, where it keeps such
   * records. What it has learned from that cascade stays.
   */
  default CascadeModel forgetting(int cascade) {
    return this;
  }

  /** The probability that one user passes posts to another at all; NaN if the model cannot tell. */
  default double linkProbability(int from, int to) {
    return Double.NaN;
  }

  /**
   * Each user's influence over all the cascades that the model was fitted on, given the reposts
   * that they drew there. Unless a method has a measure of its own, it is the reposts that they can
   * expect.
   */
  default Influence influence(RepostCounts counts, Progress progress) {
    return new Influence(counts, new ExpectedReposts(counts, progress).values(), true);
  }

  /** Starts to follow a new cascade. Reports start thousands, so this and observing are cheap. */
  CascadeState newCascade(int sentiment);

  /** One cascade as it unfolds. Belongs to one thread. */
  interface CascadeState {
    /** Adds the next event: a user who is not yet a member, no earlier than the last. */
    void observe(int user, double time);

    /**
     * Adds an event by somebody whom the model does not know.
     *
     * @return whether the state counts them as a member; if not, it goes on as if they were absent
     */
    default boolean observeStranger(double time) {
      return false;
    }

    /**
     * Fills {@code scores}, one for each user, with how likely each is to join next; higher is
     * likelier, and the scores of members mean nothing. Where the model has a hazard, this is it.
     *
     * @param time when the next event happens, or NaN where that is hidden
     */
    void scoreNext(double time, double[] scores);

    /** The same scores in short, where the model can give them so. */
    default Optional<SparseScores> scoreNextSparsely(double time) {
      return Optional.empty();
    }

    /**
     * Fills the start of {@code scores}, one for each member in order of joining, with how likely
     * it is that {@code user}, joining at {@code time}, reposted that member. The scores are not
     * negative, and in proportion to those chances.
     */
    void scoreParents(int user, double time, double[] scores);

    /** As {@link #scoreParents}, for somebody whom the model does not know. */
    default void scoreParentsOfStranger(double time, double[] scores) {
      Arrays.fill(scores, 0);
    }

    /** The final number of members if the cascade goes on; NaN from a model that cannot tell. */
    default double expectedSize() {
      return Double.NaN;
    }

    /** The same for a cascade that is watched only until this time. */
    default double expectedSize(double until) {
      return expectedSize();
    }
  }
}
