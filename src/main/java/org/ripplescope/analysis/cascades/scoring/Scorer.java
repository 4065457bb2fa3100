package org.ripplescope.analysis.cascades.scoring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.cascades.CascadeLabels;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.analysis.cascades.SparseScores;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.analysis.cascades.SurvivalModel.SurvivalState;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Scores one model on held-out cascades: who is next and who was reposted at events 2 to 200, and
 * the final size from the first 10. A candidate whom the model does not know ranks last.
 */
public final class Scorer {
  /** Whether the model is told when the next event happens. */
  public enum NextTime {
    HIDDEN,
    GIVEN
  }

  /** What ranks the users once the time is given, where the model has both. */
  public enum RankBy {
    HAZARD,
    DENSITY
  }

  public static final Option<NextTime> NEXT_TIME =
      Option.choice("cascades.option.next-time", NextTime.HIDDEN).asAdvanced();
  public static final Option<RankBy> RANK_BY =
      Option.choice("cascades.option.rank-by", RankBy.HAZARD).asAdvanced();

  static final int LAST_TARGET = 200;
  static final int OBSERVED = 10;

  /** Users drawn from each cascade's outsiders for the paper's AUC. */
  private static final int OUTSIDERS = 256;

  private static final double UNKNOWN = Double.NEGATIVE_INFINITY;

  private final CascadeModel model;
  private final CascadeTestSet test;
  private final boolean timeGiven;
  private final boolean byDensity;
  private final long seed;
  private final int[] labels;
  private final int[] modelUser;
  private final BitSet barred;
  private final int strangers;
  private final @Nullable SizeSimulation simulation;

  /** For a model that answers sparsely. */
  private double @Nullable [] usual;

  /** {@code modelUser} is as {@link Replay#match} gives it. */
  Scorer(CascadeModel model, int[] modelUser, CascadeTestSet test, Options options, long seed) {
    this.model = model;
    this.test = test;
    this.seed = seed;
    timeGiven = options.get(NEXT_TIME) == NextTime.GIVEN;
    byDensity = options.get(RANK_BY) == RankBy.DENSITY;
    labels = CascadeLabels.of(test.dataset(), test.cascades(), options, seed);
    this.modelUser = modelUser;
    BitSet known = Bits.of(test.candidates().stream().map(u -> modelUser[u]).filter(u -> u >= 0));
    barred = (BitSet) known.clone();
    barred.flip(0, model.users().size());
    strangers = test.candidates().size() - known.cardinality();
    simulation = model instanceof SurvivalModel survival ? new SizeSimulation(survival) : null;
  }

  /** One tally for each test cascade. */
  List<CascadeScores> tallies(Progress progress) {
    return Parallel.map(test.cascades().count(), c -> new Trial(c).run(progress), progress);
  }

  private synchronized double[] usual(SparseScores sparse) {
    if (usual == null) {
      usual = NextUsers.Sparse.ascending(sparse, model.users().size(), barred);
    }
    return usual;
  }

  /** One pass along one cascade. */
  private final class Trial {
    private final CascadeScores tally = new CascadeScores();
    private final int cascade;
    private final int size;
    private final Replay replay;
    private double[] scores = {};
    private int strangersOutside = strangers;

    Trial(int cascade) {
      this.cascade = cascade;
      size = test.cascades().size(cascade);
      replay = new Replay(model.newCascade(labels[cascade]), test.cascades(), cascade, modelUser);
    }

    CascadeScores run(Progress progress) {
      int end = Math.min(size, LAST_TARGET);
      // Evenly spaced from a random start, so that every event has the same chance.
      double due = Streams.of(seed, cascade, 2).nextDouble();
      double dueTimed = Streams.of(seed, cascade, 3).nextDouble();
      for (int position = 1; position < end; position++) {
        replay.advanceTo(position, progress);
        strangersOutside -= replay.user(position - 1) == Ints.MISSING ? 1 : 0;
        due += test.asked();
        if (due >= 1) {
          due--;
          dueTimed += timeGiven ? 1 : test.timed();
          next(position, dueTimed >= 1);
          dueTimed %= 1;
        }
        parent(position);
        if (position == OBSERVED) {
          finalSize(progress);
        }
      }
      replay.advanceTo(end, progress);
      outsiders(Math.nextUp(replay.time(end - 1)));
      return tally;
    }

    private void next(int position, boolean withTime) {
      int user = replay.user(position);
      if (withTime) {
        NextUsers next = score(replay.time(position), byDensity);
        Rank timed = rank(next, user);
        tally.add(CascadeMetric.TIMED_MRR, timed.reciprocal());
        tally.joined.add(user == Ints.MISSING ? UNKNOWN : logDensity(next, user, position));
        if (timeGiven) {
          count(timed);
        }
      }
      if (!timeGiven) {
        count(rank(score(Double.NaN, false), user));
      }
    }

