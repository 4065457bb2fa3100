package org.ripplescope.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Inputs and options that give a stored report. Its id names its message bundle, which holds {@code
 * ID.question} and {@code ID.summary}.
 */
public interface Study {
  String id();

  default List<Option<?>> options() {
    return List.of();
  }

  /** Whatever a run of it can have set. */
  default List<Option<?>> allOptions() {
    return options();
  }

  /** The options that name a column, each with those of a dataset that are worth offering. */
  default Map<Option<?>, Function<Dataset, List<String>>> columnOptions() {
    return Map.of();
  }

  /** The options that take a selection, each with what it selects from. */
  default Map<Option<?>, DatasetRows> selectionOptions() {
    return Map.of();
  }

  /** How many datasets it takes. */
  default int datasetCount() {
    return 1;
  }

  /** What the dataset lacks for this study and how to supply it; empty when it is ready. */
  default Optional<Message> lack(Dataset dataset) {
    return Optional.empty();
  }

  /**
   * The few items that matter, by name and without a sentiment; the first is the main one. A result
   * opens on them, and a short report holds them. With none, its first figures and main table lead.
   */
  default List<String> highlights() {
    return List.of();
  }

  /**
   * Why it would run on the dataset and yet say little; empty where the data can really feed it.
   */
  default Optional<Message> weakness(Dataset dataset) {
    return Optional.empty();
  }

  /** A pure function: the same arguments give the same report at any thread count. */
  Report run(Inputs inputs, Options options, long seed, Progress progress);

  /** Its part of a user's card, as labels with values; {@code ID.card} is the heading. */
  default SequencedMap<Message, String> card(UserResults user) {
    return new LinkedHashMap<>();
  }

  default Message question() {
    return Message.of(id() + ".question");
  }

  default Message summary() {
    return Message.of(id() + ".summary");
  }
}
