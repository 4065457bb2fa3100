package org.ripplescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;

/** Reads frames as a learner does. */
public final class Toys {
  private Toys() {}

  public static ToyState at(int step) {
    return new ToyState(Map.of(), step);
  }

  public static Lesson lesson(String id) {
    return Studies.lessons().stream()
        .filter(lesson -> lesson.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  /** The frame that the thing to try with this last segment of its key sets up. */
  public static ToyFrame tried(String id, String name) {
    Lesson lesson = lesson(id);
    return lesson
        .model()
        .frame(
            lesson.exercises().stream()
                .filter(exercise -> exercise.key().endsWith("." + name))
                .findFirst()
                .orElseThrow()
                .dials());
  }

  public static List<String> order(ToyFrame frame) {
    return frame.readings().stream().map(reading -> reading.label().format()).toList();
  }

  public static double reading(ToyFrame frame, String label) {
    return frame.readings().get(order(frame).indexOf(label)).value();
  }

  public static double value(ToyFrame frame, int equation) {
    return frame.equations().get(equation).value();
  }

  /** How many nodes have the colour with this legend entry. */
  public static long drawn(ToyFrame frame, String legend) {
    int group = frame.network().nodeGroups().stream().map(Message::format).toList().indexOf(legend);
    assertThat(group).isNotNegative();
    return frame.network().nodes().group().stream().filter(own -> own == group).count();
  }
}
