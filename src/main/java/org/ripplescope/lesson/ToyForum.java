package org.ripplescope.lesson;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.Recency;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.data.Sentiment;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.option.Options;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A toy forum, ranked by topic evidence. Ann, Bo and Cai write; the others comment. */
final class ToyForum {
  static final String ON_TOPIC = "basketball";
  static final String OFF_TOPIC = "weekend";
  static final int AUTHORS = 3;

  private static final int USERS = 8;
  private static final double[][] PLACES = {
    {1, 4.6}, {5, 4.6}, {9, 4.6}, {0, 0.3}, {2.5, 0.3}, {5, 0.3}, {7.5, 0.3}, {10, 0.3}
  };

  private final TopicResult result;
  private final double[] audience;

  /** Collects posts with their comments. */
  static final class Builder {
    private final ToyData data = new ToyData(USERS);

    /** Adds posts on each of which all the readers comment; the first comments are hostile. */
    Builder posts(int author, int count, String text, double day, IntStream readers, int hostile) {
      int[] who = readers.toArray();
      for (int n = 0; n < count; n++) {
        int post = data.post(author, day, text);
        for (int i = 0; i < who.length; i++) {
          data.comment(
              who[i], post, i * count + n < hostile ? Sentiment.NEGATIVE : Sentiment.POSITIVE);
        }
      }
      return this;
    }

    ToyForum rank(double halfLife) {
      Options options =
          Options.DEFAULTS
              .with(Topic.QUERY, ON_TOPIC)
              .with(Recency.HALF_LIFE, Double.toString(halfLife));
      Discussion discussion = Discussion.of(Inputs.of(data.build()), options, Progress.NONE);
      return new ToyForum(OpinionMethod.TOPIC_EVIDENCE.result(discussion, options, Progress.NONE));
    }
  }

  private ToyForum(TopicResult result) {
    this.result = result;
    audience = result.audience(Progress.NONE);
  }

  TopicResult result() {
    return result;
  }

  double comments(int user) {
    return result.discussion().received().count(user);
  }

  double audience(int user) {
    return audience[user];
  }

  double score(int user) {
    return result.standings().scores().get(user);
  }

  double evidence(int user) {
    return score(user) / Math.sqrt(1 + audience[user]);
  }

  double liked(int user) {
    PolarityCounts shares = result.shares();
    return shares.total(user) > 0 ? shares.share(user, Sentiment.POSITIVE.ordinal()) : 0;
  }

  Equation scoreEquation(int user) {
    return Equation.of(
        "lesson.opinion.score",
        "s_u = E_u √{1 + V_u}",
        "s_# = # × √{1 + #} = #",
        score(user),
        ToyUsers.name(user),
        evidence(user),
        audience[user]);
  }

  /** The board with its authors sized and listed by one measure. */
  ToyFrame frame(
      Message story, List<Equation> equations, String heading, IntToDoubleFunction measure) {
    ToyDrawing sketch =
        new ToyDrawing(
            List.of(
                Message.of("lesson.opinion.author"),
                Network.faint(Message.of("lesson.opinion.reader"))),
            ToyDrawing.solid(Sentiment.POSITIVE.label()),
            ToyDrawing.dashed(Sentiment.NEGATIVE.label()));
    for (int user = 0; user < USERS; user++) {
      boolean author = user < AUTHORS;
      sketch.node(
          author
              ? ToyDrawing.valued(ToyUsers.name(user), measure.applyAsDouble(user))
              : ToyUsers.name(user),
          PLACES[user],
          author ? measure.applyAsDouble(user) : 0,
          author ? 0 : 1);
    }
    Graph all = result.discussion().comments().graph(1, 1, 1);
    Graph hostile = result.discussion().comments().graph(0, 0, 1);
    for (int reader = AUTHORS; reader < USERS; reader++) {
      for (int author : all.successors(reader).toArray()) {
        sketch.edge(reader, author, hostile.find(reader, author) >= 0 ? 1 : 0);
      }
    }
    return new ToyFrame(
        story,
        sketch.build(),
        equations,
        Message.of(heading),
        IntStream.range(0, AUTHORS)
            .mapToObj(u -> new Reading(ToyUsers.name(u), measure.applyAsDouble(u)))
            .toList());
  }
}
