package org.ripplescope.workbench;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Options;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.MemoryCache;
import org.ripplescope.data.Reference;
import org.ripplescope.evaluation.Split;
import org.ripplescope.experiment.Experiment;

/** An {@link Experiment} as plain data, to be sent to a machine that does not have the project. */
public record Shipment(
    String analysis,
    List<Dataset> datasets,
    Map<String, Reference> references,
    @Nullable String split,
    List<Reference> truth,
    Options dividing,
    long seed) {

  public static Shipment of(Experiment<?> experiment) {
    Split split = experiment.holdout().split();
    return new Shipment(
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
        Analyses.named(analysis),
        new Inputs(datasets, references, Ints.of(), new MemoryCache()),
        new Holdout(split == null ? null : Split.parse(split), truth),
        dividing,
        seed);
  }
}
