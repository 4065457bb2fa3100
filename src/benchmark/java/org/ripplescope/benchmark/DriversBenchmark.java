package org.ripplescope.benchmark;

import java.io.IOException;
import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.analysis.drivers.DriverMethod;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.Networks;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.RealNetworks;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Users;
import org.ripplescope.option.Options;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.Simulator;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.study.drivers.DriverAnalysis;
import org.ripplescope.synthetic.SimulatedNetwork;
import org.ripplescope.task.Progress;

/**
 * Quality of driver selection. The first argument is one of:
 *
 * <ul>
 *   <li>{@code reference [SEEDS]}: the default against every reference set
 *   <li>{@code methods}: every method on each network, for exposure with 20 drivers
 *   <li>{@code truth}: the expected reach of a run against the truth, on simulated networks
 * </ul>
 */
public final class DriversBenchmark {
  private static final RealNetworks NETWORKS = new RealNetworks();

  private DriversBenchmark() {}

  public static void main(String[] args) throws IOException {
    switch (args.length == 0 ? "reference" : args[0]) {
      case "reference" -> reference(args.length > 1 ? Integer.parseInt(args[1]) : 1);
      case "methods" -> methods();
      case "truth" -> truth();
      default -> System.err.println("Say reference, methods or truth.");
    }
  }

  private static void truth() {
    System.out.println("posts\tfollows\tcovered of 20\ttrue / expected\tmargin\treal / predicted");
    DriverAnalysis analysis = new DriverAnalysis();
    Options options = Networks.options("k=10", "objective=spread", "worlds=1024");
    for (int posts : new int[] {1000, 5000}) {
      for (boolean follows : new boolean[] {true, false}) {
        double[] sums = new double[4];
        for (int seed = 100; seed < 120; seed++) {
          SimulatedNetwork network = SimulatedNetwork.of(600, 6, posts, seed, Progress.NONE);
          Dataset all = network.dataset();
          Inputs inputs =
              Inputs.of(
                  new Dataset(
                      all.users(),
                      all.posts(),
                      all.interactions(),
                      follows ? all.follows() : Follows.NONE,
                      all.tokens(),
                      all.clock()));
          DriverModel model = analysis.methods().getFirst().fit(inputs, options, 1, Progress.NONE);
          List<Headline> headlines =
              analysis.predict(model, inputs, 10, Progress.NONE).answer().headlines();
          SpreadNetwork truth =
              new SpreadNetwork(network.truth(), network.truth(), SpreadModel.INDEPENDENT_CASCADE);
          double real =
              reach(new Goal(truth, Objective.SPREAD, null), model.driversAmong(all.users()));
          Interval expected = headlines.getFirst().estimate();
          sums[0] += expected.low() <= real && real <= expected.high() ? 1 : 0;
          sums[1] += real / expected.value() / 20;
          sums[2] += expected.margin() / expected.value() / 20;
          sums[3] += headlines.get(2).estimate().value() / 20;
        }
        System.out.printf(
            "%d\t%b\t%.0f\t%.2f\t%.2f\t%.2f%n", posts, follows, sums[0], sums[1], sums[2], sums[3]);
      }
    }
  }

  /** Both sets meet the same worlds, so their ratio is far more exact than either mean. */
  private static void reference(int seeds) throws IOException {
    System.out.println("row\treference\tits set here\tdefault\tshare\tof its set\tcertificate");
    for (RealNetworks.Row row : RealNetworks.reference()) {
      Goal goal = NETWORKS.goal(row);
      Users users = NETWORKS.dataset(row.dataset()).users();
      double listed = reach(goal, UserList.parse(String.join(" ", row.drivers()), users));
      for (int seed = 1; seed <= seeds; seed++) {
        ChosenDrivers chosen =
            new ReverseSampling(goal, Progress.NONE)
                .choose(Quota.of(row.drivers().size()), Options.DEFAULTS, seed, Progress.NONE);
        double own = reach(goal, chosen.drivers());
        double value = row.value().value();
        System.out.printf(
            "%s\t%.1f\t%.1f\t%.1f\t%.4f\t%.4f\t%.3f%n",
            row, value, listed, own, own / value, own / listed, chosen.certificate().share());
      }
    }
  }

  private static void methods() throws IOException {
    for (RealNetworks.Row row : RealNetworks.reference()) {
      if (row.objective() == Objective.EXPOSURE && row.drivers().size() == 20) {
        Goal goal = NETWORKS.goal(row);
        Campaign campaign = Networks.campaign(goal, null);
        System.out.print(row);
        for (Method<DriverModel> method : new DriverAnalysis().methods()) {
          if (method instanceof DriverMethod own) {
            ChosenDrivers chosen =
                own.chooser().choose(campaign, Quota.of(20), Options.DEFAULTS, 1, Progress.NONE);
            System.out.printf("\t%s %.0f", own.id(), reach(goal, chosen.drivers()));
          }
        }
        System.out.println();
      }
    }
  }

  private static double reach(Goal goal, int[] drivers) {
    // More worlds than a report takes, since the methods differ by fractions of a percent.
    long size = (long) goal.channels().users() + goal.channels().followees().edges();
    return new Simulator(goal, 1)
        .together(drivers, 128 * Math.clamp(30_000_000 / size, 4, 160), Progress.NONE)
        .total()
        .reach()
        .value();
  }
}
