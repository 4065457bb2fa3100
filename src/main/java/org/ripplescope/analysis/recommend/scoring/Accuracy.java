package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** How far the lists can be trusted: their held-out scores beside those of popularity. */
final class Accuracy {
  private Accuracy() {}

  static Report report(Map<Task, Marks> model, Map<Task, Marks> baseline, Exam exam) {
    List<Task> tasks = List.copyOf(model.keySet());
    List<Marks> own = List.copyOf(model.values());
    List<Marks> popular = List.copyOf(baseline.values());
    List<Report.Fact> facts = new ArrayList<>();
    for (int t = 0; t < tasks.size(); t++) {
      Task task = tasks.get(t);
      if (task != Task.OLD && task != Task.NEW) {
        facts.add(
            new Report.Fact(
                Message.of("recommend.accuracy.fact", task.metric(Measure.RECALL).taskLabel()),
                Message.of("recommend.share", own.get(t).value(Measure.RECALL, Hits.USUAL)),
                Message.of(
                    "recommend.accuracy.fact.help",
                    own.get(t).users(),
                    popular.get(t).value(Measure.RECALL, Hits.USUAL))));
      }
      if (task == Task.NEW) {
        double shown =
            own.getFirst()
                .shown(Hits.USUAL)
                .map(post -> exam.isNew(post) ? 1 : 0)
                .average()
                .orElse(0);
        facts.add(
            new Report.Fact(
                Message.of("recommend.accuracy.new"),
                Message.of("recommend.share", shown),
                Message.of("recommend.accuracy.new.help", exam.newShare())));
      }
    }
    Texts names = Texts.of(tasks.stream().map(Names::of).toList());
    Table table =
        new Table(
            "accuracy",
            Message.of("recommend.accuracy"),
            Message.of("recommend.accuracy.caption"),
            List.of(
                Column.words("task", Message.of("recommend.column.task"), names),
                column("ndcg", own, marks -> marks.value(Measure.NDCG, Hits.USUAL)),
                column("margin", own, Marks::margin),
                column("baseline", popular, marks -> marks.value(Measure.NDCG, Hits.USUAL)),
                column("users", own, Marks::users)));
    return new Report(facts, List.of(), List.of(table));
  }

  private static Column column(String name, List<Marks> rows, ToDoubleFunction<Marks> value) {
    return Column.reals(
        name,
        Message.of("recommend.accuracy." + name),
        Doubles.generate(rows.size(), row -> value.applyAsDouble(rows.get(row))));
  }
}
