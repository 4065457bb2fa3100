package org.ripplescope.benchmark;

import java.util.List;
import java.util.Locale;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.pairs.Kronecker;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Report;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * How many of the strongest inferred edges are true ones: on NetRate's Kronecker data, then on
 * Kronecker graphs simulated here. Arguments pick the methods.
 */
public final class NetworkInferenceBenchmark {
  private NetworkInferenceBenchmark() {}

  public static void main(String[] args) {
    List<String> methods = args.length > 0 ? List.of(args) : List.of("sparse-netrate", "netrate");
    measure("NetRate's data", Kronecker.benchmark(SharedData.path(Kronecker.BENCHMARK)), methods);
    for (Kronecker.Shape shape : Kronecker.Shape.values()) {
      double fastest = shape == Kronecker.Shape.CORE_PERIPHERY ? 0.25 : 0.5;
      measure(
          "simulated " + Names.of(shape),
          Kronecker.simulate(shape, 10, 1000, fastest, 100),
          methods);
    }
  }

  private static void measure(String name, Dataset dataset, List<String> methods) {
    System.out.printf(
        Locale.ROOT,
        "%s: %,d events, %,d true edges%n",
        name,
        dataset.interactions().size(),
        dataset.follows().size());
    for (String method : methods) {
      Report report =
          Scripts.fit(method + Kronecker.SETTINGS, dataset)
              .report(Inputs.of(dataset), Progress.NONE);
      System.out.printf(
          Locale.ROOT, "  %s: precision %.4f%n", method, Kronecker.precision(report, dataset));
    }
  }
}
