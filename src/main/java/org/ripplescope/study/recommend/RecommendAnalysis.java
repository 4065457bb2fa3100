package org.ripplescope.study.recommend;

import static org.ripplescope.study.UserResults.cell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendModel;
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
import org.ripplescope.analysis.recommend.views.Lists;
import org.ripplescope.analysis.recommend.views.Named;
import org.ripplescope.analysis.recommend.views.RecommendReport;
import org.ripplescope.analysis.recommend.views.ServedUsers;
import org.ripplescope.analysis.recommend.views.UserRecommendations;
import org.ripplescope.analysis.recommend.views.UserReport;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.lesson.Lessons;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.AbstractAnalysis;
import org.ripplescope.study.Recurrence;
import org.ripplescope.study.UserResults;
import org.ripplescope.synthetic.Generators;
import org.ripplescope.synthetic.TasteRecovery;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What should each user read, and whom should they follow? */
public final class RecommendAnalysis extends AbstractAnalysis<RecommendModel> {
  public static final String ID = "recommend";
  private static final int LISTED = 3;
  private static final int LONGEST_POST = 36;

  public RecommendAnalysis() {
    super(
        ID,
        List.of(
            new Blend(),
            new TrustMf(),
            Counting.contentBased(),
            Counting.itemBased(),
            Counting.userBased(),
            new Mf(),
            new TopicMatch(),
            new Ease(),
            Counting.popularity()),
        List.of(RecommendProtocol.CHECK, RecommendProtocol.REFIT, FeedReader.TIEBREAK),
        new RecommendProtocol(),
        new Teaching<>(Lessons::recommend, Generators::recommend, TasteRecovery.RECOVERY));
  }

  @Override
  public Optional<Message> lack(Dataset dataset) {
    return IntStream.range(0, dataset.interactions().size())
            .anyMatch(row -> Adoptions.counts(dataset, row))
        ? Optional.empty()
        : Optional.of(Message.of("recommend.lack"));
  }

  @Override
  public Optional<Message> weakness(Dataset dataset) {
    return Recurrence.weakness(dataset);
  }

  @Override
  public Report report(RecommendModel model, Inputs inputs, Progress progress) {
    return RecommendReport.of(model, inputs.dataset(), progress).and(model.ownReport());
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    // The whole feed stays in the model, of which only a third is counted elsewhere.
    double restOfFeed = 0.6 * Feed.memory(sizes);
    double listsAndNetwork = 30 * sizes.interactions() + 120 * sizes.users() + 60 * sizes.posts();
    return restOfFeed + listsAndNetwork;
  }

  @Override
  public Report predict(RecommendModel model, Inputs inputs, int top, Progress progress) {
    int[] everybody = IntStream.range(0, inputs.dataset().users().size()).toArray();
    return Lists.of(ServedUsers.of(model, inputs.dataset()), everybody, top, progress);
  }

  @Override
  public List<String> highlights() {
    return List.of("recommendations", "accuracy", "bloggers", "recovered");
  }

  @Override
  public Report about(RecommendModel model, Inputs inputs, String subject, Progress progress) {
    return UserReport.of(
        UserRecommendations.of(ServedUsers.of(model, inputs.dataset()), subject, progress));
  }

  @Override
  public SequencedMap<Message, String> card(UserResults user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    Dataset data = user.dataset();
    values.put(
        Message.of("card.read"),
        listed(
            user,
            user.mainTable(),
            "post",
            data.posts().id(),
            post -> excerpt(data.posts(), post)));
    if (user.report().item("bloggers").orElse(null) instanceof Table bloggers) {
      values.put(
          Message.of("card.follow"),
          listed(user, bloggers, "blogger", data.users().id(), data.users()::label));
    }
    return values;
  }

  private static String listed(
      UserResults user, Table table, String column, Texts ids, IntFunction<String> label) {
    return user.rows(table, "user")
        .limit(LISTED)
        .map(row -> ids.indexOf(cell(table, column, row)))
        .filter(row -> row != Ints.MISSING)
        .mapToObj(row -> "• " + label.apply(row))
        .collect(Collectors.joining("\n"));
  }

  private static String excerpt(Posts posts, int post) {
    return new Named(
            "",
            (posts.text().has(post) ? posts.text() : posts.id()).get(post).replaceAll("\\s+", " "))
        .shortened(LONGEST_POST)
        .label();
  }
}
