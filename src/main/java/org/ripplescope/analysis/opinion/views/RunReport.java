package org.ripplescope.analysis.opinion.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.opinion.Answer;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.Tally;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Sentiment;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Lexicons;

/** The report of a run. */
public final class RunReport {
  private RunReport() {}

  public static Report of(OpinionMethod method, Answer answer, Progress progress) {
    Ranking ranking = new Ranking(answer);
    List<Item> items = new ArrayList<>(List.of(ranking.table(ranking.size())));
    progress.checkCancelled();
    List<Message> notes = new ArrayList<>(caveats(method, answer));
    if (answer.topic().everything() && answer.data().posts().text().anyPresent()) {
      notes.addFirst(Message.of("opinion.note.no-topic"));
    }
    if (ranking.size() > 0) {
      items.add(ranking.bars());
      items.add(new Evidence(answer, ranking.first(1)[0]).polarity());
      items.add(SignedNetwork.of(answer, ranking, progress));
    } else {
      notes.add(Message.of("opinion.note.nobody"));
    }
    Report report = new Report(facts(answer), notes, items);
    return answer
        .standings()
        .factors()
        .map(factors -> report.and(FactorViews.of(factors, answer.data().users())))
        .orElse(report);
  }

  private static List<Report.Fact> facts(Answer answer) {
    List<Report.Fact> facts = new ArrayList<>();
    facts.add(fact("opinion.fact.topic", answer.topic().name()));
    if (answer.topic().searched()) {
      facts.add(
          fact(
              "opinion.fact.matches",
              Message.of("opinion.number", Arrays.stream(answer.topic().matches()).sum())));
    }
    Tally all = answer.discussion().received().pooled();
    facts.add(fact("opinion.fact.comments", Message.of("opinion.number", all.total(0))));
    facts.add(
        fact(
            "opinion.fact.positive",
            Message.of("opinion.percent", all.share(0, Sentiment.POSITIVE.ordinal()))));
    facts.add(
        fact(
            "opinion.fact.negative",
            Message.of("opinion.percent", all.share(0, Sentiment.NEGATIVE.ordinal()))));
    return facts;
  }

  private static Report.Fact fact(String key, Message value) {
    return new Report.Fact(Message.of(key), value, Message.of(key + ".help"));
  }

  /** What the reader should know of the method and the labels. */
  public static List<Message> caveats(OpinionMethod method, Answer answer) {
    List<Message> notes = new ArrayList<>();
    if (!answer.topic().everything() && !method.readsTopic()) {
      notes.add(Message.of("opinion.note.ignores-topic"));
    }
    if (method == OpinionMethod.OOLAM || method == OpinionMethod.OOLAM_BM25) {
      notes.add(Message.of("opinion.note.reconstruction"));
    }
    notes.addAll(labels(answer.discussion()));
    return notes;
  }

  /** Says where the polarities came from, unless the dataset had them all. */
  private static List<Message> labels(Discussion discussion) {
    Interactions acts = discussion.data().interactions();
    Comments comments = discussion.comments();
    double[] blankAndRead = new double[2];
    comments
        .rows()
        .filter(row -> !acts.sentiment().has(row))
        .forEach(row -> blankAndRead[acts.text().has(row) ? 1 : 0] += comments.count(row));
    double all = discussion.received().pooled().total(0);
    List<Message> notes = new ArrayList<>();
    if (blankAndRead[1] > 0) {
      notes.add(
          Message.of(
              "opinion.note.labelled",
              blankAndRead[1],
              all,
              discussion.rule().describe(Lexicons.BUILT_IN)));
    }
    if (blankAndRead[0] > 0) {
      notes.add(Message.of("opinion.note.blank", blankAndRead[0], all));
    }
    return notes;
  }
}
