package org.ripplescope.lesson;

import java.util.List;
import java.util.Map;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * A guided lesson.
 *
 * @param id the second segment of its message keys; an analysis's lesson has the id of that
 *     analysis
 * @param sample the folder of the sample project that the lesson leads to; empty if it leads to the
 *     sandbox
 * @param model the toy on which the method works
 * @param failure the toy on which it does not
 */
public record Lesson(String id, String sample, Toy model, List<Exercise> exercises, Toy failure) {

  /** The parts of every lesson, in order. */
  public enum Chapter {
    IDEA,
    FORMULA,
    TRY,
    FAILURE,
    SAMPLE
  }

  public Message title() {
    return Message.of("lesson." + id + ".title");
  }

  public Message title(Chapter chapter) {
    return Message.of(
        "lesson.chapter."
            + (chapter == Chapter.SAMPLE && sample.isEmpty() ? "sandbox" : Names.of(chapter)));
  }

  /** A paragraph to a line. */
  public Message text(Chapter chapter) {
    return Message.of("lesson." + id + "." + Names.of(chapter));
  }

  public Toy toy(Chapter chapter) {
    return chapter == Chapter.FAILURE ? failure : model;
  }

  /** The state in which a chapter opens, and to which Reset returns. */
  public ToyState opening(Chapter chapter) {
    return new ToyState(Map.of(), chapter == Chapter.IDEA ? 0 : toy(chapter).tellingStep());
  }

  /**
   * A frame as a figure, with its story as the caption.
   *
   * @param shape the height of the room for its network, over the width
   */
  public Figure figure(ToyFrame frame, double shape, MovedNodes moved) {
    return new Figure(
        "lesson-" + id,
        title(),
        frame.story(),
        moved.applyTo(ToyDrawing.shaped(frame.network(), shape)));
  }
}
