package org.ripplescope.analysis.opinion;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.UserFinder;
import org.ripplescope.analysis.opinion.scoring.OpinionProtocol;
import org.ripplescope.analysis.opinion.views.Evidence;
import org.ripplescope.analysis.opinion.views.Ranking;
import org.ripplescope.analysis.opinion.views.TopicAnswer;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Lexicon;

/** Who leads on a topic, and are they liked? */
public final class OpinionAnalysis implements Analysis<OpinionModel> {
  public static final String ID = "opinion";

  static final Option<Lexicon.Rule> LABELS =
      Option.choice("opinion.option.sentiment", Lexicon.Rule.LEXICON).asAdvanced();

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Method<OpinionModel>> methods() {
    return List.of(OpinionMethod.values());
  }

  @Override
  public List<Option<?>> options() {
    return List.of(Topic.QUERY, Topic.COLUMN, LABELS);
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
  public Protocol<OpinionModel> protocol() {
    return new OpinionProtocol();
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    return 60 * sizes.users();
  }

  /** Asks the run's question of the inputs, by the run's method. */
  @Override
  public Report predict(OpinionModel model, Inputs inputs, int top, Progress progress) {
    Discussion discussion = new Discussion(inputs, model.options(), progress.slice(0, 0.3));
    TopicResult result = model.method().result(discussion, model.options(), progress.slice(0.3, 1));
    Ranking ranking = new Ranking(result);
    return Report.of(TopicAnswer.of(result, ranking, progress)).and(Report.of(ranking.table(top)));
  }

  @Override
  public Report about(OpinionModel model, Inputs inputs, String subject, Progress progress) {
    int user = new UserFinder(inputs.dataset().users()).row(subject);
    return new Evidence(model.result(inputs, progress), user).report();
  }
}
