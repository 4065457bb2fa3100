package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.ANN;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.FAY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.lis.Lis;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Ints;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;

/** The LIS model in one dimension: Ann posts, Bo and Cai repost, and then Fay does. */
final class NextReposter implements Toy {
  static final ToySlider ANN_INFLUENCE = new ToySlider("lesson.cascades.knob.ann", 0, 2, 0.05, 0.8);
  static final ToySlider BO_INFLUENCE = new ToySlider("lesson.cascades.knob.bo", 0, 2, 0.05, 0.3);
  static final ToySlider SUSCEPTIBILITY =
      new ToySlider("lesson.cascades.knob.fay", 0.05, 2, 0.05, 0.5);
  static final ToySlider GAP = ToySlider.whole("lesson.cascades.knob.gap", 1, 12, 1);
  static final ToySlider WAIT = ToySlider.whole("lesson.cascades.knob.wait", 0, 24, 1);

  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.cascades.try.susceptible", 2, 2, Map.of(SUSCEPTIBILITY, 2.0)),
          Exercise.of("lesson.cascades.try.silent", 1, 2, Map.of(ANN_INFLUENCE, 0.0)),
          Exercise.of("lesson.cascades.try.wait", 2, 2, Map.of(WAIT, 24.0)),
          Exercise.of("lesson.cascades.try.credit", 2, 3, Map.of(GAP, 12.0)));

  static final String RATE = "φ_{uv} = 1 − e^{−I_u S_v}";

  private static final int USERS = 6;
  private static final double[][] PLACES = {
    {0.3, 2.5}, {3, 4.8}, {3, 0.2}, {9, 4.3}, {9, 0.7}, {7, 2.5}
  };

  @Override
  public List<ToySlider> knobs() {
    return List.of(ANN_INFLUENCE, BO_INFLUENCE, SUSCEPTIBILITY, GAP, WAIT);
  }

  @Override
  public int lastStep() {
    return 3;
  }

  @Override
  public int tellingStep() {
    return 2;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.cascades.click");
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    float[] influence = {
      (float) dials.get(ANN_INFLUENCE), (float) dials.get(BO_INFLUENCE), 0.3f, 0.3f, 0.3f, 0.3f
    };
    float[] susceptibility = {0.1f, 0.9f, 0.7f, 0.6f, 0.3f, (float) dials.get(SUSCEPTIBILITY)};
    CascadeModel model =
        Lis.given(ToyUsers.ids(USERS), new LisFactors(1, influence, susceptibility));
    int members = Math.min(dials.step(), CAI) + 1;
    int gap = dials.whole(GAP);
    int now = (members - 1) * gap + dials.whole(WAIT);
    CascadeModel.CascadeState state = model.newCascade(Ints.MISSING);
    IntStream.range(0, members).forEach(user -> state.observe(user, (double) user * gap));
    double[] hazards = new double[USERS];
    state.scoreNext(now, hazards);
    boolean reposted = dials.step() == lastStep();
    int target = reposted ? FAY : dials.focus(members, USERS, FAY);
    double[] pulls = new double[members];
    state.scoreParents(target, now, pulls);

    Formula terms =
        Notation.sum(
            IntStream.range(0, members)
                .mapToObj(
                    u ->
                        Notation.read(
                            "÷{#}{1 + #}", model.rate(u, target, Ints.MISSING), now - u * gap)));
    List<Equation> equations = new ArrayList<>();
    equations.add(
        Equation.of(
            "lesson.cascades.rate",
            RATE,
            "φ_{#,#} = 1 − e^{−# × #} = #",
            model.rate(ANN, target, Ints.MISSING),
            ToyUsers.name(ANN),
            ToyUsers.name(target),
            dials.get(ANN_INFLUENCE),
            (double) susceptibility[target]));
    equations.add(
        Equation.of(
            "lesson.cascades.hazard",
            "h_v = ∑_u ÷{φ_{uv}}{1 + Δ_u}",
            "h_# = # = #",
            hazards[target],
            ToyUsers.name(target),
            terms));

    double total = Arrays.stream(hazards, members, USERS).sum();
    List<Reading> readings;
    if (reposted) {
      readings =
          IntStream.range(0, members)
              .mapToObj(u -> new Reading(ToyUsers.name(u), pulls[u] / hazards[target]))
              .toList();
      equations.add(
          Equation.of(
              "lesson.cascades.credit",
              "C_u = ÷{φ_{uv} / (1 + Δ_u)}{h_v}",
              "C_# = ÷{#}{#} = #",
              pulls[ANN] / hazards[target],
              ToyUsers.name(ANN),
              pulls[ANN],
              hazards[target]));
    } else {
      readings =
          IntStream.range(members, USERS)
              .mapToObj(v -> new Reading(ToyUsers.name(v), hazards[v] / total))
              .toList();
      equations.add(
          Equation.of(
              "lesson.cascades.next",
              "P_v = ÷{h_v}{∑_w h_w}",
              "P_# = ÷{#}{#} = #",
              hazards[target] / total,
              ToyUsers.name(target),
              hazards[target],
              Notation.sum(Arrays.stream(hazards, members, USERS).boxed())));
    }
    return new ToyFrame(
        Message.of("lesson.cascades.step." + dials.step(), now),
        drawing(influence, hazards, pulls, target, reposted),
        equations,
        Message.of(reposted ? "lesson.cascades.credit" : "lesson.cascades.next"),
        readings);
  }

  private static Network drawing(
      float[] influence, double[] hazards, double[] pulls, int target, boolean reposted) {
    ToyDrawing sketch =
        new ToyDrawing(
            List.of(Message.of("lesson.cascades.member"), Message.of("lesson.cascades.outside")),
            ToyDrawing.solid(Message.of("lesson.cascades.repost")),
            ToyDrawing.solid(Message.of("lesson.cascades.pull")));
    for (int user = 0; user < USERS; user++) {
      boolean member = user < pulls.length || (reposted && user == FAY);
      sketch.node(
          member ? ToyUsers.name(user) : ToyDrawing.valued(ToyUsers.name(user), hazards[user]),
          PLACES[user],
          member ? influence[user] : 2 * hazards[user],
          member ? 0 : 1);
    }
    for (int user = 0; user < pulls.length; user++) {
      if (user != ANN) {
        sketch.edge(ANN, user, 0);
      }
      if (pulls[user] > 0) {
        sketch.edge(user, target, 1, pulls[user]);
      }
    }
    return sketch.build();
  }
}