    private void count(Rank rank) {
      if (rank.rivals() > 0) {
        tally.add(CascadeMetric.MRR, rank.reciprocal());
        tally.add(CascadeMetric.MAP_100, rank.precision(100));
        tally.add(CascadeMetric.AUC, rank.auc());
        tally.ranks.add(rank);
      }
      hits(CascadeMetric.HITS_10, 10, rank);
      hits(CascadeMetric.HITS_50, 50, rank);
      hits(CascadeMetric.HITS_100, 100, rank);
    }

    /** A list with room for everybody cannot miss, so it is not scored. */
    private void hits(CascadeMetric measure, int length, Rank rank) {
      if (rank.rivals() >= length) {
        tally.add(measure, rank.hit(length));
      }
    }

    /** The answer holds until the next question. */
    private NextUsers score(double time, boolean density) {
      SurvivalState survival = density && replay.state() instanceof SurvivalState s ? s : null;
      SparseScores sparse = survival == null ? replay.scoreNextSparsely(time).orElse(null) : null;
      if (sparse != null) {
        return new NextUsers.Sparse(sparse, usual(sparse), barred);
      }
      if (scores.length == 0) {
        scores = new double[model.users().size()];
      }
      replay.scoreNext(time, scores);
      if (survival != null) {
        double[] logs = new double[scores.length];
        survival.logSurvival(time, logs);
        Arrays.setAll(scores, user -> scores[user] == 0 ? 0 : scores[user] * Math.exp(logs[user]));
      }
      for (int user = barred.nextSetBit(0); user >= 0; user = barred.nextSetBit(user + 1)) {
        scores[user] = Double.NaN;
      }
      return new NextUsers.Dense(scores);
    }

    private Rank rank(NextUsers next, int user) {
      if (user == Ints.MISSING) {
        int known = next.among(UNKNOWN).rivals();
        return new Rank(known, strangersOutside - 1, known + strangersOutside - 1);
      }
      Rank rank = Rank.of(next.of(user), next::among);
      return new Rank(rank.above(), rank.tied(), rank.rivals() + strangersOutside);
    }

    /** One user's density from the scores at hand, without the survival of all the others. */
    private double logDensity(NextUsers next, int user, int position) {
      double log = Math.log(next.of(user));
      if (!byDensity && model instanceof SurvivalModel survival) {
        for (int member = 0; member < position; member++) {
          if (replay.user(member) != Ints.MISSING) {
            double delay = replay.time(position) - replay.time(member);
            log += survival.logSurvival(replay.user(member), user, labels[cascade], delay);
          }
        }
      }
      return log;
    }

    private void outsiders(double time) {
      UniformRandomProvider random = Streams.of(seed, cascade, 0);
      int[] known =
          random
              .ints(OUTSIDERS, 0, test.candidates().size())
              .map(draw -> modelUser[test.candidates().get(draw)])
              .filter(user -> user != Ints.MISSING)
              .toArray();
      for (int stranger = known.length; stranger < OUTSIDERS; stranger++) {
        tally.stayedOut.add(UNKNOWN);
      }
      for (double score : score(time, true).of(known)) {
        if (!Double.isNaN(score)) {
          tally.stayedOut.add(Math.log(score));
        }
      }
    }

    private void parent(int position) {
      int event = test.cascades().start(cascade) + position;
      if (test.cascades().asksForParent(cascade, event)) {
        int parent = test.cascades().parent(event);
        Rank rank = Rank.of(replay.scoreParents(), position, parent);
        tally.add(CascadeMetric.PARENT_ACCURACY, rank.accuracy());
        tally.add(CascadeMetric.PARENT_MRR, rank.reciprocal());
        tally.add(CascadeMetric.PARENT_ALWAYS_ROOT, parent == 0 ? 1 : 0);
        if (parent > 0) {
          tally.add(CascadeMetric.PARENT_BEYOND_ROOT, rank.accuracy());
        }
      }
    }

    private void finalSize(Progress progress) {
      tally.add(CascadeMetric.SIZE_MAPE, error(replay.state().expectedSize(test.end())));
      tally.add(CascadeMetric.SIZE_CONSTANT, error(test.constant().after(OBSERVED)));
      if (simulation != null) {
        UniformRandomProvider random = Streams.of(seed, cascade, 1);
        double end = replay.time(size - 1);
        tally.add(
            CascadeMetric.SIZE_SIMULATED,
            error(simulation.meanSize(replay, labels[cascade], end, random, progress)));
      }
    }

    private double error(double forecast) {
      return Math.abs(forecast - size) / size;
    }
  }
}
