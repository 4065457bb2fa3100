package org.ripplescope.ingest.schema;

import java.util.List;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Something that a file leaves open and only the user can settle.
 *
 * @param choices the likely answers; empty if the answer is typed
 */
public record Question(String table, Setting setting, Message text, List<String> choices) {
  /** Ends an import with the question, and with the option that answers it. */
  public static final class Unanswered extends InputException {
    private final Question question;

    public Unanswered(Question question) {
      super(
          Message.of(
              "ingest.refused.question",
              question.table,
              question.text,
              Names.of(question.setting),
              question.choices.isEmpty()
                  ? question.setting.help()
                  : Message.of("ingest.option.choices", String.join(", ", question.choices))));
      this.question = question;
    }

    public Question question() {
      return question;
    }
  }
}
