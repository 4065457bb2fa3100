package org.ripplescope.analysis;

import java.util.List;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/**
 * One way to answer the question of an analysis. Its name and summary are the messages {@code
 * ANALYSIS.method.ID} and {@code ANALYSIS.method.ID.help}.
 *
 * @param <M> the query interface of the analysis
 */
public interface Method<M extends Model> {
  String id();

  /** Its options, beyond those that the whole analysis shares. */
  List<Option<?>> options();

  /** Whether a comparison that names no methods has it; not so for one that needs settings. */
  default boolean comparedByDefault() {
    return true;
  }

  /** Whether it would take so long on data of these sizes that it runs only where it is named. */
  default boolean slowOn(Sizes sizes) {
    return false;
  }

  /** Whether data of these sizes has what it reads. It is only proposed to the user where so. */
  default boolean suits(Sizes sizes) {
    return true;
  }

  /**
   * About the most bytes that fitting and scoring hold at once, beyond the inputs and a fold's copy
   * of them. A method is refused where this is not free, so an estimate that is too high is as bad
   * as one too low.
   */
  double memory(Sizes sizes, Options options);

  /** A pure function: the same arguments give the same model at any thread count. */
  M fit(Inputs inputs, Options options, long seed, Progress progress);

  /** Rebuilds a model from what {@link Model#state} gave, in this or any earlier release. */
  M restore(ModelState state);
}
