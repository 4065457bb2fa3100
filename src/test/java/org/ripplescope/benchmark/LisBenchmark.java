package org.ripplescope.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.RealCascades;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.Simulation;
import org.ripplescope.data.Dataset;
import org.ripplescope.task.Progress;

/**
 * Speed of the paper's model and the pair baselines, and how well it recovers simulated rates. The
 * argument picks one part: {@code weibo}, {@code recovery} or {@code scale}. Further ones pick the
 * methods to time. Accuracy on real data is in {@link CascadesBenchmark}.
 */
public final class LisBenchmark {
  private static final List<String> METHODS =
      List.of("sent-lis", "ct-lis", "ct-jaccard", "netrate", "sparse-netrate");

  private LisBenchmark() {}

  public static void main(String[] args) {
    for (String part : args.length > 0 ? List.of(args[0]) : List.of("weibo", "recovery")) {
      List<String> chosen = args.length > 1 ? List.of(args).subList(1, args.length) : METHODS;
      switch (part) {
        case "weibo" -> time(chosen, RealCascades.WEIBO.inputs().dataset());
        case "scale" -> time(chosen, Scripts.random(500_000, 20, 50_000));
        case "recovery" -> recovery();
        default -> throw new IllegalArgumentException("No part " + part);
      }
    }
  }

  private static void time(List<String> methods, Dataset dataset) {
    System.out.printf(
        Locale.ROOT,
        "%,d events, %,d users%n",
        dataset.interactions().size(),
        dataset.users().size());
    for (String method : methods) {
      CascadeModel model =
          CascadesBenchmark.timed(method + " fit", () -> Scripts.fit(method, dataset));
      CascadesBenchmark.timed(
          method + " report", () -> model.report(Inputs.of(dataset), Progress.NONE));
    }
  }

  private static void recovery() {
    System.out.println("Spearman of learned and true rates: the sample, then three more like it");
    List<Simulation> truths =
        Stream.concat(
                Stream.of(Simulation.ofSample()),
                LongStream.of(2, 3, 4).mapToObj(seed -> new Simulation(300, 1500, seed)))
            .toList();
    for (String method : List.of("sent-lis", "sent-lis:parents=off", "sent-lis:variant=printed")) {
      System.out.printf("  %-25s", method);
      for (Simulation truth : truths) {
        CascadeModel model = Scripts.fit(method, truth.dataset());
        System.out.printf(Locale.ROOT, " %.3f", Scripts.rankCorrelation(model, truth));
      }
      System.out.println();
    }
  }
}
