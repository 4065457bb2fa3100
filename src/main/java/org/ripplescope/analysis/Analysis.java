package org.ripplescope.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * One question that can be asked of a dataset. Its id names its message bundle, which holds {@code
 * ID.question} and {@code ID.summary}.
 *
 * @param <M> the query interface that all its models implement
 */
public interface Analysis<M extends Model> {
  String id();

  /** Its methods; the first is the default. */
  List<Method<M>> methods();

  /** The options that all its methods share. */
  List<Option<?>> options();

  /** How many datasets it takes. */
  default int datasetCount() {
    return 1;
  }

  /** What the dataset lacks for this analysis and how to supply it; empty when it is ready. */
  Optional<Message> lack(Dataset dataset);

  Protocol<M> protocol();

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

  default Message question() {
    return Message.of(id() + ".question");
  }

  default Message summary() {
    return Message.of(id() + ".summary");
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
