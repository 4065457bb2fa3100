package org.ripplescope.analysis.opinion;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ripplescope.data.Dataset;

class RealForumsTest {
  @Test
  void plantedLeadersKeepTheirScoreAndCelebritiesLoseIt() {
    Dataset data = RealForums.planted();
    OpinionModel model =
        Forums.fit(OpinionMethod.HF_CP_ALS, data, "relevance=relevance", "rank=24");
    assertThat(Forums.top(model, 10)).allMatch(id -> Integer.parseInt(id) <= 10);
    assertThat(RealForums.kept(model, data, 1)).isBetween(0.95, 1.05);
    assertThat(RealForums.kept(model, data, 11)).isLessThan(0.12);
  }

  @Test
  void theDefaultReachesItsAimOnQuantumComputing() {
    RealForums.Task task = RealForums.quantum("test");
    assertThat(
            Forums.scores(OpinionMethod.TOPIC_EVIDENCE, task.inputs(), task.holdout())
                .get("ndcg-20"))
        .isGreaterThan(0.72);
  }

  @Test
  void smoothedSharesPredictHeldOutRatings() {
    RealForums.Task task = RealForums.bitcoin();
    assertThat(
            Forums.scores(OpinionMethod.TOPIC_EVIDENCE, task.inputs(), task.holdout())
                .get("pearson-held-out"))
        .isGreaterThan(0.76);
  }
}
