package org.ripplescope.ingest.schema;

import java.util.List;
import java.util.stream.Collectors;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Something that a file leaves open and only the user can settle.
 *
 * @param choices the likely values of the setting; empty if the answer is typed or proposed
 * @param proposals where one setting cannot answer it, the readings on offer
 */
public record Question(
    String table, Setting setting, Message text, List<String> choices, List<Proposal> proposals) {
  public Question(String table, Setting setting, Message text, List<String> choices) {
    this(table, setting, text, choices, List.of());
  }

  /** Stops an import to ask for one of these readings. */
  public static Unanswered among(String table, Message text, List<Proposal> proposals) {
    return new Unanswered(new Question(table, Setting.DOUBTS, text, List.of(), proposals));
  }

  private Message message() {
    if (!proposals.isEmpty()) {
      String lines =
          proposals.stream().map(each -> "\n  " + each.options()).collect(Collectors.joining());
      return Message.of("ingest.refused.proposals", table, text, lines);
    }
    return Message.of(
        "ingest.refused.question",
        table,
        text,
        Names.of(setting),
        choices.isEmpty()
            ? setting.help()
            : Message.of("ingest.option.choices", String.join(", ", choices)));
  }

  /** Ends an import with the question, and with the option that answers it. */
  public static final class Unanswered extends InputException {
    private final Question question;

    public Unanswered(Question question) {
      super(question.message());
      this.question = question;
    }

    public Question question() {
      return question;
    }
  }
}
