package org.ripplescope.analysis.cascades.fast;

import java.util.List;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeLabels;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Influence and susceptibility in linear time. It departs from Liu et al. (IJCAI 2017) in two ways
 * that let sums be carried from event to event: the rate is I·S itself, and the decay is a learned
 * mixture of exponentials.
 */
public final class FastLis extends AbstractMethod<CascadeModel> {
  private static final Option<Integer> PASSES =
      Option.whole("cascades.option.passes", 30, 1, 10_000);

  public FastLis() {
    super("fast-lis", List.of(CascadeLabels.PER_SENTIMENT, LisFit.DIMENSIONS, PASSES));
  }

  @Override
  public double memory(Sizes sizes, Options options) {
    int classes = options.get(CascadeLabels.PER_SENTIMENT) ? sizes.classes() : 1;
    return CascadeData.memory(sizes)
        + LisFit.memory(sizes, options.get(LisFit.DIMENSIONS), classes);
  }

  @Override
  public CascadeModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    CascadeData labelled = CascadeData.of(inputs, options, seed);
    CascadeData data = options.get(CascadeLabels.PER_SENTIMENT) ? labelled : labelled.oneClass();
    progress.stage(Message.of("cascades.fast.stage"));
    LisFit fit = LisFit.start(data, options.get(LisFit.DIMENSIONS), seed);
    fit.run(data.cascades(), data.lastTime(), options.get(PASSES), progress.slice(0, 0.9));
    return FastLisModel.of(data, fit, progress.slice(0.9, 1));
  }

  @Override
  public CascadeModel restore(ModelState state) {
    return FastLisModel.restore(state);
  }
}
