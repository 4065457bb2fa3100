package org.ripplescope.study.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.Times;
import org.ripplescope.study.timeline.Outbreaks.Outbreak;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** A part of a timeline, which lasts until the next one starts. */
public record Stage(double start, Message name) {
  public static final int MOST = 30;

  /** What follows the last decline is a stage if it is so many times as long as its wave. */
  private static final int TAIL_LENGTHS = 3;

  /** In a setting, the time at which the data begins. */
  static final String BEGINNING = "start";

  /** The stages around some outbreaks, which are by the steps of the main period. */
  static List<Stage> around(List<Outbreak> outbreaks, Steps steps, Activity activity) {
    List<Stage> stages = new ArrayList<>();
    double first = steps.starts[0];
    if (outbreaks.isEmpty()) {
      return List.of(new Stage(first, Message.of("timeline.stage.whole")));
    }
    if (steps.starts[steps.from + outbreaks.getFirst().from()] > first) {
      stages.add(new Stage(first, Message.of("timeline.stage.latent")));
    }
    for (int n = 1; n <= outbreaks.size(); n++) {
      Outbreak outbreak = outbreaks.get(n - 1);
      stages.add(
          new Stage(
              steps.starts[steps.from + outbreak.from()],
              numbered("timeline.stage.outbreak", n, outbreaks.size())));
      double end = steps.end(steps.from + outbreak.to() - 1);
      if (n < outbreaks.size()) {
        if (outbreak.to() < outbreaks.get(n).from()) {
          stages.add(new Stage(end, numbered("timeline.stage.lull", n, outbreaks.size() - 1)));
        }
      } else if (end <= activity.last) {
        stages.add(new Stage(end, Message.of("timeline.stage.decline")));
        double faded = steps.end(steps.from + outbreak.faded() - 1);
        double begun = steps.starts[steps.from + outbreak.from()];
        if (4 * (faded - end) > faded - begun
            && activity.last - faded > TAIL_LENGTHS * (faded - begun)) {
          stages.add(new Stage(faded, Message.of("timeline.stage.tail")));
        }
      }
    }
    return stages;
  }

  private static Message numbered(String key, int number, int count) {
    return count == 1 ? Message.of(key) : Message.of(key + ".numbered", number);
  }

  /**
   * Reads {@code start=Before; 2013-04-20 08:00=Quake; 2013-04-23}. What comes before the earliest
   * of them is a stage too.
   */
  static List<Stage> parse(String setting, Steps steps, Activity activity) {
    Clock clock = activity.clock();
    TreeMap<Double, String> names = new TreeMap<>();
    for (String item : setting.split("[;；\n]", -1)) {
      String[] parts = item.split("[=＝]", 2);
      String typed = parts[0].strip();
      if (!item.isBlank()) {
        double start =
            typed.equalsIgnoreCase(BEGINNING) ? activity.first : Times.parse(typed, clock);
        if (start > activity.last) {
          throw InputException.of("timeline.stages.late", typed, clock.format(activity.last));
        }
        String name = parts.length == 1 ? "" : parts[1].strip();
        if (names.put(start <= activity.first ? steps.starts[0] : start, name) != null) {
          throw InputException.of("timeline.stages.twice", typed, clock.format(activity.first));
        }
      }
    }
    names.putIfAbsent(steps.starts[0], "");
    if (names.size() > MOST) {
      throw InputException.of("timeline.stages.many", MOST);
    }
    List<Stage> stages = new ArrayList<>();
    names.forEach(
        (start, name) ->
            stages.add(
                new Stage(
                    start,
                    name.isEmpty()
                        ? Message.of("timeline.stage.unnamed", stages.size() + 1)
                        : Message.text(name))));
    return stages;
  }
}
