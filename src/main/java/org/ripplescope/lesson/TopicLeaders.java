package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.ANN;
import static org.ripplescope.lesson.ToyUsers.BO;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.DEE;
import static org.ripplescope.lesson.ToyUsers.FAY;
import static org.ripplescope.lesson.ToyUsers.HUI;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.task.Message;

/** Topic evidence, a quantity to a step, on an expert, a celebrity and a critic. */
final class TopicLeaders implements Toy {
  static final ToySlider POSTS = ToySlider.whole("lesson.opinion.knob.posts", 0, 6, 3);
  static final ToySlider READERS = ToySlider.whole("lesson.opinion.knob.readers", 0, 5, 2);
  static final ToySlider CELEBRITY = ToySlider.whole("lesson.opinion.knob.celebrity", 0, 3, 0);
  static final ToySlider HOSTILE = ToySlider.whole("lesson.opinion.knob.hostile", 0, 6, 2);
  static final ToySlider HALF_LIFE = new ToySlider("lesson.opinion.knob.half-life", 0, 90, 10, 0);

  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.opinion.try.readers", 1, 3, Map.of(READERS, 4.0)),
          Exercise.of("lesson.opinion.try.celebrity", 1, 3, Map.of(CELEBRITY, 2.0)),
          Exercise.of("lesson.opinion.try.hostile", 1, 4, Map.of(HOSTILE, 6.0)),
          Exercise.of("lesson.opinion.try.half-life", 2, 3, Map.of(HALF_LIFE, 30.0)));

  /** The day on which Bo and Cai post; Ann posts on day 0. */
  private static final double TODAY = 30;

  @Override
  public List<ToySlider> knobs() {
    return List.of(POSTS, READERS, CELEBRITY, HOSTILE, HALF_LIFE);
  }

  @Override
  public int lastStep() {
    return 4;
  }

  @Override
  public int tellingStep() {
    return 3;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.opinion.click");
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    ToyForum board =
        new ToyForum.Builder()
            .posts(
                ANN,
                dials.whole(POSTS),
                ToyForum.ON_TOPIC,
                0,
                IntStream.range(DEE, DEE + dials.whole(READERS)),
                0)
            .posts(BO, 4, ToyForum.OFF_TOPIC, TODAY, IntStream.rangeClosed(DEE, HUI), 0)
            .posts(
                BO,
                dials.whole(CELEBRITY),
                ToyForum.ON_TOPIC,
                TODAY,
                IntStream.rangeClosed(DEE, HUI),
                0)
            .posts(
                CAI,
                2,
                ToyForum.ON_TOPIC,
                TODAY,
                IntStream.rangeClosed(FAY, HUI),
                dials.whole(HOSTILE))
            .rank(dials.get(HALF_LIFE));
    Message story = Message.of("lesson.opinion.step." + dials.step());
    int author = dials.focus(ANN, ToyForum.AUTHORS, ANN);
    List<Equation> worked =
        author == ANN ? ofAnn(board, dials) : List.of(board.scoreEquation(author));
    return switch (dials.step()) {
      case 0 -> board.frame(story, worked, "lesson.opinion.comments", board::comments);
      case 1 -> board.frame(story, worked, "lesson.opinion.evidence", board::evidence);
      case 2 -> board.frame(story, worked, "lesson.opinion.audience", board::audience);
      case 3 -> board.frame(story, worked, "lesson.opinion.score", board::score);
      default ->
          board.frame(
              story,
              List.of(board.scoreEquation(CAI), liked(board)),
              "lesson.opinion.liked",
              board::liked);
    };
  }

  private static List<Equation> ofAnn(ToyForum board, ToyState dials) {
    double weight = board.result().recency().weight(0);
    int posts = dials.whole(POSTS);
    return List.of(
        Equation.of(
            "lesson.opinion.evidence",
            "E_u = ∑_p r_p w_p",
            "E_# = # × (# × #) = #",
            board.evidence(ANN),
            ToyUsers.name(ANN),
            posts,
            board.result().topic().ofPost(0),
            weight),
        Equation.of(
            "lesson.opinion.audience",
            "V_u = ∑_p c_p w_p",
            "V_# = # × (# × #) = #",
            board.audience(ANN),
            ToyUsers.name(ANN),
            posts,
            dials.whole(READERS),
            weight),
        board.scoreEquation(ANN));
  }

  private static Equation liked(ToyForum board) {
    PolarityCounts received = board.result().topic().reception().tally();
    int positive = Sentiment.POSITIVE.ordinal();
    return Equation.of(
        "lesson.opinion.liked",
        "L_u = ÷{k_u + 3m}{n_u + 3}",
        "L_# = ÷{# + 3 × #}{# + 3} = #",
        board.liked(CAI),
        ToyUsers.name(CAI),
        Math.round(received.get(CAI, positive)),
        received.pooled().share(0, positive),
        Math.round(received.total(CAI)));
  }
}
