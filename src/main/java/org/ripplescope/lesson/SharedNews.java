package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.ANN;
import static org.ripplescope.lesson.ToyUsers.BO;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.DEE;
import static org.ripplescope.lesson.ToyUsers.ELI;
import static org.ripplescope.lesson.ToyUsers.FAY;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.lis.Lis;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.option.Options;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Ann and Fay only read the same news, yet a fit of CT LIS finds influence between them. */
final class SharedNews implements Toy {
  static final ToySlider SHARED = new ToySlider("lesson.cascades.knob.shared", 0, 1, 0.1, 0.8);
  static final ToySlider LEAD = ToySlider.whole("lesson.cascades.knob.lead", -2, 2, 1);

  private static final int USERS = 6;
  private static final int STORIES_A_STEP = 20;
  private static final double BETWEEN_STORIES = 100;
  private static final double REPOST_DELAY = 3;
  private static final double WEAKEST_DRAWN = 0.1;
  private static final double[][] PLACES = {
    {2.8, 2.4}, {0, 0.9}, {2.6, 0}, {7.4, 0}, {10, 0.9}, {7.2, 2.4}, {5, 4.8}
  };
  private static final Options FIT =
      new Options(Map.of("dimensions", "4", "negatives", "all", "time-unit", "1", "window", "24"));

  @Override
  public List<ToySlider> knobs() {
    return List.of(SHARED, LEAD);
  }

  @Override
  public int lastStep() {
    return 2;
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    int stories = STORIES_A_STEP * (dials.step() + 1);
    CascadeModel model = Lis.oneClass().fit(Inputs.of(data(dials, stories)), FIT, 1, Progress.NONE);
    int first = dials.get(LEAD) >= 0 ? ANN : FAY;
    int second = ANN + FAY - first;
    double rate = model.rate(first, second, Ints.MISSING);
    BiFunction<Integer, Integer, Reading> reading =
        (from, to) ->
            new Reading(
                Message.of("lesson.pair", ToyUsers.name(from), ToyUsers.name(to)),
                model.rate(from, to, Ints.MISSING));
    return new ToyFrame(
        Message.of(
            "lesson.cascades.news.step",
            stories,
            ToyUsers.name(first),
            ToyUsers.name(second),
            Formula.decimal(rate)),
        drawing(model),
        List.of(
            Equation.of(
                "lesson.cascades.fitted",
                NextReposter.RATE,
                "φ_{#,#} = 1 − e^{−#} = #",
                rate,
                ToyUsers.name(first),
                ToyUsers.name(second),
                -Math.log1p(-rate))),
        Message.of("lesson.cascades.fitted"),
        List.of(reading.apply(ANN, FAY), reading.apply(FAY, ANN), reading.apply(ANN, BO)));
  }

  /** Bo and Cai take turns to repost Ann, as Dee and Eli do with Fay. */
  private static Dataset data(ToyState dials, int stories) {
    ToyData data = new ToyData(USERS);
    double lead = dials.get(LEAD);
    for (int story = 0; story < stories; story++) {
      double annAt = BETWEEN_STORIES * (story + 1);
      double fayAt = annAt + lead;
      boolean shared = story / 2 % 10 < Math.round(10 * dials.get(SHARED));
      boolean annFirst = lead >= 0 || !shared;
      int ofAnn = annFirst ? data.post(ANN, annAt, "") : data.post(FAY, fayAt, "");
      int ofFay = shared ? ofAnn : data.post(FAY, fayAt, "");
      if (shared) {
        data.repost(annFirst ? FAY : ANN, ofAnn, Ints.MISSING, Math.max(annAt, fayAt));
      }
      data.repost(story % 2 == 0 ? BO : CAI, ofAnn, ANN, annAt + REPOST_DELAY);
      data.repost(story % 2 == 0 ? DEE : ELI, ofFay, FAY, fayAt + REPOST_DELAY);
    }
    return data.build();
  }

  private static Network drawing(CascadeModel model) {
    ToyDrawing sketch =
        new ToyDrawing(
            List.of(Message.NONE, Network.faint(Message.of("lesson.cascades.unseen"))),
            ToyDrawing.solid(Message.of("lesson.cascades.real")),
            ToyDrawing.solid(Message.of("lesson.cascades.spurious")),
            ToyDrawing.dashed(Message.NONE));
    IntStream.range(0, USERS)
        .forEach(
            user ->
                sketch.node(
                    ToyUsers.name(user), PLACES[user], user == ANN || user == FAY ? 1 : 0.3, 0));
    int news = sketch.node(Message.of("lesson.cascades.news"), PLACES[USERS], 1, 1);
    sketch.edge(news, ANN, 2);
    sketch.edge(news, FAY, 2);
    for (int from : new int[] {ANN, FAY}) {
      for (int to = 0; to < USERS; to++) {
        double rate = model.rate(from, to, Ints.MISSING);
        boolean real = from == ANN ? to == BO || to == CAI : to == DEE || to == ELI;
        if (from != to && rate >= WEAKEST_DRAWN) {
          sketch.edge(from, to, real ? 0 : 1, rate);
        }
      }
    }
    return sketch.build();
  }
}
