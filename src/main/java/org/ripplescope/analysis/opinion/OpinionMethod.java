package org.ripplescope.analysis.opinion;

import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** The ways to rank users on a topic. None draws random numbers. */
public enum OpinionMethod implements Method<OpinionModel> {
  TOPIC_EVIDENCE,
  HF_CP_ALS,
  CP,
  CP_BM25,
  OOLAM,
  OOLAM_BM25,
  TWITTER_RANK,
  TR_RA,
  COMMENTS_RECEIVED;

  private static final Option<Double> ALPHA = Option.real("opinion.option.alpha", 10, 0, 10_000);
  static final Option<Integer> RANK = Option.whole("opinion.option.rank", 16, 1, 256);
  static final Option<Integer> ITERATIONS =
      Option.whole("opinion.option.iterations", 50, 1, 100_000).asAdvanced();
  static final Option<Double> TOLERANCE =
      Option.real("opinion.option.tolerance", 1e-5, 0, 1).asAdvanced();

  @Override
  public String id() {
    return Names.of(this);
  }

  @Override
  public List<Option<?>> options() {
    return switch (this) {
      case TOPIC_EVIDENCE -> List.of(Recency.HALF_LIFE);
      case HF_CP_ALS -> List.of(ALPHA, RANK, ITERATIONS, TOLERANCE);
      case CP, CP_BM25 -> List.of(RANK, ITERATIONS, TOLERANCE);
      default -> List.of();
    };
  }

  @Override
  public double memory(Sizes sizes, Options options) {
    double comments = 20 * sizes.interactions() + 88 * sizes.users();
    double search =
        options.get(Topic.QUERY).isEmpty()
            ? 0
            : 8 * sizes.words() + 60 * sizes.posts() + 90 * sizes.vocabulary();
    double graph =
        switch (this) {
          case OOLAM, OOLAM_BM25 -> 44 * sizes.interactions();
          case TWITTER_RANK, TR_RA ->
              24 * (sizes.follows() > 0 ? sizes.follows() : sizes.interactions());
          default -> 0;
        };
    double tensor = 40 * sizes.interactions();
    double factors = 2 * (Float.BYTES + Double.BYTES) * sizes.users() * options.get(RANK);
    return comments + search + graph + (options().contains(RANK) ? tensor + factors : 0);
  }

  /** Whether the topic has any part in the scores. */
  public boolean readsTopic() {
    return this != CP && this != OOLAM && this != COMMENTS_RECEIVED;
  }

  /** Whether its shares are more than plain counts. */
  boolean estimatesShares() {
    return this == TOPIC_EVIDENCE || options().contains(RANK);
  }

  @Override
  public OpinionModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    Options asked = Topic.withQuery(inputs, options);
    Discussion discussion = Discussion.of(inputs, asked, progress.slice(0, 0.3));
    return new OpinionModel(this, asked, result(discussion, asked, progress.slice(0.3, 1)));
  }

  @Override
  public OpinionModel restore(ModelState state) {
    return OpinionModel.restore(this, state);
  }

  /** Ranks the users on the topic that the options give. */
  public TopicResult result(Discussion discussion, Options options, Progress progress) {
    Topic topic = new Topic(discussion, options, progress.slice(0, 0.5));
    Recency recency = Recency.of(discussion.data(), options);
    progress.stage(Message.of("opinion.stage.ranking"));
    Progress rest = progress.slice(0.5, 1);
    rest.update(0);
    Reception received = discussion.received();
    if (readsTopic() && topic.lack().isPresent()) {
      double[] nobody = new double[received.tally().users()];
      return new TopicResult(
          this, discussion, topic, recency, new UserScores(nobody, received.tally()));
    }
    UserScores standings =
        switch (this) {
          case TOPIC_EVIDENCE -> LeaderScores.evidence(discussion, topic, recency, rest);
          case HF_CP_ALS ->
              LeaderScores.factorised(
                  discussion, topic.ofUsers(rest), options.get(ALPHA), options, rest);
          case CP -> LeaderScores.cp(discussion, options, rest);
          case CP_BM25 -> LeaderScores.cp(discussion, options, rest).times(topic.ofUsers(rest));
          case OOLAM -> LeaderScores.oolam(discussion, rest);
          case OOLAM_BM25 -> LeaderScores.oolam(discussion, rest).times(topic.ofUsers(rest));
          case TWITTER_RANK -> LeaderScores.twitterRank(discussion, topic, rest);
          case TR_RA -> LeaderScores.twitterRank(discussion, topic, rest).times(received.counts());
          case COMMENTS_RECEIVED -> new UserScores(received.counts(), received.tally());
        };
    return new TopicResult(this, discussion, topic, recency, standings);
  }
}
