package org.ripplescope.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.RealCascades;
import org.ripplescope.option.Options;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Accuracy of the cascade methods. The first argument picks one dataset: {@code weibo}, {@code
 * twitter}, {@code christianity} or {@code android}. Further ones pick methods, such as {@code
 * ranker} or {@code fast-lis:per-sentiment=true}.
 */
public final class CascadesBenchmark {
  private static final CascadeAnalysis ANALYSIS = new CascadeAnalysis();
  private static final long SEED = 1;

  private CascadesBenchmark() {}

  public static void main(String[] args) {
    List<RealCascades> sets =
        args.length > 0
            ? List.of(
                Names.find(RealCascades.class, args[0])
                    .orElseThrow(() -> new IllegalArgumentException("No dataset " + args[0])))
            : List.of(RealCascades.values());
    List<String> methods =
        args.length > 1
            ? List.of(args).subList(1, args.length)
            : ANALYSIS.methods().stream().map(Method::id).toList();
    sets.forEach(set -> accuracy(set, methods));
  }

  private static void accuracy(RealCascades set, List<String> methods) {
    List<Fold<CascadeModel>> folds = set.folds();
    System.out.printf("%s, mean of %d test fold(s)%n", Names.of(set), folds.size());
    for (String text : methods) {
      Candidate candidate = Candidate.parse(text);
      List<Map<String, Double>> trials =
          Parallel.map(folds.size(), f -> trial(candidate, folds.get(f)));
      System.out.printf(Locale.ROOT, "  %-13s", text);
      for (String metric : trials.getFirst().keySet()) {
        double mean =
            trials.stream().mapToDouble(scores -> scores.get(metric)).average().orElseThrow();
        System.out.printf(Locale.ROOT, " %s %.4f", metric, mean);
      }
      System.out.println();
    }
  }

  private static Map<String, Double> trial(Candidate candidate, Fold<CascadeModel> fold) {
    Method<CascadeModel> method = ANALYSIS.method(candidate.method());
    Options options = Options.resolve(ANALYSIS.optionsOf(method), candidate.settings());
    CascadeModel model = method.fit(fold.training(), options, SEED, Progress.NONE);
    return fold.assess(model, options, SEED, Progress.NONE).scores();
  }
}
