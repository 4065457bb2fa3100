package org.ripplescope.analysis.cascades.fast;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.MemberState;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.analysis.cascades.TrainingCoverage;
import org.ripplescope.analysis.cascades.views.CascadeReport;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Report;
import org.ripplescope.task.Progress;

/**
 * Fast LIS for each sentiment class.
 *
 * @param sentiments the label that each training cascade carried
 * @param loss per repost, in each pass
 */
public record FastLisModel(
    TrainingCoverage coverage, Ints sentiments, List<LinearLis> classes, Doubles loss)
    implements SurvivalModel {

  /** Finishes a fit to all the cascades of {@code data}. */
  public static FastLisModel of(CascadeData data, LisFit fit, Progress progress) {
    return new FastLisModel(
        data.coverage(),
        data.sentiments(),
        fit.bySentiment(data, progress),
        Doubles.of(fit.loss()));
  }

  public static FastLisModel restore(ModelState state) {
    TrainingCoverage coverage = TrainingCoverage.restore(state.part("coverage"));
    return new FastLisModel(
        coverage,
        Ints.of(state.ints("sentiments")),
        IntStream.range(0, coverage.classes().count())
            .mapToObj(k -> LinearLis.restore(state.part("class-" + k)))
            .toList(),
        Doubles.of(state.doubles("loss")));
  }

  @Override
  public ModelState state() {
    ModelState state =
        ModelState.empty(1)
            .with("coverage", coverage.state())
            .with("sentiments", sentiments.toArray())
            .with("loss", loss.toArray());
    for (int k = 0; k < classes.size(); k++) {
      state = state.with("class-" + k, classes.get(k).state());
    }
    return state;
  }

  private LinearLis lis(int sentiment) {
    return classes.get(coverage.classes().classOf(sentiment));
  }

  @Override
  public double rate(int from, int to, int sentiment) {
    return lis(sentiment).rate(from, to);
  }

  @Override
  public double logSurvival(int from, int to, int sentiment, double delay) {
    return -rate(from, to, sentiment) * lis(sentiment).kernel().spent(delay);
  }

  @Override
  public SurvivalState newCascade(int sentiment) {
    return new FastLisState(lis(sentiment));
  }

  @Override
  public Report report(Inputs inputs, Progress progress) {
    return reportFor(this, inputs, progress);
  }

  /** The report of these factors, with the parents that {@code model} infers. */
  public Report reportFor(CascadeModel model, Inputs inputs, Progress progress) {
    CascadeData data = CascadeData.labelled(inputs, sentiments, coverage.classes());
    List<LisFactors> factors = classes.stream().map(LinearLis::norms).toList();
    return CascadeReport.of(model, data, factors, null, loss.toArray(), progress);
  }

  private static final class FastLisState extends MemberState implements SurvivalState {
    private final LinearLis lis;
    private final LinearLis.Pressure pressure;

    FastLisState(LinearLis lis) {
      this.lis = lis;
      pressure = lis.pressure(members);
    }

    @Override
    public void scoreNext(double time, double[] scores) {
      Arrays.setAll(scores, pressure.hazards(time));
    }

    @Override
    public void scoreParents(int user, double time, double[] scores) {
      lis.scoreParents(members, user, time, scores);
    }

    @Override
    public void logSurvival(double time, double[] logs) {
      IntToDoubleFunction exposure = pressure.exposures(time);
      Arrays.setAll(logs, user -> -exposure.applyAsDouble(user));
    }
  }
}
