package org.ripplescope.study.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Report;
import org.ripplescope.study.timeline.Outbreaks.Outbreak;
import org.ripplescope.task.Message;

/** When most happened, whether that was an outbreak, and what the reader should know. */
final class TimelineAnswer {
  /** With fewer rows or steps, finding no outbreak says nothing. */
  private static final int FEW_ROWS = 30;

  private static final int FEW_STEPS = 6;

  /** From this many posts on, they are the sample, and not their reposts. */
  private static final int ENOUGH_POSTS = 10;

  private TimelineAnswer() {}

  static Report of(Timeline timeline) {
    Activity activity = timeline.activity;
    Steps steps = timeline.steps;
    Steps fitting = timeline.fitting;
    double[] total = Activity.total(timeline.volume);
    int busiest = Sorted.best(total);
    List<Message> doubts = new ArrayList<>();
    if (activity.knownTimes.length < FEW_ROWS || fitting.to - fitting.from < FEW_STEPS) {
      doubts.add(Message.of("timeline.doubt.few"));
    }
    long untimed = activity.untimed();
    List<Message> notes = new ArrayList<>();
    if (untimed > 0) {
      (untimed > activity.knownTimes.length / 4 ? doubts : notes)
          .add(Message.of("timeline.note.untimed", untimed));
    }
    if (!activity.clock().dated()) {
      doubts.add(Message.of("timeline.doubt.plain"));
    }
    Message peak =
        Message.of(
            "timeline.answer.busiest",
            steps.grid.label(),
            steps.say(steps.starts[busiest]),
            total[busiest],
            Arrays.stream(total).sum());
    Message finding =
        switch (timeline.peaks.size()) {
          case 0 -> Message.of("timeline.answer.flat", peak);
          case 1 ->
              Message.of(
                  "timeline.answer.one",
                  peak,
                  fitting.say(start(timeline.peaks.getFirst(), fitting)),
                  fitting.say(end(timeline.peaks.getFirst(), fitting)));
          default -> Message.of("timeline.answer.several", peak, timeline.peaks.size());
        };
    List<Report.Fact> facts =
        List.of(
            Report.Fact.of("timeline.fact.first", steps.say(activity.first)),
            Report.Fact.of("timeline.fact.last", steps.say(activity.last)));
    List<Headline> headlines = timeline.peaks.isEmpty() ? List.of() : List.of(share(timeline));
    return new Report(new Answer(doubts, finding, headlines), facts, notes, List.of());
  }

  private static double start(Outbreak outbreak, Steps steps) {
    return steps.starts[steps.from + outbreak.from()];
  }

  private static double end(Outbreak outbreak, Steps steps) {
    return steps.end(steps.from + outbreak.to() - 1);
  }

  /** The share of all activity that falls in outbreaks, beside their share of the time. */
  private static Headline share(Timeline timeline) {
    Activity activity = timeline.activity;
    Steps steps = timeline.fitting;
    double[] edges =
        DoubleStream.concat(
                DoubleStream.of(Double.NEGATIVE_INFINITY),
                timeline.peaks.stream()
                    .flatMapToDouble(
                        peak ->
                            DoubleStream.of(start(peak, steps), Math.nextDown(end(peak, steps)))))
            .toArray();
    int[] period = activity.periods(edges);
    // The rows without a post are one more cascade.
    double[] inside = new double[activity.posts + 1];
    double[] all = new double[inside.length];
    for (int row = 0; row < period.length; row++) {
      if (period[row] >= 0) {
        all[activity.post(row) + 1] += activity.weight(row);
        inside[activity.post(row) + 1] += period[row] % 2 * activity.weight(row);
      }
    }
    int[] cascades = IntStream.range(0, all.length).filter(post -> all[post] > 0).toArray();
    double acts = Arrays.stream(all).sum();
    boolean clustered = cascades.length >= ENOUGH_POSTS && all[0] < acts / 2;
    int lasting = timeline.peaks.stream().mapToInt(peak -> peak.to() - peak.from()).sum();
    return new Headline(
        Message.of("timeline.headline"),
        Message.of("timeline.headline.help"),
        Headline.Unit.SHARE,
        clustered
            ? Means.share(
                Arrays.stream(cascades).mapToDouble(post -> inside[post]).toArray(),
                Arrays.stream(cascades).mapToDouble(post -> all[post]).toArray())
            : GroupShares.share(Arrays.stream(inside).sum(), acts),
        Message.of("timeline.headline.baseline"),
        (double) lasting / (steps.to - steps.from),
        Headline.Verdict.UNRANKED,
        clustered
            ? Message.of("timeline.headline.cascades", acts, cascades.length)
            : Message.of("timeline.headline.cases", acts));
  }
}
