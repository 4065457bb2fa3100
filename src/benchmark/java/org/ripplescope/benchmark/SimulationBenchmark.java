package org.ripplescope.benchmark;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.drivers.RealNetworks;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.data.Dataset;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Containment;
import org.ripplescope.spread.Scenario;
import org.ripplescope.spread.ScenarioRunner;
import org.ripplescope.spread.SimulatedMean;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Speed of the spreading models, on one thread unless {@code -Dthreads} says otherwise. The first
 * argument is one of:
 *
 * <ul>
 *   <li>{@code runs [MODEL...]}: 1,000 runs of each model on Slashdot, from its 50 highest degrees
 *   <li>{@code contain [ID...]}: 50 users to remove from NetHEPT against its 10 highest degrees,
 *       beside any that are listed
 * </ul>
 */
public final class SimulationBenchmark {
  private static final int REPEATS = 3;

  private SimulationBenchmark() {}

  public static void main(String[] args) {
    Parallel.withThreads(
        Integer.getInteger("threads", 1),
        () -> {
          switch (args.length == 0 ? "runs" : args[0]) {
            case "runs" -> runs(List.of(args));
            case "contain" -> contain(String.join(" ", List.of(args).subList(1, args.length)));
            default -> System.err.println("Say runs or contain.");
          }
          return true;
        });
  }

  private static Scenario scenario(Dataset data, Contagion model, int seeds) {
    Graph ties = data.follows().graph(data.users().size());
    Scenario bare =
        Scenario.of(
            model, ties.reweighted((user, _) -> model.epidemic() ? 0.02 : 1.0 / ties.degree(user)));
    Graph relays = bare.network().relays();
    return bare.recovering(0.5)
        .seeded(Sorted.top(IntStream.range(0, ties.nodes()).toArray(), relays::degree, seeds));
  }

  private static void runs(List<String> args) {
    Dataset data = new RealNetworks().dataset("slashdot");
    for (Contagion model :
        List.of(Contagion.INDEPENDENT_CASCADE, Contagion.LINEAR_THRESHOLD, Contagion.SIR)) {
      if (args.size() > 1 && !args.contains(Names.of(model))) {
        continue;
      }
      ScenarioRunner runner = new ScenarioRunner(scenario(data, model, 50), 1);
      for (int repeat = 0; repeat < REPEATS; repeat++) {
        long start = System.nanoTime();
        SimulatedMean size = runner.runs(1000, Progress.NONE).size();
        System.out.printf(
            "%s\t%.2f s\treached %.0f ± %.0f%n",
            Names.of(model), (System.nanoTime() - start) / 1e9, size.value(), size.error());
      }
    }
  }

  private static void contain(String listed) {
    Dataset data = new RealNetworks().dataset("nethept");
    Scenario scenario = scenario(data, Contagion.INDEPENDENT_CASCADE, 10);
    print("nobody", scenario);
    print("listed", scenario.without(UserList.parse(listed, data.users())));
    for (int seed = 1; seed <= REPEATS; seed++) {
      long start = System.nanoTime();
      int[] chosen = Containment.choose(scenario, 50, seed, Progress.NONE);
      print(
          "chosen in %.2f s".formatted((System.nanoTime() - start) / 1e9),
          scenario.without(chosen));
    }
  }

  private static void print(String removed, Scenario scenario) {
    SimulatedMean size = new ScenarioRunner(scenario, 0).runs(50_000, Progress.NONE).size();
    System.out.printf("%s\treached %.1f ± %.1f%n", removed, size.value(), size.error());
  }
}
