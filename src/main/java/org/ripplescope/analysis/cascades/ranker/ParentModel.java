package org.ripplescope.analysis.cascades.ranker;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.fast.LinearLis;
import org.ripplescope.analysis.cascades.fast.TimingParents;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Choice;
import org.ripplescope.math.ConditionalLogit;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.task.Progress;

/**
 * The ranker's model of whom a user reposted. The influence table rests on it, so both kinds that
 * are fitted have one best answer and take no seed.
 */
sealed interface ParentModel {
  /** With fewer examples than this, timing says more. */
  int FEWEST_EXAMPLES = 200;

  /** Fills in a score for each member, in proportion to their chance of being the parent. */
  void score(CascadeHistory history, Members members, int user, double time, double[] scores);

  ModelState state();

  static ParentModel fit(
      CascadeData data, List<ConditionalLogit.Example> examples, Progress progress) {
    return examples.size() < FEWEST_EXAMPLES
        ? new ByTiming(TimingParents.fit(data, progress))
        : new Learned(logit(examples, progress));
  }

  /** Most of Newton's steps are taken on every fourth example, where those are enough. */
  private static ConditionalLogit logit(
      List<ConditionalLogit.Example> examples, Progress progress) {
    List<ConditionalLogit.Example> some =
        IntStream.range(0, examples.size() / 4).mapToObj(i -> examples.get(4 * i)).toList();
    ConditionalLogit start =
        some.size() < FEWEST_EXAMPLES
            ? new ConditionalLogit(new float[ParentFeatures.TERMS])
            : logit(some, progress);
    return start.refit(examples, 0, progress);
  }

  static ParentModel restore(ModelState state, LinearLis pooled) {
    if (state.floats().containsKey("weights")) {
      return new Learned(new ConditionalLogit(state.floats("weights")));
    }
    return state.floats().containsKey("pulls")
        ? new ByTiming(TimingParents.restore(state))
        : new Stored(RankerModel.network(state), pooled);
  }

  /** The odds of each member against the root, so it can learn that the root is always right. */
  record Learned(ConditionalLogit logit) implements ParentModel {
    @Override
    public void score(
        CascadeHistory history, Members members, int user, double time, double[] scores) {
      ConditionalLogit.Example others = ParentFeatures.example(history, members, user, time, 0);
      float[] odds = logit.of(others.features(), others.candidates());
      scores[0] = 1;
      for (int i = 0; i < odds.length; i++) {
        scores[i + 1] = odds[i];
      }
    }

    @Override
    public ModelState state() {
      return ModelState.empty(1).with("weights", logit.weights());
    }
  }

  record ByTiming(TimingParents timing) implements ParentModel {
    @Override
    public void score(
        CascadeHistory history, Members members, int user, double time, double[] scores) {
      timing.score(members, time, scores);
    }

    @Override
    public ModelState state() {
      return timing.state();
    }
  }

  /** What projects before format 3 hold: a network, or the LIS hazard where it had no examples. */
  record Stored(SoftmaxRegression network, LinearLis pooled) implements ParentModel {
    @Override
    public void score(
        CascadeHistory history, Members members, int user, double time, double[] scores) {
      if (network.trained()) {
        float[] rows = ParentFeatures.rows(history, members, user, time);
        double[] chances =
            network.chances(new Choice(rows, new float[members.size()], Ints.MISSING));
        System.arraycopy(chances, 0, scores, 0, chances.length);
      } else {
        pooled.scoreParents(members, user, time, scores);
      }
    }

    @Override
    public ModelState state() {
      return RankerModel.stored(network);
    }
  }
}
