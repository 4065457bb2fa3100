package org.ripplescope.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.Progress;

/** How well the paper's model recovers simulated rates. */
public final class LisBenchmark {
  private LisBenchmark() {}

  public static void main(String[] args) {
    System.out.println("Spearman of learned and true rates: the sample, then three more like it");
    List<SimulatedCascades> truths =
        Stream.concat(
                Stream.of(new SimulatedCascades(300, 1500, 1, Progress.NONE)),
                LongStream.of(2, 3, 4)
                    .mapToObj(seed -> new SimulatedCascades(300, 1500, seed, Progress.NONE)))
            .toList();
    for (String method : List.of("sent-lis", "sent-lis:parents=off", "sent-lis:variant=printed")) {
      System.out.printf("  %-25s", method);
      for (SimulatedCascades truth : truths) {
        CascadeModel model = Scripts.fit(method, truth.dataset());
        System.out.printf(Locale.ROOT, " %.3f", Scripts.rankCorrelation(model, truth));
      }
      System.out.println();
    }
  }
}
