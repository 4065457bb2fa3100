package org.ripplescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ripplescope.task.Message;

/** Reads frames as a learner does. */
final class Toys {
  private Toys() {}

  static Dials at(int step) {
    return new Dials(Map.of(), step);
  }

  /** The frame that the thing to try with this last segment of its key sets up. */
  static Frame tried(String analysis, String name) {
    Lesson lesson = Lesson.of(analysis);
    return lesson
        .model()
        .frame(
            lesson.exercises().stream()
                .filter(exercise -> exercise.key().endsWith("." + name))
                .findFirst()
                .orElseThrow()
                .dials());
  }

  static List<String> order(Frame frame) {
    return frame.readings().stream().map(reading -> reading.label().format()).toList();
  }

  static double reading(Frame frame, String label) {
    return frame.readings().get(order(frame).indexOf(label)).value();
  }

  static double value(Frame frame, int equation) {
    return frame.equations().get(equation).value();
  }

  /** How many nodes have the colour with this legend entry. */
  static long drawn(Frame frame, String legend) {
    int group = frame.network().nodeGroups().stream().map(Message::format).toList().indexOf(legend);
    assertThat(group).isNotNegative();
    return frame.network().nodes().group().stream().filter(own -> own == group).count();
  }
}
