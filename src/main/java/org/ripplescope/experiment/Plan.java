package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * Everything that a comparison will try.
 *
 * @param settings what the user set for all methods; the arms already include it
 * @param leftOut the default methods that would have taken too long
 */
public record Plan(
    List<Arm> arms,
    Map<String, String> settings,
    List<Sweep> sweeps,
    int folds,
    int repeats,
    List<String> leftOut) {
  /** Far beyond what one machine finishes; stops a slip of the keyboard. */
  public static final int MOST_TRIALS = 100_000;

  public Plan {
    arms = List.copyOf(arms);
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    sweeps = List.copyOf(sweeps);
    // A plan that was stored in format 1 has none.
    leftOut = List.copyOf(Objects.requireNonNullElse(leftOut, List.of()));
    checkSize((double) arms.size() * folds * repeats);
  }

  /**
   * Every candidate at every point of the sweeps. A shared setting or a sweep applies to the
   * methods that have its option, and a candidate's own settings win over both.
   */
  public static List<Arm> arms(
      Analysis<?> analysis,
      List<Candidate> candidates,
      Map<String, String> settings,
      List<Sweep> sweeps) {
    Set<String> known = new LinkedHashSet<>();
    candidates.forEach(candidate -> known.addAll(optionNames(analysis, candidate)));
    Set<String> used = new HashSet<>();
    for (String name :
        Stream.concat(settings.keySet().stream(), sweeps.stream().map(Sweep::option)).toList()) {
      if (!known.contains(name)) {
        throw InputException.of("analysis.option.unknown", name, String.join(", ", known));
      }
      if (!used.add(name)) {
        throw InputException.of("experiment.sweep.twice", name);
      }
    }
    List<Arm> arms = new ArrayList<>();
    for (Candidate candidate : candidates) {
      for (List<String> point : points(sweeps)) {
        Map<String, String> values = new HashMap<>(settings);
        for (int s = 0; s < sweeps.size(); s++) {
          values.put(sweeps.get(s).option(), point.get(s));
        }
        values.keySet().retainAll(optionNames(analysis, candidate));
        values.putAll(candidate.settings());
        List<Option<?>> declared = analysis.optionsOf(analysis.method(candidate.method()));
        arms.add(new Arm(candidate, point, Options.resolve(declared, values)));
      }
    }
    return arms;
  }

  /** Each distinct trial once, fold by fold, so that the table fills evenly. */
  public List<Trial> trials() {
    return IntStream.range(0, repeats * folds)
        .boxed()
        .flatMap(i -> arms.stream().map(arm -> arm.trial(i / folds, i % folds)))
        .distinct()
        .toList();
  }

  /** As people read it, without the sweep {@code except}; the area has the methods' titles. */
  Message title(String area, Arm arm, int except) {
    return arm.candidate().label(area, label(arm, except));
  }

  private String label(Arm arm, int except) {
    return IntStream.range(0, sweeps.size())
        .filter(s -> s != except && arm.options().values().containsKey(sweeps.get(s).option()))
        .mapToObj(s -> ", " + sweeps.get(s).option() + "=" + arm.point().get(s))
        .collect(Collectors.joining("", arm.candidate().toString(), ""));
  }

  private static List<String> optionNames(Analysis<?> analysis, Candidate candidate) {
    return analysis.optionsOf(analysis.method(candidate.method())).stream()
        .map(Option::name)
        .toList();
  }

  private static List<List<String>> points(List<Sweep> sweeps) {
    List<List<String>> points = List.of(List.of());
    for (Sweep sweep : sweeps) {
      checkSize((double) points.size() * sweep.values().size());
      points =
          points.stream()
              .flatMap(
                  point ->
                      sweep.values().stream()
                          .map(value -> Stream.concat(point.stream(), Stream.of(value)).toList()))
              .toList();
    }
    return points;
  }

  private static void checkSize(double trials) {
    if (trials > MOST_TRIALS) {
      throw InputException.of("experiment.too-many-trials", trials, MOST_TRIALS);
    }
  }
}
