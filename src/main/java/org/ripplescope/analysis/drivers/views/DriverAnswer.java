package org.ripplescope.analysis.drivers.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.drivers.Backtest;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.Interest;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.Reposts;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;
import org.ripplescope.option.Options;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Headline.Verdict;
import org.ripplescope.report.Interval;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.Simulator;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Whom to ask and what to expect, beside the trivial choice, and how far that can be trusted. */
public record DriverAnswer(Campaign campaign, int[] drivers, Reach reach, Optional<Backtest> test) {
  private static final int NAMED = 3;

  /** Predictions that are surely off by more than this factor get a doubt. */
  private static final double MOST_BIAS = 1.25;

  /** The share of reposts without a source from which the network is too partial to trust. */
  private static final double MOST_UNSOURCED = 0.5;

  private static final int FEWEST_MATCHES = 10;

  /** An audience cares for the topic from this many times the mean interest. */
  private static final double KEEN_AUDIENCE = 1.5;

  /**
   * Runs the backtest, and simulates the trivial choice.
   *
   * @param quota the limits that the trivial choice obeys too
   * @param reach of the drivers, in the worlds of {@code seed}
   */
  public static Answer of(
      Campaign campaign,
      int[] drivers,
      Reach reach,
      Quota quota,
      Options options,
      long seed,
      Progress progress) {
    Optional<Backtest> test = Backtest.of(campaign, options, seed, progress.slice(0, 0.5));
    DriverAnswer answer = new DriverAnswer(campaign, drivers, reach, test);
    return answer
        .dataDoubts()
        .and(answer.choice(quota, seed, progress.slice(0.5, 1)))
        .and(test.map(DriverAnswer::check).orElseGet(answer::unchecked));
  }

  private Answer choice(Quota quota, long seed, Progress progress) {
    Goal goal = campaign.goal();
    int[] trivial = quota.resized(drivers.length).filled(campaign.audiences(goal::worthOf));
    boolean same = Bits.of(trivial).equals(Bits.of(drivers));
    Reach theirs =
        same ? reach : new Simulator(goal, seed).together(trivial, reach.worlds(), progress);
    String counted =
        campaign.followsKnown() ? "drivers.trivial.followed" : "drivers.trivial.reposted";
    Message name = Message.of(goal.worth() == null ? counted : counted + ".topic");
    ReachForecast forecast = new ReachForecast(campaign, test.orElse(null), drivers, reach);
    List<Headline> headlines = new ArrayList<>();
    for (Goal measure : ReachForecast.measures(goal).subList(0, 2)) {
      headlines.add(
          new Headline(
              measure.label(),
              Message.of(
                  test.isPresent() ? "drivers.expected.help" : "drivers.expected.help.unchecked",
                  reach.worlds(),
                  campaign.users().size()),
              Headline.Unit.NUMBER,
              forecast.interval(measure),
              name,
              ReachForecast.mean(measure, theirs).value(),
              // The drivers were chosen for the first measure only.
              headlines.isEmpty()
                  ? Verdict.of(forecast.gainOver(trivial, theirs, measure))
                  : Verdict.UNRANKED,
              test.map(t -> Message.of("drivers.cases.checked", reach.worlds(), t.posts()))
                  .orElse(Message.of("drivers.cases.unchecked", reach.worlds()))));
    }
    List<Message> doubts =
        switch (headlines.getFirst().verdict()) {
          case LEVEL ->
              List.of(Message.of(same ? "drivers.doubt.same" : "drivers.doubt.level", name));
          case WORSE -> List.of(Message.of("drivers.doubt.worse", name));
          case BETTER, UNRANKED -> List.of();
        };
    return new Answer(doubts, finding(headlines.getFirst().estimate()), headlines);
  }

