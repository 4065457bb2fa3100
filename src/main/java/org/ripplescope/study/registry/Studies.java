package org.ripplescope.study.registry;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.alignment.AlignmentAnalysis;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.study.coding.CodingStudy;
import org.ripplescope.study.drivers.DriverAnalysis;
import org.ripplescope.study.network.NetworkStudy;
import org.ripplescope.study.opinion.OpinionAnalysis;
import org.ripplescope.study.overview.Overview;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.study.shapes.ShapeStudy;
import org.ripplescope.study.simulation.SimulationStudy;
import org.ripplescope.study.simulation.lessons.SpreadLessons;
import org.ripplescope.study.timeline.TimelineStudy;
import org.ripplescope.study.topics.TopicStudy;
import org.ripplescope.study.tree.TreeStudy;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.synthetic.Generators;
import org.ripplescope.synthetic.NetworkKind;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.InputException;

/** The questions that Ripplescope answers. */
public final class Studies {
  private static final List<Study> ALL =
      new CopyOnWriteArrayList<>(
          List.of(
              new CascadeAnalysis(),
              new OpinionAnalysis(),
              new DriverAnalysis(),
              new RecommendAnalysis(),
              new AlignmentAnalysis(),
              new Overview(),
              new NetworkStudy(),
              new ShapeStudy(),
              new TreeStudy(),
              new TimelineStudy(),
              new SimulationStudy(),
              new TopicStudy(),
              new CodingStudy()));

  private Studies() {}

  /** Adds a script's own study, for as long as this program runs or until it is removed. */
  public static void register(Study study) {
    if (ALL.stream().anyMatch(other -> other.id().equalsIgnoreCase(study.id()))) {
      throw new IllegalArgumentException("There is already a study called " + study.id());
    }
    ALL.add(study);
  }

  public static void remove(Study study) {
    ALL.remove(study);
  }

  public static List<Study> all() {
    return List.copyOf(ALL);
  }

  public static List<Analysis<?>> analyses() {
    return ALL.stream()
        .filter(Analysis.class::isInstance)
        .<Analysis<?>>map(study -> (Analysis<?>) study)
        .toList();
  }

  public static List<Lesson> lessons() {
    return Stream.concat(
            analyses().stream().flatMap(analysis -> analysis.lesson().stream()),
            SpreadLessons.all().stream())
        .toList();
  }

  public static List<Generator> generators() {
    return Stream.of(
            analyses().stream().flatMap(analysis -> analysis.generator().stream()),
            Stream.of(Generators.community(), SimulatedEvent.generator()),
            Stream.of(NetworkKind.values()).map(NetworkKind::generator))
        .flatMap(Function.identity())
        .toList();
  }

  public static Study named(String id) {
    return find(ALL, Study::id, id, "workbench.analysis.unknown");
  }

  /** For what only a study with a model can do. */
  public static Analysis<?> analysis(String id) {
    if (named(id) instanceof Analysis<?> analysis) {
      return analysis;
    }
    throw InputException.of("workbench.study.no-model", id);
  }

  public static Generator generator(String id) {
    return find(generators(), Generator::id, id, "generate.unknown");
  }

  private static <T> T find(List<T> all, Function<T, String> id, String wanted, String unknown) {
    return all.stream()
        .filter(each -> id.apply(each).equalsIgnoreCase(wanted))
        .findFirst()
        .orElseThrow(
            () -> InputException.of(unknown, wanted, all.stream().map(id).collect(joining(", "))));
  }

  /** The names of the options that list users. */
  public static List<String> userLists() {
    return all().stream()
        .flatMap(study -> study.allOptions().stream())
        .filter(option -> option.domain() instanceof Domain.Text text && text.listsUsers())
        .map(Option::name)
        .distinct()
        .toList();
  }
}
