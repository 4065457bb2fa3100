package org.ripplescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;

/** Reads frames as a learner does. */
final class Toys {
  private Toys() {}

  static ToyState at(int step) {
    return new ToyState(Map.of(), step);
  }

  /** The frame that the thing to try with this last segment of its key sets up. */
  static ToyFrame tried(String analysis, String name) {
    Lesson lesson = Studies.analysis(analysis).lesson().orElseThrow();
    return lesson
        .model()
        .frame(
            lesson.exercises().stream()
                .filter(exercise -> exercise.key().endsWith("." + name))
                .findFirst()
                .orElseThrow()
                .dials());
  }

  static List<String> order(ToyFrame frame) {
    return frame.readings().stream().map(reading -> reading.label().format()).toList();
  }

  static double reading(ToyFrame frame, String label) {
    return frame.readings().get(order(frame).indexOf(label)).value();
  }

  static double value(ToyFrame frame, int equation) {
    return frame.equations().get(equation).value();
  }

  /** How many nodes have the colour with this legend entry. */
  static long drawn(ToyFrame frame, String legend) {
    int group = frame.network().nodeGroups().stream().map(Message::format).toList().indexOf(legend);
    assertThat(group).isNotNegative();
    return frame.network().nodes().group().stream().filter(own -> own == group).count();
  }
}
