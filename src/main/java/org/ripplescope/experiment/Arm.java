package org.ripplescope.experiment;

import java.util.List;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.option.Options;

/**
 * One row of a comparison: a candidate at one point of the sweeps.
 *
 * @param point the value of each sweep, in the order of the sweeps
 * @param options every option of the method, so that later defaults cannot change a stored plan
 */
public record Arm(Candidate candidate, List<String> point, Options options) {
  public Arm {
    point = List.copyOf(point);
  }

  Trial trial(int repeat, int fold) {
    return new Trial(candidate.method(), options, repeat, fold);
  }
}
