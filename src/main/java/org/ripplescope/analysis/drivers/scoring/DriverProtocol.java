package org.ripplescope.analysis.drivers.scoring;

import java.util.List;
import java.util.SequencedMap;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.paper.Rankings;
import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;

/** Nothing is held out: every driver set is simulated on the whole network, in the same worlds. */
public final class DriverProtocol implements Protocol<DriverModel> {
  @Override
  public List<Metric> metrics() {
    return Measured.metrics(DriverMetric.values());
  }

  @Override
  public double memory(Sizes sizes) {
    return 0;
  }

  @Override
  public List<Fold<DriverModel>> folds(Inputs inputs, Holdout holdout, Options options, long seed) {
    if (holdout.given()) {
      throw InputException.of("drivers.no-split");
    }
    return List.of(new DriverFold(inputs));
  }

  @Override
  public String baseline() {
    return Rankings.FOLLOWERS.id();
  }

  @Override
  public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
    return DriverContrast.of(trials);
  }
}
