package org.ripplescope.analysis.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Fold;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

class RealFeedsTest {
  @Test
  void thePapersModelFindsNewArtistsByTheirTags() {
    Fold<RecommendModel> fold = Tiny.fold(RealFeeds.lastfm(), "column:new");
    // Popularity knows nothing of a new artist. The model's own score varies threefold with the
    // seed.
    assertThat(score(fold, "trust-mf", "new-ndcg-10"))
        .isGreaterThan(2 * score(fold, "popularity", "new-ndcg-10"));
  }

  @Test
  void theBlendBeatsPopularityOnCiaoByTime() {
    Fold<RecommendModel> fold = Tiny.fold(RealFeeds.ciao(), "time:1167609600,1230768000");
    assertThat(score(fold, "popularity", "old-ndcg-10")).isCloseTo(0.034, within(0.004));
    assertThat(score(fold, "blend", "old-ndcg-10")).isGreaterThan(0.039);
  }

  private static double score(Fold<RecommendModel> fold, String method, String metric) {
    RecommendModel model = Tiny.fit(method, fold.training(), Progress.NONE);
    return fold.assess(model, Options.DEFAULTS, 1, Progress.NONE).scores().get(metric);
  }
}
