package org.ripplescope.analysis.cascades.influence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.BranchingCascades;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.IntervalCoverage;
import org.ripplescope.analysis.cascades.LaterInfluence;
import org.ripplescope.analysis.cascades.RealCascades;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.UnnamedParents;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Progress;

class ExpectedRepostsTest {
  private static RepostCounts known(Dataset dataset) {
    return new DirectReposts(CascadeData.usable(dataset), dataset.users().size()).counts();
  }

  @ParameterizedTest
  @CsvSource({"1000, 0", "1, 0", "2, 0.3"})
  void intervalsCoverThePlantedValueAndRank(double size, double hidden) {
    IntervalCoverage coverage = IntervalCoverage.of(600, 400, size, hidden, 7);
    assertThat(coverage.ofValues()).isBetween(0.92, 0.98);
    assertThat(coverage.ofRanks()).isBetween(0.92, 0.98);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void nobodyStandsOutAmongEquals(double hidden) {
    Dataset equals =
        Scripts.hidingParents(new BranchingCascades(300, 0, 2, 1).dataset(200), hidden);
    assertThat(
            Scripts.fit("ranker", equals)
                .report(Inputs.of(equals), Progress.NONE)
                .answer()
                .doubts())
        .singleElement()
        .asString()
        .startsWith("No user stands out");
  }

  @Test
  void aLongRecordGetsItsMeanAndPoissonsInterval() {
    String[] same =
        Collections.nCopies(2500, "a:0 b:1:a c:2:b d:3:b e:4:b f:5:b").toArray(String[]::new);
    Interval relay = new ExpectedReposts(known(Scripts.of(6, same)), Progress.NONE).of(1);
    assertThat(relay.value()).isCloseTo(4, withinPercentage(0.5));
    assertThat(relay.margin()).isCloseTo(1.96 * Math.sqrt(4.0 / 2500), withinPercentage(15));
  }

  @Test
  void theDispersionIsThePlantedOne() {
    RepostCounts counts = known(new BranchingCascades(300, 0.5, 1.5, 1).dataset(3000));
    assertThat(Dispersion.inRole(counts, false)).isCloseTo(1.5, withinPercentage(15));
  }

  @ParameterizedTest
  @CsvSource({"0.3, 0.3, 1, 1", "0, 0.4, 0, 0.1", "1, 0, 1e6, 1e99"})
  void unnamedParentsAreTheRootAsOftenAsTheirDelaysSay(
      double ofRoot, double ofOthers, double least, double most) {
    Dataset all = new BranchingCascades(300, 0.5, 2, 1).dataset(800);
    Cascades cascades = Cascades.of(all);
    Interactions acts = all.interactions();
    Ints fewerOfRoot = Scripts.hidingParents(all, ofRoot).interactions().parentUser();
    Ints fewerOfOthers = Scripts.hidingParents(all, ofOthers).interactions().parentUser();
    Ints parents =
        Ints.generate(
            acts.size(),
            row -> {
              int root = cascades.user(cascades.start(acts.post().get(row)));
              return (acts.parentUser().get(row) == root ? fewerOfRoot : fewerOfOthers).get(row);
            });
    Dataset hidden =
        all.withInteractions(Interactions.reposts(acts.user(), acts.post(), parents, acts.time()));
    assertThat(UnnamedParents.rootOdds(Cascades.of(hidden))).isBetween(least, most);
  }

  @Test
  void onWeiboTheTopHundredAreRepostedLaterAsForetoldAndNeedNoLuck() {
    LaterInfluence later = LaterInfluence.of(RealCascades.WEIBO.inputs().dataset());
    assertThat(later.drawn()).isGreaterThan(0.98 * later.drawnByCounting());
    assertThat(later.foretold()).isCloseTo(later.drawn(), withinPercentage(25));
    assertThat(later.survivors()).isEqualTo(20);
  }
}
