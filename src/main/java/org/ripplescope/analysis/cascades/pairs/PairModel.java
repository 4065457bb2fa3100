package org.ripplescope.analysis.cascades.pairs;

import java.util.Arrays;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.DelayState;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.analysis.cascades.TrainingCoverage;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.analysis.cascades.views.CascadeReport;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A rate for each pair that was seen together, whatever the sentiment.
 *
 * @param reach how many positions apart two members of a cascade could be and still form a pair
 */
record PairModel(
    TrainingCoverage coverage,
    TimeScale scale,
    HazardKernel kernel,
    Combination combination,
    int reach,
    PairTable pairs)
    implements SurvivalModel {

  /** How the members' pulls on a user add up. Models store the ordinal. */
  enum Combination {
    /** As hazards. */
    SUM,
    /** As independent chances: 1 - (1 - p)(1 - q)... */
    ANY
  }

  static PairModel restore(ModelState state) {
    return new PairModel(
        TrainingCoverage.restore(state.part("coverage")),
        TimeScale.restore(state.part("scale")),
        HazardKernel.values()[(int) state.number("kernel")],
        Combination.values()[(int) state.number("combination")],
        (int) state.number("reach"),
        PairTable.restore(state.part("pairs")));
  }

  @Override
  public ModelState state() {
    return ModelState.empty(1)
        .with("coverage", coverage.state())
        .with("scale", scale.state())
        .with("kernel", kernel.ordinal())
        .with("combination", combination.ordinal())
        .with("reach", reach)
        .with("pairs", pairs.state());
  }

  @Override
  public double rate(int from, int to, int sentiment) {
    return pairs.rate(from, to);
  }

  @Override
  public int[] likeliestTargets(int from, int sentiment, int count) {
    return pairs.strongest(from, count);
  }

  @Override
  public double linkProbability(int from, int to) {
    return pairs.probability(from, to);
  }

  @Override
  public double logSurvival(int from, int to, int sentiment, double delay) {
    return -pairs.rate(from, to) * kernel.exposure(delay / scale.unit());
  }

  @Override
  public Influence influence(RepostCounts counts, Progress progress) {
    return new Influence(counts, pairs.totals().influenceNorms(), false);
  }

  @Override
  public SurvivalState newCascade(int sentiment) {
    return new PairState();
  }

  @Override
  public Report report(Inputs inputs, Progress progress) {
    CascadeData data = CascadeData.of(inputs, Options.DEFAULTS, 0).oneClass();
    Report report =
        CascadeReport.ofTotals(this, data, "pairs.table", pairs.totals(), progress)
            .and(scale.report(data.dataset().clock()));
    return reach == Integer.MAX_VALUE ? report : report.withNote(Message.of("pairs.reach", reach));
  }

  private final class PairState extends DelayState {
    PairState() {
      super(scale.unit());
    }

    @Override
    public void scoreNext(double time, double[] scores) {
      Arrays.fill(scores, 0);
      double overlap = combination == Combination.ANY ? 1 : 0;
      for (int member = 0; member < members.size(); member++) {
        add(members.user(member), kernel.hazard(delay(member, time)), overlap, scores);
      }
    }

    @Override
    public void logSurvival(double time, double[] logs) {
      Arrays.fill(logs, 0);
      for (int member = 0; member < members.size(); member++) {
        add(members.user(member), -kernel.exposure(delay(member, time)), 0, logs);
      }
    }

    private void add(int source, double weight, double overlap, double[] sums) {
      int[] targets = pairs.targets();
      float[] rates = pairs.rates();
      for (int pair = pairs.first()[source]; pair < pairs.first()[source + 1]; pair++) {
        sums[targets[pair]] += weight * rates[pair] * (1 - overlap * sums[targets[pair]]);
      }
    }

    @Override
    public void scoreParents(int user, double time, double[] scores) {
      for (int member = 0; member < members.size(); member++) {
        scores[member] =
            pairs.rate(members.user(member), user) * kernel.hazard(delay(member, time));
      }
    }
  }
}
