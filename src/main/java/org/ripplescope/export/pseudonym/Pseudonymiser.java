package org.ripplescope.export.pseudonym;

import java.util.List;
import java.util.Optional;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What an export calls users. Everything that leaves a project passes through one of these. */
public interface Pseudonymiser {
  /** Leaves every name and id as it is. */
  Pseudonymiser REAL = new Pseudonymiser() {};

  /** What stands in place of a detail that could identify somebody. */
  String WITHHELD = "[withheld]";

  /** The naming for an export of these entries. For pseudonyms it reads all the project's data. */
  static Pseudonymiser of(
      PseudonymOptions options, Project project, List<Entry> exported, Progress progress) {
    return options.enabled() ? ProjectUsers.pseudonyms(options, project, exported, progress) : REAL;
  }

  default boolean hidesUsers() {
    return false;
  }

  /** Names the further columns of which any table so far has lost cells. */
  default Optional<Message> withheld() {
    return Optional.empty();
  }

  /** Text that may mention users, such as the name of an entry. */
  default String text(String text) {
    return text;
  }

  /** The value of an analysis's option. */
  default String setting(String option, String value) {
    return value;
  }

  default Message message(Message message) {
    return message;
  }

  default Table table(Table table) {
    return table;
  }

  /** The figure must have its final style, since a style may refer to users. */
  default Figure figure(Figure figure) {
    return figure;
  }

  default Item item(Item item) {
    return switch (item) {
      case Table table -> table(table);
      case Figure figure -> figure(figure);
    };
  }

  default Answer answer(Answer answer) {
    return new Answer(
        answer.doubts().stream().map(this::message).toList(),
        message(answer.finding()),
        answer.headlines().stream()
            .map(
                h ->
                    new Headline(
                        message(h.label()),
                        message(h.help()),
                        h.unit(),
                        h.estimate(),
                        message(h.baselineName()),
                        h.baseline(),
                        h.verdict(),
                        message(h.cases())))
            .toList());
  }

  default Report report(Report report) {
    return new Report(
        answer(report.answer()),
        report.facts().stream()
            .map(f -> new Report.Fact(message(f.label()), message(f.value()), message(f.help())))
            .toList(),
        report.notes().stream().map(this::message).toList(),
        report.items().stream().map(this::item).toList());
  }
}
