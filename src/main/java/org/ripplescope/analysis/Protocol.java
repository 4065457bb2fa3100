package org.ripplescope.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.ripplescope.data.Reference;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;

/** How an analysis splits its data and scores its models. */
public interface Protocol<M extends Model> {
  /** Every metric, in display order. The first of each task is the one that ranks the methods. */
  List<Metric> metrics();

  /**
   * The folds for what the user asked to hold out, at least one; the analysis's usual ones where
   * they asked for nothing. Cheap: a fold builds its training inputs on demand.
   *
   * @param options the options that all methods of the analysis share
   */
  List<Fold<M>> folds(Inputs inputs, Holdout holdout, Options options, long seed);

  /**
   * Whether each fold scored a metric on cases of its own. Folds that only train on other rows and
   * then face the same case are no sample, and get no significance test.
   */
  default boolean foldsHaveOwnCases(Metric metric, List<Assessment> trials) {
    return true;
  }

  /** The types of reference table that the analysis can be scored against. */
  default List<Reference.Type> truthTypes() {
    return List.of();
  }

  /**
   * The fold on which a run without a split is checked before it is fitted on everything. Empty
   * where the options turn that off, the data is too small, or the analysis has no such check.
   */
  default Optional<Fold<M>> check(Inputs inputs, Options options, long seed) {
    return Optional.empty();
  }

  /** About the bytes that a fold's copy of the training rows and its test rows take. */
  double memory(Sizes sizes);

  /** The id of the trivial method, which any other should beat. */
  String baseline();

  /** The rows that a comparison of {@code chosen} always has too: the baseline, and controls. */
  default List<Candidate> companions(List<Candidate> chosen, Inputs inputs) {
    return chosen.stream().anyMatch(candidate -> candidate.method().equals(baseline()))
        ? List.of()
        : List.of(new Candidate(baseline(), Map.of()));
  }

  /**
   * What a comparison shows beyond its tables of scores, such as overlaid curves.
   *
   * @param trials for each candidate, its finished trials in the order of the folds
   */
  Report contrast(SequencedMap<Candidate, List<Assessment>> trials);
}
