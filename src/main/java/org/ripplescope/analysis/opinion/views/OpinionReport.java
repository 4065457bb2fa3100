package org.ripplescope.analysis.opinion.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.Reception;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.data.Interactions;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Lexicons;

/** The report of a run. */
public final class OpinionReport {
  private OpinionReport() {}

  public static Report of(TopicResult result, Progress progress) {
    LeaderTable ranking = new LeaderTable(result);
    List<Item> items = new ArrayList<>(List.of(ranking.table(ranking.size())));
    progress.checkCancelled();
    List<Message> notes = new ArrayList<>(caveats(result));
    if (result.topic().everything() && result.data().posts().text().anyPresent()) {
      notes.addFirst(Message.of("opinion.note.no-topic"));
    }
    if (ranking.size() > 0) {
      items.add(ranking.bars());
      if (result.topic().reception().tally().pooled().total(0) > 0) {
        items.add(new LeaderEvidence(result, ranking.first(1)[0]).polarity());
      }
      items.add(SignedNetwork.of(result, ranking, progress));
    }
    Report report =
        new Report(TopicAnswer.of(result, ranking, progress), facts(result), notes, items);
    return result
        .standings()
        .factors()
        .map(factors -> report.and(FactorViews.of(factors, result.data().users())))
        .orElse(report);
  }

  private static List<Report.Fact> facts(TopicResult result) {
    List<Report.Fact> facts = new ArrayList<>();
    facts.add(Report.Fact.of("opinion.fact.topic", result.topic().name()));
    if (result.topic().searched()) {
      facts.add(
          Report.Fact.of(
              "opinion.fact.matches",
              Message.of("opinion.number", Arrays.stream(result.topic().matches()).sum())));
    }
    Reception reception = result.topic().reception();
    facts.add(
        Report.Fact.of(
            result.topic().searched() ? "opinion.fact.on-topic" : "opinion.fact.comments",
            Message.of("opinion.number", reception.total(_ -> true))));
    return facts;
  }

  /** What the reader should know of the method and the labels. */
  public static List<Message> caveats(TopicResult result) {
    OpinionMethod method = result.method();
    List<Message> notes = new ArrayList<>();
    if (!result.topic().everything() && !method.readsTopic()) {
      notes.add(Message.of("opinion.note.ignores-topic"));
    }
    if (method == OpinionMethod.OOLAM || method == OpinionMethod.OOLAM_BM25) {
      notes.add(Message.of("opinion.note.reconstruction"));
    }
    notes.addAll(labels(result.discussion(), result.topic().reception()));
    return notes;
  }

  /** Says where the polarities came from, unless the dataset had them all. */
  private static List<Message> labels(Discussion discussion, Reception reception) {
    Interactions acts = discussion.data().interactions();
    Comments comments = discussion.comments();
    double all = reception.total(_ -> true);
    double read = reception.total(row -> comments.labelled(row) && !acts.sentiment().has(row));
    double foreign = reception.total(comments::foreign);
    double wordless = reception.total(row -> !comments.labelled(row) && !comments.foreign(row));
    List<Message> notes = new ArrayList<>();
    if (read > 0) {
      notes.add(
          Message.of(
              "opinion.note.labelled", read, all, discussion.rule().describe(Lexicons.BUILT_IN)));
    }
    if (wordless > 0) {
      notes.add(Message.of("opinion.note.wordless", wordless, all));
    }
    if (foreign > 0) {
      notes.add(Message.of("opinion.note.foreign", foreign, all));
    }
    return notes;
  }
}
