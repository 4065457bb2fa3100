package org.ripplescope.analysis.drivers.views;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    return simulator.boosted(question.boost()).glance(question.drivers().toArray(), Progress.NONE);
  }

  /** The answer on all of the run's worlds, driver by driver. */
  public Reach answer(Question question, Progress progress) {
    return simulator
        .boosted(question.boost())
        .inTurn(question.drivers().toArray(), worlds, progress);
  }

  public SpreadTrace spread(Question question, int world) {
    return simulator.boosted(question.boost()).spread(question.drivers().toArray(), world);
  }

  /** The expected numbers, each with its interval as the help. They are those of a run's answer. */
  public List<Report.Fact> facts(Question question, Reach reach) {
    ReachForecast forecast =
        new ReachForecast(campaign, test.orElse(null), question.drivers().toArray(), reach);
    Headline.Unit unit = Headline.Unit.NUMBER;
    return ReachForecast.measures(campaign.goal()).stream()
        .map(
            measure -> {
              Interval expected = forecast.interval(measure);
              return new Report.Fact(
                  measure.label(),
                  unit.say(expected.value()),
                  Message.of(
                      test.isPresent() ? "drivers.interval" : "drivers.interval.unchecked",
                      unit.say(expected.low()),
                      unit.say(expected.high())));
            })
        .toList();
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
