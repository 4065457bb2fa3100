package org.ripplescope.analysis.drivers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.SimulatedMean;
import org.ripplescope.spread.Simulator;
import org.ripplescope.task.Progress;

class RealNetworksTest {
  /** The benchmark has every row; these are the quick ones. */
  @Test
  void theSimulatorAndTheDefaultMatchTheReference() throws IOException {
    RealNetworks networks = new RealNetworks();
    List<RealNetworks.Row> rows =
        RealNetworks.reference().stream()
            .filter(row -> row.drivers().size() == 20 && !row.dataset().equals("slashdot"))
            .filter(row -> !row.probabilities().equals("0.1"))
            .toList();
    assertThat(rows).hasSize(4);
    for (RealNetworks.Row row : rows) {
      Goal goal = networks.goal(row);
      Simulator simulator = new Simulator(goal, 1);
      int[] listed =
          UserList.parse(String.join(" ", row.drivers()), networks.dataset(row.dataset()).users());
      int[] chosen =
          new ReverseSampling(goal, Progress.NONE)
              .choose(Quota.of(20), Options.DEFAULTS, 1, Progress.NONE)
              .drivers();
      SimulatedMean reference = simulator.glance(listed, Progress.NONE).total().reach();
      assertThat(reference.value())
          .as("%s", row)
          .isCloseTo(
              row.value().value(), within(4 * Math.hypot(reference.error(), row.value().error())));
      assertThat(simulator.glance(chosen, Progress.NONE).total().reach().value())
          .as("%s", row)
          .isGreaterThan(0.99 * reference.value());
    }
  }
}
