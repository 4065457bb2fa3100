package org.ripplescope.experiment;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.MemoryCache;
import org.ripplescope.data.Reference;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.study.registry.Studies;

/** An {@link Experiment} as plain data, to be sent to a machine that does not have the project. */
public record PackedExperiment(
    String analysis,
    List<Dataset> datasets,
    Map<String, Reference> references,
    @Nullable String split,
    List<Reference> truth,
    Options dividing,
    long seed) {

  public static PackedExperiment of(Experiment<?> experiment) {
    Split split = experiment.holdout().split();
    return new PackedExperiment(
        experiment.analysis().id(),
        experiment.inputs().datasets(),
        experiment.inputs().references(),
        split == null ? null : split.toString(),
        experiment.holdout().truth(),
        experiment.dividing(),
        experiment.seed());
  }

  public Experiment<?> open() {
    return new Experiment<>(
        Studies.analysis(analysis),
        new Inputs(datasets, references, Ints.of(), new MemoryCache()),
        new Holdout(split == null ? null : Split.parse(split), truth),
        dividing,
        seed);
  }
}
