package org.ripplescope.lesson;

import java.util.List;
import java.util.Map;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * The guided lesson of one analysis.
 *
 * @param analysis its id, which is also the second segment of the lesson's message keys
 * @param sample the folder of the sample project that the lesson leads to
 * @param model the toy on which the method works
 * @param failure the toy on which it does not
 */
public record Lesson(
    String analysis, String sample, Toy model, List<Exercise> exercises, Toy failure) {

  /** The parts of every lesson, in order. */
  public enum Chapter {
    IDEA,
    FORMULA,
    TRY,
    FAILURE,
    SAMPLE;

    public Message title() {
      return Message.of("lesson.chapter." + Names.of(this));
    }
  }

  public Message title() {
    return Message.of("lesson." + analysis + ".title");
  }

  /** A paragraph to a line. */
  public Message text(Chapter chapter) {
    return Message.of("lesson." + analysis + "." + Names.of(chapter));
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
  public Figure figure(ToyFrame frame, double shape) {
    return new Figure(
        "lesson-" + analysis, title(), frame.story(), ToyDrawing.shaped(frame.network(), shape));
  }
}
