package org.ripplescope.analysis.cascades.ranker;

import java.util.List;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeLabels;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.TimeResolution;
import org.ripplescope.analysis.cascades.fast.FastLisModel;
import org.ripplescope.analysis.cascades.fast.LinearLis;
import org.ripplescope.analysis.cascades.fast.LisFit;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Choice;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * The default method. A small network ranks a shortlist of users by what the members' past
 * cascades, the follow graph, recent activity and a fast LIS say about them.
 */
public final class Ranker extends AbstractMethod<CascadeModel> {
  private static final int EPOCHS = 3;
  private static final int FEWEST_CHOICES = 8000;
  private static final double PENALTY = 20;
  private static final int HIDDEN_UNITS = 31;

  public Ranker() {
    super("ranker", List.of(LisFit.DIMENSIONS));
  }

  @Override
  public double memory(Sizes sizes, Options options) {
    double history = 25 * sizes.events() + 16 * sizes.follows() + 200 * sizes.users();
    double affinities = 110 * sizes.users() * sizes.threads();
    return CascadeData.memory(sizes)
        + LisFit.memory(sizes, options.get(LisFit.DIMENSIONS), sizes.classes())
        + history
        + affinities
        + TrainingExamples.memory(sizes);
  }

  @Override
  public CascadeModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    CascadeData data = CascadeData.of(inputs, options, seed);
    Cascades cascades = data.cascades();

    // A label may have been read off later reposts, so forecasts use none unless vouched for.
    Ints known =
        options.get(CascadeLabels.KNOWN).isEmpty()
            ? Ints.missing(cascades.count())
            : data.sentiments();
    FollowGraph ties = FollowGraph.of(data.dataset().follows().graph(data.userCount()));
    CascadeHistory history =
        new CascadeHistory(cascades, known, ties, data.userCount(), TimeResolution.tick(cascades));

    progress.stage(Message.of("cascades.ranker.forecasting"));
    LisFit lis = LisFit.start(data, options.get(LisFit.DIMENSIONS), Streams.derive(seed, 0));
    TrainingExamples examples =
        new TrainingExamples(history, inputs.validation(), Streams.derive(seed, 1));
    examples.run(lis, progress.slice(0, 0.65));

    progress.stage(Message.of("cascades.ranker.learning"));
    SoftmaxRegression next = learn(examples.next, seed, progress.slice(0.65, 0.9));
    ParentModel parent = ParentModel.fit(data, examples.parents, progress.slice(0.9, 0.95));
    FastLisModel views = FastLisModel.of(data, lis, progress.slice(0.95, 1));
    LinearLis pooled = data.classCount() == 1 ? views.classes().getFirst() : lis.model();
    return new RankerModel(
        views,
        pooled,
        history,
        next,
        NextTrial.showsNoGain(next, examples.trials),
        parent,
        SizeRegression.fit(history, progress));
  }

  private static SoftmaxRegression learn(List<Choice> examples, long seed, Progress progress) {
    int choices = Math.max(FEWEST_CHOICES, EPOCHS * examples.size());
    return SoftmaxRegression.fit(
        NextFeatures.COUNT,
        examples,
        new SoftmaxRegression.Settings(HIDDEN_UNITS, choices, PENALTY),
        Streams.derive(seed, 2),
        progress);
  }

  @Override
  public CascadeModel restore(ModelState state) {
    return RankerModel.restore(state);
  }
}
