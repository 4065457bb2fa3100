package org.ripplescope.analysis.cascades.lis;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.analysis.cascades.TrainingCoverage;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.analysis.cascades.views.CascadeReport;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Influence and susceptibility vectors for each class, with power-law delays. */
record LisModel(
    TrainingCoverage coverage,
    Ints sentiments,
    TimeScale scale,
    List<LisFactors> factors,
    List<float[]> susceptibilityByDimension,
    double[] loss)
    implements SurvivalModel {

  /** Takes the arrays over; {@code sentiments} are the training cascades' labels in the fit. */
  static LisModel of(
      TrainingCoverage coverage,
      Ints sentiments,
      TimeScale scale,
      List<LisFactors> factors,
      double[] loss) {
    List<float[]> susceptibilityByDimension = factors.stream().map(LisState::byDimension).toList();
    return new LisModel(coverage, sentiments, scale, factors, susceptibilityByDimension, loss);
  }

  static LisModel restore(ModelState state) {
    TrainingCoverage coverage = TrainingCoverage.restore(state.part("coverage"));
    int dimensions = (int) state.number("dimensions");
    List<LisFactors> factors = new ArrayList<>();
    for (int k = 0; k < coverage.classes().count(); k++) {
      factors.add(
          new LisFactors(
              dimensions, state.floats("influence" + k), state.floats("susceptibility" + k)));
    }
    return LisModel.of(
        coverage,
        Ints.of(state.ints("sentiments")),
        TimeScale.restore(state.part("scale")),
        factors,
        state.doubles("loss"));
  }

  @Override
  public ModelState state() {
    ModelState state =
        ModelState.empty(1)
            .with("coverage", coverage.state())
            .with("sentiments", sentiments.toArray())
            .with("scale", scale.state())
            .with("dimensions", factors.getFirst().dimensions())
            .with("loss", loss);
    for (int k = 0; k < factors.size(); k++) {
      state =
          state
              .with("influence" + k, factors.get(k).influence())
              .with("susceptibility" + k, factors.get(k).susceptibility());
    }
    return state;
  }

  @Override
  public double rate(int from, int to, int sentiment) {
    return factors.get(coverage.classes().classOf(sentiment)).rate(from, to);
  }

  @Override
  public double logSurvival(int from, int to, int sentiment, double delay) {
    return -rate(from, to, sentiment) * Math.log1p(delay / scale.unit());
  }

  /** The norms of the classes, weighted by the user's appearances in each. */
  @Override
  public Influence influence(RepostCounts counts, Progress progress) {
    double[] values = new double[counts.users()];
    for (int k = 0; k < factors.size(); k++) {
      int chosen = k;
      RepostCounts own =
          counts.within(c -> coverage.classes().classOf(sentiments.get(c)) == chosen);
      double[] norms = factors.get(k).influenceNorms();
      own.members()
          .forEach(u -> values[u] += norms[u] * own.appearances(u) / counts.appearances(u));
    }
    return new Influence(counts, values, false);
  }

  @Override
  public SurvivalState newCascade(int sentiment) {
    int k = coverage.classes().classOf(sentiment);
    return new LisState(factors.get(k), susceptibilityByDimension.get(k), scale.unit());
  }

  @Override
  public Report report(Inputs inputs, Progress progress) {
    CascadeData data = CascadeData.labelled(inputs, sentiments, coverage.classes());
    Clock clock = data.dataset().clock();
    Message unit = TimeSpan.describe(clock, scale.unit());
    return CascadeReport.of(this, data, factors, unit, loss, progress).and(scale.report(clock));
  }
}
