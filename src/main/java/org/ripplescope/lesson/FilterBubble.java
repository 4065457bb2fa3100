package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.BO;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.DEE;
import static org.ripplescope.lesson.ToyUsers.ELI;
import static org.ripplescope.lesson.ToyUsers.FAY;

import java.util.List;
import org.ripplescope.lesson.ReadingList.Sending;
import org.ripplescope.lesson.ReadingList.Story;
import org.ripplescope.task.Message;

/** The post that suits Ann best comes last, because only strangers send it. */
final class FilterBubble implements Toy {
  static final ToySlider IN_DEE = ToySlider.share("lesson.recommend.knob.dee", 0);
  static final ToySlider TASTE = ToySlider.share("lesson.recommend.knob.taste", 0.9);

  private static final List<Story> STORIES =
      List.of(
          ReadingList.MATCH, ReadingList.RECIPE, new Story("lesson.recommend.post.tactics", 0.95));
  private static final List<Sending> SENDINGS =
      List.of(
          new Sending(BO, 0),
          new Sending(CAI, 1),
          new Sending(DEE, 2),
          new Sending(ELI, 2),
          new Sending(FAY, 2));

  @Override
  public List<ToySlider> knobs() {
    return List.of(IN_DEE, TASTE);
  }

  @Override
  public int lastStep() {
    return SENDINGS.size() - STORIES.size();
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    double[] trust = {0, 0.6, 0.3, dials.get(IN_DEE), 0, 0};
    return new ReadingList(
            STORIES, SENDINGS.subList(0, STORIES.size() + dials.step()), trust, dials.get(TASTE))
        .frame(Message.of("lesson.recommend.bubble.step." + dials.step()), dials);
  }
}
