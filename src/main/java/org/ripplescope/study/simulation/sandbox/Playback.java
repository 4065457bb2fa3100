package org.ripplescope.study.simulation.sandbox;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.report.Figure;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Moment;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.spread.ScenarioRunner;
import org.ripplescope.study.simulation.SpreadDrawing;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** One run of a set-up, to be shown step by step. Immutable. */
public final class Playback {
  private static final int MOST_REASONS = 3;
  private static final int MOST_NAMED = 3;

  private final SandboxSetup setup;
  private final ScenarioRunner runner;
  private final int run;
  private final Outcomes outcome;
  private final int lastStep;

  public Playback(SandboxSetup setup, int run, Progress progress) {
    this.setup = setup;
    this.run = run;
    runner = setup.runner();
    outcome = runner.run(run, progress);
    // The tries that all fail, and so end a cascade, get a step of their own.
    boolean failures =
        !model().epidemic()
            && !runner.moment(run, outcome.lastStep() + 1, progress).attempts().isEmpty();
    lastStep = outcome.lastStep() + (failures ? 1 : 0);
  }

  public SandboxSetup setup() {
    return setup;
  }

  public int run() {
    return run;
  }

  public int lastStep() {
    return lastStep;
  }

  ScenarioRunner runner() {
    return runner;
  }

  Outcomes outcome() {
    return outcome;
  }

  /**
   * The network after a step, or after the last; its caption says who tried, who failed and why.
   */
  public Figure figure(int step, Progress progress) {
    Moment moment = runner.moment(run, Math.min(step, lastStep), progress);
    return new SpreadDrawing(setup.network(), setup.picks(), model()).moment(moment, story(moment));
  }

  private Contagion model() {
    return setup.rules().model();
  }

  private Message story(Moment moment) {
    int users = setup.network().size();
    if (moment.step() == 0) {
      return users == 0
          ? Message.of("sandbox.story.empty")
          : moment.ever().isEmpty()
              ? Message.of("sandbox.story.unseeded")
              : Message.of("sandbox.story.start", names(moment.ever().stream()), users);
    }
    Message counts =
        model().epidemic()
            ? Message.of(
                "sandbox.story.epidemic",
                moment.fresh().cardinality(),
                moment.recovered().cardinality(),
                moment.active().cardinality(),
                users)
            : Message.of(
                moment.step() == lastStep ? "sandbox.story.end" : "sandbox.story.step",
                moment.fresh().cardinality(),
                moment.ever().cardinality(),
                users);
    return Stream.concat(Stream.of(counts), reasons(moment))
        .reduce((first, next) -> Message.of("sandbox.sentences", first, next))
        .orElseThrow();
  }

  /** A few of those who were tried: some who caught it and some who did not, the closest first. */
  private Stream<Message> reasons(Moment moment) {
    Map<Boolean, List<List<Moment.Attempt>>> byOutcome =
        moment.attempts().stream()
            .collect(Collectors.groupingBy(Moment.Attempt::to))
            .values()
            .stream()
            .sorted(
                Comparator.comparingDouble(
                        (List<Moment.Attempt> tries) ->
                            -tries.getFirst().weight() / tries.getFirst().whole())
                    .thenComparingInt(tries -> tries.getFirst().to()))
            .collect(Collectors.partitioningBy(tries -> moment.fresh().get(tries.getFirst().to())));
    List<List<Moment.Attempt>> caught = byOutcome.getOrDefault(true, List.of());
    List<List<Moment.Attempt>> spared = byOutcome.getOrDefault(false, List.of());
    return Stream.concat(
            caught.stream().limit(Math.max(1, MOST_REASONS - spared.size())), spared.stream())
        .limit(MOST_REASONS)
        .map(this::reason);
  }

  private Message reason(List<Moment.Attempt> tries) {
    List<Moment.Attempt> passed = tries.stream().filter(Moment.Attempt::passed).toList();
    List<Moment.Attempt> told = passed.isEmpty() ? tries : passed;
    Moment.Attempt first = told.getFirst();
    String name = setup.network().users().label(first.to());
    String ending = passed.isEmpty() ? ".failed" : ".passed";
    return switch (model()) {
      case THRESHOLD ->
          Message.of(
              "sandbox.why.share" + ending, name, first.weight(), first.whole(), first.threshold());
      case LINEAR_THRESHOLD ->
          Message.of("sandbox.why.weight" + ending, name, first.weight(), first.threshold());
      case INDEPENDENT_CASCADE, SIR, SIS ->
          Message.of(
              "sandbox.why.chance" + ending,
              name,
              names(told.stream().mapToInt(Moment.Attempt::from)),
              told.stream().mapToDouble(Moment.Attempt::weight).average().orElseThrow());
    };
  }

  private Message names(IntStream users) {
    int[] all = users.toArray();
    Message listed =
        Arrays.stream(all)
            .limit(MOST_NAMED)
            .mapToObj(user -> Message.text(setup.network().users().label(user)))
            .reduce((first, next) -> Message.of("lesson.list", first, next))
            .orElseThrow();
    return all.length > MOST_NAMED
        ? Message.of("sandbox.more", listed, all.length - MOST_NAMED)
        : listed;
  }
}
