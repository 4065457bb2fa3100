package org.ripplescope.benchmark;

import java.util.List;
import java.util.TreeMap;
import org.ripplescope.analysis.opinion.Forums;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.RealForums;
import org.ripplescope.data.Dataset;

/** The accuracy of the opinion methods. With the argument {@code dev} it uses the tuning topics. */
public final class OpinionBenchmark {
  private OpinionBenchmark() {}

  public static void main(String[] args) {
    String part = args.length > 0 ? args[0] : "test";
    Dataset planted = RealForums.planted();
    OpinionModel model =
        Forums.fit(OpinionMethod.HF_CP_ALS, planted, "relevance=relevance", "rank=24");
    System.out.printf(
        "planted: %d leaders in the top 10; leaders keep %.3f, celebrities %.3f%n",
        Forums.top(model, 10).stream().filter(id -> Integer.parseInt(id) <= 10).count(),
        RealForums.kept(model, planted, 1),
        RealForums.kept(model, planted, 11));
    rank("se-quantum", RealForums.quantum(part));
    rank("se-travel", RealForums.travel(part));
    for (OpinionMethod method :
        List.of(OpinionMethod.TOPIC_EVIDENCE, OpinionMethod.COMMENTS_RECEIVED, OpinionMethod.CP)) {
      print("bitcoin-otc", RealForums.bitcoin(), method);
    }
  }

  private static void rank(String name, RealForums.Task task) {
    print(name, task, OpinionMethod.TOPIC_EVIDENCE, "half-life-days=180");
    for (OpinionMethod method : OpinionMethod.values()) {
      print(name, task, method);
    }
  }

  private static void print(
      String name, RealForums.Task task, OpinionMethod method, String... settings) {
    System.out.printf("%-12s %-36s", name, method.id() + " " + String.join(" ", settings));
    new TreeMap<>(Forums.scores(method, task.inputs(), task.holdout(), settings))
        .forEach((metric, score) -> System.out.printf(" %s %.4f", metric, score));
    System.out.println();
  }
}
