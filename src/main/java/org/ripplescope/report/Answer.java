package org.ripplescope.report;

import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.task.Message;

/**
 * The first thing in a report.
 *
 * @param doubts why the finding cannot be relied on, each with what would help; they come first
 * @param finding one plain sentence; {@link Message#NONE} where the data gives none
 */
public record Answer(List<Message> doubts, Message finding, List<Headline> headlines) {
  public static final Answer NONE = new Answer(List.of(), Message.NONE, List.of());

  public Answer {
    doubts = List.copyOf(doubts);
    headlines = List.copyOf(headlines);
  }

  public static Answer of(Message finding, List<Headline> headlines) {
    return new Answer(List.of(), finding, headlines);
  }

  /** A part of an answer that only says why there is none, or why it is unsure. */
  public static Answer doubt(Message doubt) {
    return new Answer(List.of(doubt), Message.NONE, List.of());
  }

  public boolean isEmpty() {
    return equals(NONE);
  }

  /** What to say, in order. */
  public List<Message> sentences() {
    return Stream.concat(doubts.stream(), Stream.of(finding))
        .filter(sentence -> !sentence.equals(Message.NONE))
        .toList();
  }

  /** The doubts and headlines of both, with the first finding. */
  public Answer and(Answer other) {
    return new Answer(
        Stream.concat(doubts.stream(), other.doubts.stream()).distinct().toList(),
        finding.equals(Message.NONE) ? other.finding : finding,
        Stream.concat(headlines.stream(), other.headlines.stream()).distinct().toList());
  }
}
