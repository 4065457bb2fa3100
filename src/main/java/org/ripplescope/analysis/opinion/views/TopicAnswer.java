package org.ripplescope.analysis.opinion.views;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.Reception;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.data.Sentiment;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Who leads on the topic and how they are received, as far as the data tells. */
public final class TopicAnswer {
  private static final int POSITIVE = Sentiment.POSITIVE.ordinal();
  private static final int NEGATIVE = Sentiment.NEGATIVE.ordinal();

  /** From this share of the comments with words on, an unknown language is a doubt. */
  private static final double MUCH_FOREIGN = 0.1;

  private final TopicResult result;
  private final Topic topic;
  private final Reception reception;
  private final Comments comments;
  private final int first;

  /** For each of those who answer the first user, their comments by polarity. */
  private final Int2ObjectMap<double[]> commenters = new Int2ObjectLinkedOpenHashMap<>();

  private TopicAnswer(TopicResult result, int first) {
    this.result = result;
    this.first = first;
    topic = result.topic();
    reception = topic.reception();
    comments = result.discussion().comments();
    reception
        .rows()
        .filter(row -> comments.addressee(row) == first)
        .forEach(
            row -> {
              double[] own =
                  commenters.computeIfAbsent(
                      result.data().interactions().user().get(row),
                      _ -> new double[PolarityCounts.POLARITIES]);
              if (comments.labelled(row)) {
                own[comments.polarity(row)] += comments.count(row);
              }
            });
  }

  public static Answer of(TopicResult result, LeaderTable ranking, Progress progress) {
    Optional<Message> lack = result.topic().lack();
    if (lack.isPresent() || ranking.size() == 0) {
      return Answer.doubt(lack.orElse(Message.of("opinion.note.nobody")));
    }
    int[] order = ranking.first(ranking.size());
    return new TopicAnswer(result, order[0])
        .answer(
            order.length > 1
                ? Optional.of(AudienceLead.of(result, order, progress))
                : Optional.empty());
  }

  private Answer answer(Optional<AudienceLead> lead) {
    List<Message> doubts = new ArrayList<>();
    Optional<Message> noLeader = whyNoLeader(lead);
    noLeader.ifPresent(doubts::add);
    if (noLeader.isEmpty() && topic.searched() && topic.posts()[first] == 1) {
      doubts.add(Message.of("opinion.doubt.one-hit", name(first)));
    }
    if (topic.searched() && !topic.tiesComments()) {
      doubts.add(Message.of("opinion.doubt.untied"));
    }
    sentimentDoubt().ifPresent(doubts::add);
    List<Headline> headlines = new ArrayList<>();
    lead.filter(known -> known.people() > 0).map(this::audience).ifPresent(headlines::add);
    if (reception.tally().total(first) > 0) {
      headlines.add(share(Sentiment.POSITIVE));
      headlines.add(share(Sentiment.NEGATIVE));
    }
    return new Answer(doubts, noLeader.isEmpty() ? leader() : overall(), headlines);
  }

  private Optional<Message> whyNoLeader(Optional<AudienceLead> found) {
    if (topic.searched() && Arrays.stream(topic.posts()).sum() == 1) {
      return Optional.of(Message.of("opinion.doubt.one-post"));
    }
    if (found.isEmpty()) {
      return Optional.of(Message.of("opinion.doubt.one-user", name(first)));
    }
    AudienceLead lead = found.orElseThrow();
    if (lead.apart()) {
      return Optional.empty();
    }
    if (lead.people() < AudienceLead.LEAST_PEOPLE) {
      return Optional.of(Message.of("opinion.doubt.few", lead.people()));
    }
    String key =
        lead.gain().low() > 0
            ? "opinion.doubt.chance"
            : lead.gain().high() < 0 ? "opinion.doubt.smaller" : "opinion.doubt.level";
    return Optional.of(Message.of(key, name(first), name(lead.rival())));
  }

  private Optional<Message> sentimentDoubt() {
    double labelled = reception.tally().pooled().total(0);
    double foreign = reception.total(comments::foreign);
    if (foreign > 0 && foreign >= MUCH_FOREIGN * (foreign + labelled)) {
      return Optional.of(Message.of("opinion.doubt.foreign", foreign, foreign + labelled));
    }
    return labelled == 0 && reception.rows().findAny().isPresent()
        ? Optional.of(Message.of("opinion.doubt.no-sentiment"))
        : Optional.empty();
  }

  private Message leader() {
    return Message.of("opinion.finding.leader", name(first), scope(), commenters.size(), tone());
  }

  private Message overall() {
    PolarityCounts all = reception.tally().pooled();
    return all.total(0) == 0
        ? Message.of("opinion.finding.none", scope())
        : Message.of(
            "opinion.finding.none-tone",
            scope(),
            all.total(0),
            all.share(0, POSITIVE),
            all.share(0, NEGATIVE));
  }

  private Message scope() {
    return topic.everything()
        ? Message.of("opinion.scope.all")
        : Message.of("opinion.scope.topic", topic.name());
  }

  private Message tone() {
    if (reception.tally().total(first) == 0) {
      return Message.of("opinion.tone.unknown");
    }
    Interval positive =
        Means.share(each(own -> own[POSITIVE]), each(own -> own[POSITIVE] + own[NEGATIVE]));
    if (positive.low() > 0.5) {
      return Message.of("opinion.tone.positive");
    }
    return Message.of(positive.high() < 0.5 ? "opinion.tone.negative" : "opinion.tone.mixed");
  }

  private Headline audience(AudienceLead lead) {
    return new Headline(
        Message.of("opinion.headline.audience", name(first)),
        Message.of("opinion.headline.audience.help"),
        Headline.Unit.SHARE,
        lead.share(),
        Message.of("opinion.headline.rival", name(lead.rival())),
        lead.rivalShare(),
        lead.apart()
            ? Headline.Verdict.BETTER
            : lead.gain().high() < 0 ? Headline.Verdict.UNRANKED : Headline.Verdict.LEVEL,
        Message.of("opinion.cases.people", lead.people()));
  }

  private Headline share(Sentiment polarity) {
    double labelled = reception.tally().total(first);
    return new Headline(
        Message.of("opinion.headline." + Names.of(polarity), name(first)),
        Message.of("opinion.headline.share.help"),
        Headline.Unit.SHARE,
        Means.share(each(own -> own[polarity.ordinal()]), each(own -> Arrays.stream(own).sum())),
        Message.of(topic.searched() ? "opinion.headline.on-topic" : "opinion.headline.all"),
        reception.tally().pooled().share(0, polarity.ordinal()),
        Headline.Verdict.UNRANKED,
        Message.of("opinion.cases.comments", labelled, reception.count(first) - labelled));
  }

  private double[] each(ToDoubleFunction<double[]> value) {
    return commenters.values().stream().mapToDouble(value).toArray();
  }

  private String name(int user) {
    return result.data().users().label(user);
  }
}
