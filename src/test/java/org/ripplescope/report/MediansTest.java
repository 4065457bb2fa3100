package org.ripplescope.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.recommend.Tiny;
import org.ripplescope.data.Dataset;
import org.ripplescope.study.overview.Distributions;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.task.Progress;

/** The median of an even number of values lies between the middle two. */
class MediansTest {
  @Test
  void ofCascades() {
    Dataset data = Scripts.of(5, "a:0 b:1", "a:0 b:1 c:2 d:3 e:10");
    assertThat(Distributions.of(data))
        .map(figure -> figure.caption().args().get(1))
        .containsExactly(3.5, 5.5);
  }

  @Test
  void ofFollowers() {
    Dataset data = Tiny.of(4, 1, "00", "10 20 30 01");
    assertThat(Distributions.of(data).getLast().caption().format()).contains("median is 0.5 ");
  }

  @Test
  void ofHistories() {
    Dataset data = Tiny.of(2, 4, "00 10 11 12 13", "01");
    Table weights =
        new RecommendAnalysis()
            .report(Tiny.fit("blend", data), Inputs.of(data), Progress.NONE)
            .table("weights")
            .orElseThrow();
    assertThat(weights.column("weight").help().format()).contains("of 2.5 adoptions");
  }
}
