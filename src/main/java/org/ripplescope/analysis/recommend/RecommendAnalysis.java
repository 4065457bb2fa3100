package org.ripplescope.analysis.recommend;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.baselines.Counting;
import org.ripplescope.analysis.recommend.baselines.Ease;
import org.ripplescope.analysis.recommend.baselines.Mf;
import org.ripplescope.analysis.recommend.baselines.TopicMatch;
import org.ripplescope.analysis.recommend.blend.Blend;
import org.ripplescope.analysis.recommend.feed.Adoptions;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.FeedReader;
import org.ripplescope.analysis.recommend.scoring.RecommendProtocol;
import org.ripplescope.analysis.recommend.trust.TrustMf;
import org.ripplescope.analysis.recommend.views.Audience;
import org.ripplescope.analysis.recommend.views.Briefing;
import org.ripplescope.analysis.recommend.views.BriefingReport;
import org.ripplescope.analysis.recommend.views.Lists;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What should each user read, and whom should they follow? */
public final class RecommendAnalysis implements Analysis<RecommendModel> {
  public static final String ID = "recommend";

  private final List<Method<RecommendModel>> methods =
      List.of(
          new Blend(),
          new TrustMf(),
          Counting.contentBased(),
          Counting.itemBased(),
          Counting.userBased(),
          new Mf(),
          new TopicMatch(),
          new Ease(),
          Counting.popularity());

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Method<RecommendModel>> methods() {
    return methods;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(RecommendProtocol.CHECK, RecommendProtocol.REFIT, FeedReader.TIEBREAK);
  }

  @Override
  public Optional<Message> lack(Dataset dataset) {
    return IntStream.range(0, dataset.interactions().size())
            .anyMatch(row -> Adoptions.counts(dataset, row))
        ? Optional.empty()
        : Optional.of(Message.of("recommend.lack"));
  }

  @Override
  public Protocol<RecommendModel> protocol() {
    return new RecommendProtocol();
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    // The whole feed stays in the model, of which only a third is counted elsewhere.
    return 0.6 * Feed.memory(sizes)
        + 30 * sizes.interactions()
        + 120 * sizes.users()
        + 60 * sizes.posts();
  }

  @Override
  public Report predict(RecommendModel model, Inputs inputs, int top, Progress progress) {
    int[] everybody = IntStream.range(0, inputs.dataset().users().size()).toArray();
    return Lists.of(new Audience(model, inputs.dataset()), everybody, top, progress);
  }

  @Override
  public Report about(RecommendModel model, Inputs inputs, String subject, Progress progress) {
    return BriefingReport.of(Briefing.of(new Audience(model, inputs.dataset()), subject, progress));
  }
}
