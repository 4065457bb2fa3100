package org.ripplescope.analysis.cascades.ranker;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Coverage;
import org.ripplescope.analysis.cascades.MemberWatch;
import org.ripplescope.analysis.cascades.fast.FastLisModel;
import org.ripplescope.analysis.cascades.fast.LinearLis;
import org.ripplescope.data.Ints;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.report.Report;
import org.ripplescope.task.Progress;

/**
 * A fitted ranker.
 *
 * @param views the LIS of each sentiment, for rates and the report
 * @param pooled the LIS of all cascades, which forecasts use since it needs no label
 */
record RankerModel(
    FastLisModel views,
    LinearLis pooled,
    History history,
    SoftmaxRegression next,
    SoftmaxRegression parent,
    SizeRegression size)
    implements CascadeModel {

  static RankerModel restore(ModelState state) {
    FastLisModel views = FastLisModel.restore(state.part("views"));
    return new RankerModel(
        views,
        views.classes().size() == 1
            ? views.classes().getFirst()
            : LinearLis.restore(state.part("pooled")),
        History.restore(state.part("memory")),
        network(state.part("next")),
        network(state.part("parent")),
        SizeRegression.restore(state.part("size")));
  }

  private static SoftmaxRegression network(ModelState state) {
    return SoftmaxRegression.unpack(state.floats("standardiser"), state.floats("parameters"));
  }

  private static ModelState stored(SoftmaxRegression network) {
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
            .with("parent", stored(parent))
            .with("size", size.state());
    return views.classes().size() == 1 ? state : state.with("pooled", pooled.state());
  }

  @Override
  public Coverage coverage() {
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
        views, pooled, history.of(others, Double.POSITIVE_INFINITY), next, parent, size);
  }

  @Override
  public Report report(Inputs inputs, Progress progress) {
    return views.reportFor(this, inputs, progress);
  }

  @Override
  public Watch watch(int sentiment) {
    return new MemberWatch() {
      // Made at the first question, since it has a slot number for every user.
      private @Nullable Outlook outlook;

      @Override
      public void scoreNext(double time, double[] scores) {
        if (outlook == null) {
          outlook = new Outlook(history, pooled, members, sentiment);
        }
        try (Shortlist shortlist = outlook.shortlist(time)) {
          shortlist.score(next, scores);
        }
      }

      @Override
      public void scoreParents(int user, double time, double[] scores) {
        if (parent.trained()) {
          double[] chances =
              parent.chances(ParentFeatures.choice(history, members, user, time, Ints.MISSING));
          System.arraycopy(chances, 0, scores, 0, chances.length);
        } else {
          pooled.scoreParents(members, user, time, scores);
        }
      }

      @Override
      public double expectedSize() {
        return size.expect(history, members);
      }
    };
  }
}
