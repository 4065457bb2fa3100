package org.ripplescope.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.alignment.ActivityLog;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Problem;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * Accuracy and calibration of alignment. The arguments are pairs of networks, separated by commas,
 * and then methods such as {@code deep-dsa:shortcut=false}. Beside the public pairs there are
 * {@code sample}, {@code dense}, {@code union} and {@code timed-union}.
 */
public final class AlignmentBenchmark {
  private static final String USUAL =
      "foursquare-twitter,douban,acm-dblp,mathoverflow-15m,mathoverflow-full,dense";
  private static final List<String> UNION =
      List.of("foursquare-twitter", "acm-dblp", "mathoverflow-full");

  /** Elsewhere an account outside the known pairs may still have a counterpart. */
  private static final List<String> COMPLETE =
      List.of("douban", "mathoverflow-15m", "mathoverflow-full", "sample", "dense");

  private AlignmentBenchmark() {}

  public static void main(String[] args) {
    List<String> methods =
        args.length > 1 ? List.of(args).subList(1, args.length) : List.of("percolation");
    System.out.printf(
        "%-19s %-32s hidden    P@1   P@10    MRR recall  prec. calib.  false%n", "pair", "method");
    for (String name : List.of((args.length > 0 ? args[0] : USUAL).split(","))) {
      Problem problem = load(name);
      for (String method : methods) {
        System.out.printf(
            "%-19s %-32s %s%n",
            name, method, measure(problem, method + ":complete=" + COMPLETE.contains(name)));
      }
    }
  }

  private static String measure(Problem problem, String candidate) {
    try {
      AlignmentModel model = problem.fit(candidate, Progress.NONE);
      Problem.Result result = problem.score(candidate, model);
      return DoubleStream.concat(
              DoubleStream.of(model.hidden().accuracy()),
              Stream.of(
                      "p-at-1",
                      "p-at-10",
                      "mrr",
                      "recall",
                      "precision",
                      "calibration-error",
                      "false-accepts")
                  .mapToDouble(result::score))
          .mapToObj(
              value -> Double.isNaN(value) ? "     -" : String.format(Locale.ROOT, "%6.3f", value))
          .collect(Collectors.joining(" "));
    } catch (InputException refused) {
      return refused.getMessage();
    }
  }

  private static Problem load(String name) {
    return switch (name) {
      case "sample" -> Problem.simulated(SimulatedAccounts.Settings.SAMPLE, 1);
      case "dense" -> Problem.denseAndSparse(1000, 1);
      case "union", "timed-union" -> {
        List<Problem> parts = UNION.stream().map(Problem::real).toList();
        boolean timed = name.equals("timed-union");
        yield new Problem(
            union(parts.stream().map(Problem::a).toList(), timed),
            union(parts.stream().map(Problem::b).toList(), timed),
            pairs(parts.stream().map(Problem::anchors).toList()),
            pairs(parts.stream().map(Problem::test).toList()));
      }
      default -> Problem.real(name);
    };
  }

  /** The networks side by side, with every act as a repost. */
  private static Dataset union(List<Dataset> parts, boolean timed) {
    ActivityLog all = new ActivityLog(Ints.of(), Ints.of(), Doubles.of());
    int accounts = 0;
    for (Dataset part : parts) {
      all = all.plus(ActivityLog.of(part), accounts);
      accounts += part.users().size();
    }
    Interactions acts =
        Interactions.reposts(
            all.source(),
            Ints.missing(all.size()),
            all.target(),
            timed ? all.time() : Doubles.missing(all.size()));
    return new Dataset(
        Users.of(ids(parts, part -> part.users().id())),
        Posts.NONE,
        acts,
        Follows.NONE,
        Tokens.NONE,
        Clock.UTC);
  }

  private static Reference pairs(List<Reference> parts) {
    return AnchorTable.of(
            ids(parts, part -> new AnchorTable(part).a()),
            ids(parts, part -> new AnchorTable(part).b()))
        .reference();
  }

  private static <T> Texts ids(List<T> parts, Function<T, Texts> own) {
    return Texts.of(
        IntStream.range(0, parts.size())
            .boxed()
            .flatMap(p -> own.apply(parts.get(p)).stream().map(id -> p + ":" + id))
            .toList());
  }
}
