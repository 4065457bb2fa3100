package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.BO;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.DEE;
import static org.ripplescope.lesson.ToyUsers.ELI;

import java.util.List;
import java.util.Map;
import org.ripplescope.lesson.ReadingList.Sending;
import org.ripplescope.lesson.ReadingList.Story;
import org.ripplescope.task.Message;

/** Ann's list as her friends post and repost, one of them to a step. */
final class TrustAndTaste implements Toy {
  static final ToySlider IN_BO = ToySlider.share("lesson.recommend.knob.bo", 0.6);
  static final ToySlider IN_CAI = ToySlider.share("lesson.recommend.knob.cai", 0.3);
  static final ToySlider IN_DEE = ToySlider.share("lesson.recommend.knob.dee", 0.2);
  static final ToySlider TASTE = ToySlider.share("lesson.recommend.knob.taste", 0.6);

  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.recommend.try.food", 1, 3, Map.of(TASTE, 0.2)),
          Exercise.of("lesson.recommend.try.two", 0, 3, Map.of(IN_CAI, 0.45, IN_DEE, 0.5)),
          Exercise.of("lesson.recommend.try.distrust", 2, 4, Map.of(TASTE, 1.0, IN_BO, 0.0)),
          Exercise.of("lesson.recommend.try.idol", 0, 3, Map.of(IN_DEE, 1.0)));

  private static final List<Story> STORIES =
      List.of(
          ReadingList.MATCH, ReadingList.RECIPE, new Story("lesson.recommend.post.snacks", 0.5));
  private static final List<Sending> SENDINGS =
      List.of(
          new Sending(BO, 0),
          new Sending(CAI, 1),
          new Sending(DEE, 2),
          new Sending(DEE, 1),
          new Sending(ELI, 0));

  @Override
  public List<ToySlider> knobs() {
    return List.of(IN_BO, IN_CAI, IN_DEE, TASTE);
  }

  @Override
  public int lastStep() {
    return SENDINGS.size() - 1;
  }

  @Override
  public int tellingStep() {
    return 3;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.recommend.click");
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    double[] trust = {0, dials.get(IN_BO), dials.get(IN_CAI), dials.get(IN_DEE), 0};
    return new ReadingList(STORIES, SENDINGS.subList(0, dials.step() + 1), trust, dials.get(TASTE))
        .frame(Message.of("lesson.recommend.step." + dials.step()), dials);
  }
}
