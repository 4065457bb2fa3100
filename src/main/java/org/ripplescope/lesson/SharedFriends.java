package org.ripplescope.lesson;

import java.util.List;
import java.util.Map;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Message;

/** Matches spread from the anchors, a round to a step. */
final class SharedFriends implements Toy {
  static final ToySlider ANCHORS = ToySlider.whole("lesson.alignment.knob.anchors", 1, 3, 2);
  static final ToySlider MISSING = ToySlider.whole("lesson.alignment.knob.missing", 0, 2, 1);
  static final ToySlider THRESHOLD = ToySlider.share("lesson.alignment.knob.threshold", 0.5);

  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.alignment.try.one", 1, 5, Map.of(ANCHORS, 1.0)),
          Exercise.of("lesson.alignment.try.strict", 1, 5, Map.of(THRESHOLD, 0.95)),
          Exercise.of("lesson.alignment.try.missing", 2, 5, Map.of(MISSING, 2.0)),
          Exercise.of("lesson.alignment.try.three", 2, 4, Map.of(MISSING, 2.0, ANCHORS, 3.0)));

  @Override
  public List<ToySlider> knobs() {
    return List.of(ANCHORS, MISSING, THRESHOLD);
  }

  @Override
  public int lastStep() {
    return 5;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.alignment.click");
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    List<Matching.Tie> second =
        Matching.TIES.subList(0, Matching.TIES.size() - dials.whole(MISSING));
    return new Matching(second, dials.whole(ANCHORS), Ints.MISSING)
        .after(dials, dials.get(THRESHOLD));
  }
}
