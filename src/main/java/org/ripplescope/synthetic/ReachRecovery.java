package org.ripplescope.synthetic;

import java.util.List;
import java.util.function.BiFunction;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.option.Options;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.Simulator;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What drivers reach under the true probabilities, beside drivers chosen with those in hand. */
public final class ReachRecovery {
  private static final String ID = "true-reach";
  public static final Recovery<DriverModel> RECOVERY = Recovery.of(ID, ReachRecovery::of);

  private ReachRecovery() {}

  private static Assessment of(DriverModel model, Dataset data, Progress progress) {
    if (data.follows().extras().find(Truth.PROBABILITY).isEmpty()) {
      return Assessment.NONE;
    }
    Campaign campaign = model.campaign(data, progress);
    int[] chosen = model.driversAmong(campaign.users());
    Goal believed = campaign.goal();
    Options informed = Options.DEFAULTS.with(DriverOptions.PROBABILITY, Truth.PROBABILITY);
    Goal goal =
        new Goal(
            Campaign.of(data, informed, model.seed(), progress).channels(),
            believed.objective(),
            believed.worth());
    int[] best =
        new ReverseSampling(goal, progress)
            .choose(Quota.of(chosen.length), Options.DEFAULTS, model.seed(), progress)
            .drivers();
    BiFunction<Goal, int[], Doubles> reach =
        (under, drivers) -> {
          Simulator simulator = new Simulator(under, model.seed());
          List<Reach.Step> steps =
              simulator.inTurn(drivers, simulator.usualWorlds(), progress).steps();
          return Doubles.generate(steps.size(), k -> steps.get(k).reach().value());
        };
    Doubles real = reach.apply(goal, chosen);
    Doubles ideal = reach.apply(goal, best);
    Doubles k = Doubles.generate(chosen.length, i -> i + 1);
    return Recovery.scored(
        ID,
        real.get(chosen.length - 1) / ideal.get(best.length - 1),
        Message.of("recovery.reach.caption"),
        new Chart(
            Axis.linear("drivers.axis.k"),
            Axis.linear(goal.label()),
            List.of(
                Chart.Series.of(Message.of("recovery.reach.real"), Chart.Mark.LINE, k, real),
                Chart.Series.of(Message.of("recovery.reach.ideal"), Chart.Mark.LINE, k, ideal),
                Chart.Series.of(
                    Message.of("recovery.reach.expected"),
                    Chart.Mark.GUIDE,
                    k,
                    reach.apply(believed, chosen)))));
  }
}
