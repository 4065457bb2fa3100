package org.ripplescope.analysis.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Options;
import org.ripplescope.task.Progress;

class RealFeedsTest {
  @Test
  void thePapersModelFindsNewArtistsByTheirTags() {
    Fold<RecommendModel> fold = Tiny.fold(RealFeeds.lastfm(), "column:new");
    RecommendModel model = Tiny.fit("trust-mf", fold.training(), Progress.NONE);
    assertThat(fold.assess(model, Options.DEFAULTS, 1, Progress.NONE).scores().get("new-ndcg-10"))
        .isGreaterThan(0.11);
  }

  @Test
  void theBlendBeatsPopularityOnCiaoByTime() {
    Fold<RecommendModel> fold = Tiny.fold(RealFeeds.ciao(), "time:1167609600,1230768000");
    ToDoubleFunction<String> ndcg =
        method ->
            fold.assess(
                    Tiny.fit(method, fold.training(), Progress.NONE),
                    Options.DEFAULTS,
                    1,
                    Progress.NONE)
                .scores()
                .get("old-ndcg-10");
    assertThat(ndcg.applyAsDouble("popularity")).isCloseTo(0.034, within(0.004));
    assertThat(ndcg.applyAsDouble("blend")).isGreaterThan(0.039);
  }
}
