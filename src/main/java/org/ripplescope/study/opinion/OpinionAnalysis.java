package org.ripplescope.study.opinion;

import static org.ripplescope.study.UserResults.percent;
import static org.ripplescope.study.UserResults.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.UserFinder;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.analysis.opinion.scoring.OpinionProtocol;
import org.ripplescope.analysis.opinion.views.LeaderEvidence;
import org.ripplescope.analysis.opinion.views.LeaderTable;
import org.ripplescope.analysis.opinion.views.OpinionReport;
import org.ripplescope.analysis.opinion.views.TopicAnswer;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Sentiment;
import org.ripplescope.lesson.Lessons;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.AbstractAnalysis;
import org.ripplescope.study.Recurrence;
import org.ripplescope.study.UserResults;
import org.ripplescope.synthetic.Generators;
import org.ripplescope.synthetic.LeaderRecovery;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Who leads on a topic, and in what tone are they answered? */
public final class OpinionAnalysis extends AbstractAnalysis<OpinionModel> {
  public static final String ID = "opinion";

  public OpinionAnalysis() {
    super(
        ID,
        List.of(OpinionMethod.values()),
        List.of(Topic.QUERY, Topic.COLUMN, Comments.LABELS),
        new OpinionProtocol(),
        new Teaching<>(Lessons::opinion, Generators::opinion, LeaderRecovery.RECOVERY));
  }

  /** The topic comes first, since it is what the user has come to type. */
  @Override
  public List<Option<?>> optionsOf(Method<?> method) {
    return Stream.concat(options().stream(), method.options().stream()).toList();
  }

  @Override
  public Optional<Message> lack(Dataset dataset) {
    return Comments.rows(dataset).findAny().isEmpty()
        ? Optional.of(Message.of("opinion.lack"))
        : Optional.empty();
  }

  @Override
  public Optional<Message> weakness(Dataset dataset) {
    long answered =
        Comments.rows(dataset).map(dataset::receiver).distinct().limit(Recurrence.LEAST).count();
    if (answered < Recurrence.LEAST) {
      return Optional.of(Message.of("analysis.weak.answered", answered));
    }
    return dataset.interactions().text().anyPresent()
            || dataset.interactions().sentiment().anyPresent()
        ? Optional.empty()
        : Optional.of(Message.of("analysis.weak.wordless"));
  }

  @Override
  public Report report(OpinionModel model, Inputs inputs, Progress progress) {
    return OpinionReport.of(model.result(inputs, progress), progress);
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    double leaderTablePerUser = 60;
    return leaderTablePerUser * sizes.users();
  }

  /** Asks the run's question of the inputs, by the run's method. */
  @Override
  public Report predict(OpinionModel model, Inputs inputs, int top, Progress progress) {
    Discussion discussion = Discussion.of(inputs, model.options(), progress.slice(0, 0.3));
    TopicResult result = model.method().result(discussion, model.options(), progress.slice(0.3, 1));
    LeaderTable ranking = new LeaderTable(result);
    return Report.of(TopicAnswer.of(result, ranking, progress)).and(Report.of(ranking.table(top)));
  }

  @Override
  public List<String> highlights() {
    return List.of("leaders", "ranking", "polarity", "comment-network", "recovered");
  }

  @Override
  public Report about(OpinionModel model, Inputs inputs, String subject, Progress progress) {
    int user = new UserFinder(inputs.dataset().users()).row(subject);
    return new LeaderEvidence(model.result(inputs, progress), user).report();
  }

  @Override
  public Map<String, String> settingsOnGenerated(String query, String anchors) {
    return Map.of(Topic.QUERY.name(), query);
  }

  @Override
  public SequencedMap<Message, String> card(UserResults user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    Table table = user.mainTable();
    values.put(Message.of("card.topic"), user.options().get(Topic.QUERY));
    values.put(Message.of("card.rank"), say("card.unranked"));
    user.rows(table, "user")
        .forEach(
            row -> {
              values.put(Message.of("card.rank"), say("card.place", row + 1, table.rows()));
              for (Sentiment tone : List.of(Sentiment.POSITIVE, Sentiment.NEGATIVE)) {
                values.put(
                    Message.of("card." + Names.of(tone)), percent(table, Names.of(tone), row));
              }
            });
    return values;
  }
}
