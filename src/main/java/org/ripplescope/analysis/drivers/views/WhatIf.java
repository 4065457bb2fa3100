package org.ripplescope.analysis.drivers.views;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.drivers.Backtest;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.Simulator;
import org.ripplescope.spread.SpreadTrace;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Answers questions about other drivers and other probabilities, in the worlds of a run. */
public final class WhatIf {
  /** Beyond this, the map has only the users with the most followers. */
  private static final int MOST_MAPPED = 100_000;

  /**
   * Who posts, and how readily users repost.
   *
   * @param drivers rows of the dataset's users, each once
   * @param boost multiplies every probability
   */
  public record Question(Ints drivers, double boost) {
    public Question with(int... users) {
      return new Question(
          Ints.of(IntStream.concat(drivers.stream(), Arrays.stream(users)).distinct().toArray()),
          boost);
    }

    /** With the user as a driver if they are none, and otherwise without. */
    public Question toggling(int user) {
      int[] others = drivers.stream().filter(driver -> driver != user).toArray();
      return others.length == drivers.size() ? with(user) : new Question(Ints.of(others), boost);
    }
  }

  private final Campaign campaign;
  private final Simulator simulator;
  private final Optional<Backtest> test;
  private final Ints chosen;
  private final int worlds;
  private final double meanProbability;

  /** The answers to the run's own question, which every other is set beside. */
  private final AtomicReference<@Nullable Reach> ownGlance = new AtomicReference<>();

  private final AtomicReference<@Nullable Reach> ownAnswer = new AtomicReference<>();

  public WhatIf(DriverModel model, Dataset data, Progress progress) {
    campaign = model.campaign(data, progress);
    test = Backtest.of(campaign, model.options(), model.seed(), progress);
    simulator = new Simulator(campaign.goal(), model.seed());
    chosen = Ints.of(model.driversAmong(campaign.users()));
    worlds = model.options().get(DriverOptions.WORLDS).orElse(simulator.usualWorlds());
    meanProbability = campaign.channels().meanProbability();
  }

  public Users users() {
    return campaign.users();
  }

  /** The run's own drivers and probabilities. */
  public Question original() {
    return new Question(chosen, 1);
  }

  /** The mean probability of an edge in the run. */
  public double meanProbability() {
    return meanProbability;
  }

  /** A rough answer that comes at once, without each driver's gain. */
  public Reach glance(Question question) {
    return kept(
        question,
        ownGlance,
        () ->
            simulator
                .boosted(question.boost())
                .glance(question.drivers().toArray(), Progress.NONE));
  }

  /** The answer on all of the run's worlds, driver by driver. */
  public Reach answer(Question question, Progress progress) {
    return kept(
        question,
        ownAnswer,
        () ->
            simulator
                .boosted(question.boost())
                .inTurn(question.drivers().toArray(), worlds, progress));
  }

  private Reach kept(
      Question question, AtomicReference<@Nullable Reach> own, Supplier<Reach> simulate) {
    if (!question.equals(original())) {
      return simulate.get();
    }
    Reach reach = Objects.requireNonNullElseGet(own.get(), simulate);
    own.set(reach);
    return reach;
  }

  public SpreadTrace spread(Question question, int world) {
    return simulator.boosted(question.boost()).spread(question.drivers().toArray(), world);
  }

  /**
   * The expected numbers, which are those of a run's answer. The help of each has its interval, and
   * its change from the run's own drivers.
   *
   * @param own the answer to {@link #original}, as rough or as full as {@code reach}
   */
  public List<Report.Fact> facts(Question question, Reach reach, Reach own) {
    ReachForecast forecast = forecast(question, reach);
    ReachForecast before = forecast(original(), own);
    Headline.Unit unit = Headline.Unit.NUMBER;
    return ReachForecast.measures(campaign.goal()).stream()
        .map(
            measure -> {
              Interval expected = forecast.interval(measure);
              double was = before.interval(measure).value();
              double change = expected.value() - was;
              return new Report.Fact(
                  measure.label(),
                  unit.say(expected.value()),
                  Message.of(
                      "whatif.lines",
                      Message.of(
                          test.isPresent() ? "drivers.interval" : "drivers.interval.unchecked",
                          unit.say(expected.low()),
                          unit.say(expected.high())),
                      change == 0
                          ? Message.of("whatif.same")
                          : Message.of(
                              change > 0 ? "whatif.more" : "whatif.fewer",
                              unit.say(Math.abs(change)),
                              unit.say(was))));
            })
        .toList();
  }

  private ReachForecast forecast(Question question, Reach reach) {
    return new ReachForecast(campaign, test.orElse(null), question.drivers().toArray(), reach);
  }

  /** The drivers of a question with their gains, given its full answer. */
  public Table table(Question question, Reach answer) {
    return Scorecard.gainTable(users(), question.drivers().toArray(), answer)
        .build(
            "what-if",
            "drivers.table.what-if",
            campaign.goal().label(),
            answer.worlds(),
            question.boost());
  }

  /** Lays the network out, which takes seconds for a large one. */
  public SpreadMap map(Progress progress) {
    Graph followers = campaign.channels().followers();
    double[] priority =
        IntStream.range(0, followers.nodes()).mapToDouble(followers::degree).toArray();
    chosen.stream().forEach(driver -> priority[driver] = Double.MAX_VALUE);
    return new SpreadMap(campaign, priority, MOST_MAPPED, progress);
  }
}
