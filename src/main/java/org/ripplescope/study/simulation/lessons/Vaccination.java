package org.ripplescope.study.simulation.lessons;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.Exercise;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.spread.Scenario;
import org.ripplescope.spread.ScenarioRunner;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.sandbox.Recipe;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.synthetic.NetworkKind;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** An epidemic on a network with hubs, and three ways to give out the same doses. */
final class Vaccination extends SandboxToy {
  static final ToySlider DOSES = ToySlider.whole("lesson.epidemics.knob.doses", 0, 12, 0);
  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.epidemics.try.mild", 0, 15, Map.of(Outbreak.INFECTION, 0.05)),
          Exercise.of(
              "lesson.epidemics.try.slow",
              2,
              15,
              Map.of(Outbreak.INFECTION, 0.05, Outbreak.RECOVERY, 0.1)),
          Exercise.of("lesson.epidemics.try.hubs", 2, 15, Map.of(DOSES, 6.0)),
          Exercise.of("lesson.epidemics.try.friends", 0, 15, Map.of(DOSES, 10.0)));

  /** How many times the doses are given out anew where chance decides who gets them. */
  private static final int DRAWS = 32;

  /** Apart, so that it is laid out when it is first shown, and not for the menu. */
  private static final class Town {
    /** The seed came last, and so is no hub. */
    static final SandboxSetup SETUP =
        SandboxSetup.BLANK
            .generated(Recipe.of(NetworkKind.PREFERENTIAL_ATTACHMENT))
            .with(Picks.NONE.seeding(59));
  }

  @Override
  public List<ToySlider> knobs() {
    return List.of(Outbreak.INFECTION, Outbreak.RECOVERY, DOSES);
  }

  @Override
  public int lastStep() {
    return 15;
  }

  @Override
  public int tellingStep() {
    return 4;
  }

  @Override
  public boolean picks() {
    return true;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.epidemics.click");
  }

  @Override
  SandboxSetup setup(ToyState dials) {
    Graph ties = Town.SETUP.network().ties();
    Picks picks =
        Town.SETUP
            .picks()
            .removing(
                Sorted.first(
                    dials.whole(DOSES),
                    Sorted.descending(
                        IntStream.range(0, ties.nodes()).filter(Vaccination::healthy),
                        ties::degree)));
    for (int user : dials.picked()) {
      picks = healthy(user) ? picks.togglingRemoved(user) : picks;
    }
    return Town.SETUP.with(Outbreak.rules(dials)).with(picks);
  }

  /** With no doses, and with those of the toy. */
  @Override
  public List<SandboxSetup> setups(ToyState dials) {
    return List.of(setup(dials).with(Town.SETUP.picks()), setup(dials));
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    SandboxSetup setup = setup(dials);
    int doses = setup.picks().removed().size();
    Graph ties = setup.network().ties();
    Scenario bare = setup.with(Town.SETUP.picks()).scenario();
    Reading nobody =
        reading("lesson.epidemics.nobody", reach(setup.with(Town.SETUP.picks()), RUNS));
    Reading[] readings =
        doses == 0
            ? new Reading[] {nobody}
            : new Reading[] {
              nobody,
              reading(
                  "lesson.epidemics.random",
                  drawn(bare, doses, random -> random.nextInt(ties.nodes()))),
              reading(
                  "lesson.epidemics.friends", drawn(bare, doses, random -> friend(ties, random))),
              reading(
                  dials.clicked().isEmpty() ? "lesson.epidemics.hubs" : "lesson.epidemics.own",
                  reach(setup, RUNS))
            };
    return played(dials, Outbreak.equations(setup), "lesson.epidemics.cases", readings);
  }

  private static boolean healthy(int user) {
    return !Town.SETUP.picks().seeds().contains(user);
  }

  private static int friend(Graph ties, UniformRandomProvider random) {
    int asked = random.nextInt(ties.nodes());
    return ties.target(ties.start(asked) + random.nextInt(ties.degree(asked)));
  }

  /** The mean number of cases, with users drawn for the doses until none is left. */
  private static double drawn(Scenario bare, int doses, ToIntFunction<UniformRandomProvider> pick) {
    return IntStream.range(0, DRAWS)
        .mapToDouble(
            draw -> {
              UniformRandomProvider random = Streams.of(SandboxSetup.SEED, draw);
              int[] vaccinated =
                  IntStream.generate(() -> pick.applyAsInt(random))
                      .filter(Vaccination::healthy)
                      .distinct()
                      .limit(doses)
                      .toArray();
              return new ScenarioRunner(bare.without(vaccinated), draw)
                  .meanSize(RUNS / DRAWS, Progress.NONE);
            })
        .average()
        .orElseThrow();
  }
}
