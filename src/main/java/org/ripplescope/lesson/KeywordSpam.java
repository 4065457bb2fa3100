package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.ANN;
import static org.ripplescope.lesson.ToyUsers.BO;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.DEE;
import static org.ripplescope.lesson.ToyUsers.ELI;
import static org.ripplescope.lesson.ToyUsers.FAY;
import static org.ripplescope.lesson.ToyUsers.GUS;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.task.Message;

/** Cai posts the keyword day after day, and becomes the leader with no real reader. */
final class KeywordSpam implements Toy {
  static final ToySlider SPAM = ToySlider.whole("lesson.opinion.knob.spam", 0, 5, 3);
  static final ToySlider PUPPETS = ToySlider.whole("lesson.opinion.knob.puppets", 0, 2, 0);

  @Override
  public List<ToySlider> knobs() {
    return List.of(SPAM, PUPPETS);
  }

  @Override
  public int lastStep() {
    return 4;
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    int spam = dials.step() * dials.whole(SPAM);
    ToyForum board =
        new ToyForum.Builder()
            .posts(ANN, 3, ToyForum.ON_TOPIC, 0, IntStream.of(DEE, ELI), 0)
            .posts(BO, 4, ToyForum.OFF_TOPIC, 0, IntStream.of(DEE, ELI, FAY), 0)
            .posts(
                CAI,
                spam,
                ToyForum.ON_TOPIC,
                0,
                IntStream.range(GUS, GUS + dials.whole(PUPPETS)),
                0)
            .rank(0);
    return board.frame(
        Message.of("lesson.opinion.spam.step", dials.step(), spam),
        List.of(board.scoreEquation(ANN), board.scoreEquation(CAI)),
        "lesson.opinion.score",
        board::score);
  }
}
