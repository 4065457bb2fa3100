package org.ripplescope.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.synthetic.Recovery;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A study that also has methods, a model and a scoring protocol. Its {@link #options} are those
 * that all its methods share.
 *
 * @param <M> the query interface that all its models implement
 */
public interface Analysis<M extends Model> extends Study {
  /** Its methods; the first is the default. */
  List<Method<M>> methods();

  Protocol<M> protocol();

  /** The tables and figures of a freshly fitted model, given what it was fitted on. */
  Report report(M model, Inputs inputs, Progress progress);

  /** About the most bytes that making and storing the report of a run takes, beside the model. */
  double reportMemory(Sizes sizes, Options options);

  /**
   * The best {@code top} answers for inputs that the model need not have seen, as the main table.
   */
  Report predict(M model, Inputs inputs, int top, Progress progress);

  /**
   * The items about one post or user that are made on demand, such as the diffusion graph of a
   * chosen cascade.
   */
  Report about(M model, Inputs inputs, String subject, Progress progress);

  default Optional<Lesson> lesson() {
    return Optional.empty();
  }

  /** Makes data with a known truth; it has the analysis's id. */
  default Optional<Generator> generator() {
    return Optional.empty();
  }

  /** Scores a model against the truth that generated data carries. */
  default Recovery<M> recovery() {
    return Recovery.none();
  }

  /** The settings that a run on generated data starts with, given its topic and its anchors. */
  default Map<String, String> settingsOnGenerated(String query, String anchors) {
    return Map.of();
  }

  /** The report of the default method, with no model kept and nothing held out. */
  @Override
  default Report run(Inputs inputs, Options options, long seed, Progress progress) {
    M model = methods().getFirst().fit(inputs, options, seed, progress.slice(0, 0.85));
    return report(model, inputs, progress.slice(0.85, 1));
  }

  @Override
  default List<Option<?>> allOptions() {
    return methods().stream().<Option<?>>flatMap(method -> optionsOf(method).stream()).toList();
  }

  default Message titleOf(Method<?> method) {
    return Message.of(id() + ".method." + method.id());
  }

  default Message summaryOf(Method<?> method) {
    return Message.of(id() + ".method." + method.id() + ".help");
  }

  /** The method's own options, then the shared ones. */
  default List<Option<?>> optionsOf(Method<?> method) {
    return Stream.concat(method.options().stream(), options().stream()).toList();
  }

  default Method<M> method(String methodId) {
    List<String> ids = methods().stream().map(Method::id).toList();
    if (!ids.contains(methodId)) {
      throw InputException.of("analysis.method.unknown", methodId, id(), String.join(", ", ids));
    }
    return methods().get(ids.indexOf(methodId));
  }

  /** The methods of a comparison that names none. */
  default List<Method<M>> comparedByDefault() {
    return methods().stream().filter(Method::comparedByDefault).toList();
  }
}
