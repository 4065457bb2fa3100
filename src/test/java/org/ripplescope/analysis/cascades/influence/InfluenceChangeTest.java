package org.ripplescope.analysis.cascades.influence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.PascalDistribution;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.cascades.BranchingCascades;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.math.Sorted;

class InfluenceChangeTest {
  private static final int USERS = 300;
  private static final int[] SAME_ROWS = IntStream.range(0, USERS).toArray();

  private static RepostCounts draw(BranchingCascades process) {
    return new DirectReposts(CascadeData.usable(process.dataset(600)), USERS).counts();
  }

  @Test
  void theTailIsThatOfTwoNegativeBinomialsGivenTheirSum() {
    PascalDistribution first = new PascalDistribution(4, 0.3);
    PascalDistribution second = new PascalDistribution(7, 0.3);
    double tail =
        IntStream.rangeClosed(15, 20)
                .mapToDouble(x -> first.probability(x) * second.probability(20 - x))
                .sum()
            / new PascalDistribution(11, 0.3).probability(20);
    assertThat(InfluenceChange.p(15, 4, 5, 7)).isCloseTo(2 * tail, within(1e-10));
  }

  @Test
  void findsWhoWasChangedAndSeldomAnybodyElse() {
    BranchingCascades process = new BranchingCascades(USERS, 0.6, 2, 3);
    RepostCounts before = draw(process);
    int[] busiest = Sorted.top(SAME_ROWS, before::received, 2);
    process.scale(busiest[0], 0.1);
    process.scale(busiest[1], 4);
    List<InfluenceChange> clear =
        InfluenceChange.between(before, draw(process), SAME_ROWS).stream()
            .filter(InfluenceChange::clear)
            .toList();
    assertThat(clear).hasSizeLessThan(4);
    assertThat(clear).anyMatch(change -> change.first() == busiest[0] && !change.rose());
    assertThat(clear).anyMatch(change -> change.first() == busiest[1] && change.rose());
  }

  @Test
  void anUnchangedProcessSeldomRaisesAnAlarm() {
    long alarms =
        IntStream.range(0, 20)
            .mapToObj(seed -> new BranchingCascades(USERS, 0.6, 2, seed))
            .filter(
                process ->
                    InfluenceChange.between(draw(process), draw(process), SAME_ROWS)
                        .getFirst()
                        .clear())
            .count();
    assertThat(alarms).isLessThan(4);
  }
}
