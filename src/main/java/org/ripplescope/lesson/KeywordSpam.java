package org.ripplescope.lesson;

import static org.ripplescope.lesson.Cast.ANN;
import static org.ripplescope.lesson.Cast.BO;
import static org.ripplescope.lesson.Cast.CAI;
import static org.ripplescope.lesson.Cast.DEE;
import static org.ripplescope.lesson.Cast.ELI;
import static org.ripplescope.lesson.Cast.FAY;
import static org.ripplescope.lesson.Cast.GUS;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.task.Message;

/** Cai posts the keyword day after day, and becomes the leader with no real reader. */
final class KeywordSpam implements Toy {
  static final Knob SPAM = Knob.whole("lesson.opinion.knob.spam", 0, 5, 3);
  static final Knob PUPPETS = Knob.whole("lesson.opinion.knob.puppets", 0, 2, 0);

  @Override
  public List<Knob> knobs() {
    return List.of(SPAM, PUPPETS);
  }

  @Override
  public int lastStep() {
    return 4;
  }

  @Override
  public Frame frame(Dials dials) {
    int spam = dials.step() * dials.whole(SPAM);
    Board board =
        new Board.Builder()
            .posts(ANN, 3, Board.ON_TOPIC, 0, IntStream.of(DEE, ELI), 0)
            .posts(BO, 4, Board.OFF_TOPIC, 0, IntStream.of(DEE, ELI, FAY), 0)
            .posts(
                CAI, spam, Board.ON_TOPIC, 0, IntStream.range(GUS, GUS + dials.whole(PUPPETS)), 0)
            .rank(0);
    return board.frame(
        Message.of("lesson.opinion.spam.step", dials.step(), spam),
        List.of(board.scoreEquation(ANN), board.scoreEquation(CAI)),
        "lesson.opinion.score",
        board::score);
  }
}
