package org.ripplescope.analysis;

import java.util.List;
import java.util.Map;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;

/**
 * All that a method may read. Under a split the test rows are not hidden here but absent.
 *
 * @param datasets as many as the analysis takes, in the user's order
 * @param references reference tables by their name in the project
 * @param validation the rows that a split sets aside for tuning, in the unit that the analysis
 *     splits (posts, for cascades). They are still in the dataset. Empty where a method that needs
 *     some must choose its own.
 * @param cache saves time and never changes a result
 */
public record Inputs(
    List<Dataset> datasets, Map<String, Reference> references, Ints validation, Cache cache) {
  public Inputs {
    datasets = List.copyOf(datasets);
    references = Map.copyOf(references);
  }

  public Inputs(List<Dataset> datasets, Map<String, Reference> references, Ints validation) {
    this(datasets, references, validation, Cache.NONE);
  }

  public static Inputs of(Dataset... datasets) {
    return new Inputs(List.of(datasets), Map.of(), Ints.of());
  }

  /** The first dataset, which for most analyses is the only one. */
  public Dataset dataset() {
    return datasets.getFirst();
  }
}