  private Message finding(Interval expected) {
    Object[] names =
        Arrays.stream(drivers).limit(NAMED).mapToObj(campaign.users()::label).toArray();
    Message named =
        drivers.length > NAMED
            ? Message.of("drivers.named.more", names[0], names[1], names[2], drivers.length - NAMED)
            : Message.of("drivers.named." + names.length, names);
    Goal goal = campaign.goal();
    Message users =
        Message.of(
            goal.worth() == null ? "drivers.finding.users" : "drivers.finding.interested",
            Math.round(expected.value()));
    String key =
        switch (goal.objective()) {
          case EXPOSURE ->
              campaign.followsKnown() ? "drivers.finding.exposure" : "drivers.finding.audience";
          case SPREAD -> "drivers.finding.spread";
        };
    // The simulation's margin alone would pass for the whole error.
    return Message.of(
        key,
        named,
        test.isEmpty()
            ? users
            : Message.of(
                "drivers.finding.between",
                users,
                Math.round(expected.low()),
                Math.round(expected.high())));
  }

  private static Answer check(Backtest test) {
    Interval ratio = test.ratio();
    Message trivial = Message.of("drivers.trivial.average");
    Verdict verdict = Verdict.of(test.gain());
    List<Message> doubts = new ArrayList<>();
    if (ratio.low() > MOST_BIAS || ratio.high() < 1 / MOST_BIAS) {
      doubts.add(Message.of("drivers.doubt.biased", ratio.value()));
    }
    if (verdict != Verdict.BETTER) {
      doubts.add(Message.of("drivers.doubt.uninformed"));
    }
    return new Answer(
        doubts,
        Message.NONE,
        List.of(
            new Headline(
                Message.of("drivers.check.ratio"),
                Message.of("drivers.check.ratio.help"),
                Headline.Unit.SHARE,
                ratio,
                trivial,
                test.realTotal() / (test.posts() * test.average()),
                Verdict.UNRANKED,
                Message.of(
                    "drivers.cases.reposts",
                    Math.round(test.realTotal()),
                    Math.round(test.predictedTotal()))),
            new Headline(
                Message.of("drivers.check.error"),
                Message.of("drivers.check.error.help"),
                Headline.Unit.NUMBER,
                test.error(),
                trivial,
                test.trivialError(),
                verdict,
                Message.of("drivers.cases.posts", test.posts(), test.authors()))));
  }

  private Answer unchecked() {
    return Answer.doubt(Message.of("drivers.doubt.unchecked", Backtest.FEWEST_POSTS));
  }

  private Answer dataDoubts() {
    List<Message> doubts = new ArrayList<>();
    Reposts reposts = campaign.reposts();
    double all = reposts.unsourced() + Arrays.stream(reposts.received()).sum();
    if (!campaign.followsKnown() && reposts.unsourced() >= MOST_UNSOURCED * all) {
      doubts.add(Message.of("drivers.doubt.unsourced", reposts.unsourced(), Math.round(all)));
    }
    Interest topic = campaign.topic();
    Interest.Matches matches = topic == null ? null : topic.matches();
    if (matches != null) {
      if (matches.texts() < FEWEST_MATCHES) {
        doubts.add(Message.of("drivers.doubt.few-matches", matches.texts()));
      }
      offTopic(matches).ifPresent(doubts::add);
    }
    return new Answer(doubts, Message.NONE, List.of());
  }

  /** About the first named driver whom neither their posts nor their audience tie to the topic. */
  private Optional<Message> offTopic(Interest.Matches matches) {
    double[] interested = campaign.audiences(campaign::interestOf);
    Graph followers = campaign.channels().followers();
    double usual =
        IntStream.range(0, interested.length).mapToDouble(campaign::interestOf).average().orElse(0);
    return Arrays.stream(drivers)
        .limit(NAMED)
        .filter(user -> matches.byUser()[user] == 0 && campaign.interestOf(user) <= usual)
        .filter(user -> interested[user] <= KEEN_AUDIENCE * usual * followers.degree(user))
        .mapToObj(
            user ->
                Message.of(
                    "drivers.doubt.off-topic",
                    campaign.users().label(user),
                    Math.round(interested[user]),
                    followers.degree(user)))
        .findFirst();
  }
}
