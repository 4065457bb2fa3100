package org.ripplescope.analysis.cascades.ranker;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.MemberState;
import org.ripplescope.analysis.cascades.SparseScores;
import org.ripplescope.analysis.cascades.TrainingCoverage;
import org.ripplescope.analysis.cascades.fast.FastLisModel;
import org.ripplescope.analysis.cascades.fast.LinearLis;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A fitted ranker.
 *
 * @param views the LIS of each sentiment, for rates and the report
 * @param pooled the LIS of all cascades, which forecasts use since it needs no label
 * @param byActivity whether {@code next} showed no gain, so that the most active users are forecast
 */
record RankerModel(
    FastLisModel views,
    LinearLis pooled,
    CascadeHistory history,
    SoftmaxRegression next,
    boolean byActivity,
    ParentModel parent,
    SizeRegression size)
    implements CascadeModel {

  static RankerModel restore(ModelState state) {
    FastLisModel views = FastLisModel.restore(state.part("views"));
    LinearLis pooled =
        views.classes().size() == 1
            ? views.classes().getFirst()
            : LinearLis.restore(state.part("pooled"));
    return new RankerModel(
        views,
        pooled,
        CascadeHistory.restore(state.part("memory")),
        network(state.part("next")),
        state.doubles().containsKey("by-activity") && state.number("by-activity") > 0,
        ParentModel.restore(state.part("parent"), pooled),
        SizeRegression.restore(state.part("size")));
  }

  static SoftmaxRegression network(ModelState state) {
    return SoftmaxRegression.unpack(state.floats("standardiser"), state.floats("parameters"));
  }

  static ModelState stored(SoftmaxRegression network) {
    return ModelState.empty(1)
        .with("standardiser", network.standardiser().pack())
        .with("parameters", network.parameters());
  }

  @Override
  public ModelState state() {
    ModelState state =
        ModelState.empty(1)
            .with("views", views.state())
            .with("memory", history.state())
            .with("next", stored(next))
            .with("by-activity", byActivity ? 1 : 0)
            .with("parent", parent.state())
            .with("size", size.state());
    return views.classes().size() == 1 ? state : state.with("pooled", pooled.state());
  }

  @Override
  public TrainingCoverage coverage() {
    return views.coverage();
  }

  @Override
  public double rate(int from, int to, int sentiment) {
    return views.rate(from, to, sentiment);
  }

  @Override
  public CascadeModel forgetting(int cascade) {
    int[] others = IntStream.range(0, history.cascades.count()).filter(c -> c != cascade).toArray();
    return new RankerModel(
        views,
        pooled,
        history.of(others, Double.POSITIVE_INFINITY),
        next,
        byActivity,
        parent,
        size);
  }

  @Override
  public Report report(Inputs inputs, Progress progress) {
    Report report = views.reportFor(this, inputs, progress);
    return byActivity ? report.withNote(Message.of("cascades.ranker.by-activity")) : report;
  }

  @Override
  public CascadeState newCascade(int sentiment) {
    return new MemberState() {
      // Made at the first question, since it has a slot number for every user.
      private @Nullable RankerState ranking;

      @Override
      public void scoreNext(double time, double[] scores) {
        if (byActivity) {
          Arrays.setAll(scores, history::activity);
          return;
        }
        try (NextShortlist shortlist = ranking().shortlist(time)) {
          shortlist.score(next, scores);
        }
      }

      @Override
      public Optional<SparseScores> scoreNextSparsely(double time) {
        if (byActivity) {
          return Optional.of(SparseScores.outside(members, history::activity));
        }
        if (ranking().hasHubs()) {
          return Optional.empty();
        }
        try (NextShortlist shortlist = ranking().shortlist(time)) {
          return Optional.of(shortlist.scores(next));
        }
      }

      private RankerState ranking() {
        if (ranking == null) {
          ranking = new RankerState(history, pooled, members, sentiment);
        }
        return ranking;
      }

      @Override
      public void scoreParents(int user, double time, double[] scores) {
        parent.score(history, members, user, time, scores);
      }

      @Override
      public double expectedSize() {
        return expectedSize(Double.POSITIVE_INFINITY);
      }

      @Override
      public double expectedSize(double until) {
        return size.expect(history, members, until);
      }
    };
  }
}
