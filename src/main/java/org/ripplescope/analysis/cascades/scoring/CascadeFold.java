package org.ripplescope.analysis.cascades.scoring;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.ParentShares;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.analysis.cascades.TypicalSize;
import org.ripplescope.analysis.cascades.baselines.Popularity;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Accuracy;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.math.Bits;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * One division of the cascades.
 *
 * @param cascades the rows of the partition
 * @param tested those of its test rows that are scored
 * @param asked the share of their events at which the next user is asked for
 * @param timed the share of those at which it is asked with the time too
 * @param notes how the division came about, for the reader of the scores
 */
record CascadeFold(
    Inputs inputs,
    Cascades cascades,
    Partition partition,
    Ints tested,
    double asked,
    double timed,
    List<Message> notes)
    implements Fold<CascadeModel> {
  /** The share of the work that scoring the model takes; the rest goes to the baseline. */
  private static final double MODEL_SHARE = 0.85;

  @Override
  public Inputs training() {
    return TrainingInputs.of(inputs, cascades, partition);
  }

  @Override
  public double testToTrainingRatio() {
    return partition.testToTrainingRatio();
  }

  @Override
  public Assessment assess(CascadeModel model, Options options, long seed, Progress progress) {
    return assess(model, training(), options, seed, progress);
  }

  @Override
  public Assessment assess(
      CascadeModel model, Inputs training, Options options, long seed, Progress progress) {
    progress.stage(Message.of("cascades.scoring"));
    CascadeData data = CascadeData.of(training, options, seed);
    Cascades learned = data.cascades();
    Cascades listed = cascades.select(partition.listed());
    BitSet candidates = Bits.of(IntStream.range(0, listed.events()).map(listed::user));
    CascadeTestSet test =
        new CascadeTestSet(
            inputs.dataset(),
            cascades.select(tested.toArray()),
            Ints.of(candidates.stream().toArray()),
            TypicalSize.of(learned),
            asked,
            timed,
            cascades.lastTime());
    CascadeModel trivial = new Popularity().fit(training, Options.DEFAULTS, seed, progress.quiet());
    int[] trainingUser = Replay.match(trivial, inputs.dataset());
    int[] modelUser =
        model.users().equals(trivial.users())
            ? trainingUser
            : Replay.match(model, inputs.dataset());
    List<CascadeScores> tallies =
        new Scorer(model, modelUser, test, options, seed).tallies(progress.slice(0, MODEL_SHARE));
    List<CascadeScores> baseline =
        new Scorer(trivial, trainingUser, test, options, seed)
            .tallies(progress.slice(MODEL_SHARE, 1));

    Map<CascadeMetric, Double> scores = new EnumMap<>(CascadeMetric.class);
    for (CascadeMetric measure : CascadeMetric.values()) {
      scores.put(measure, CascadeScores.mean(tallies, measure));
    }
    Optional<Accuracy> reposted =
        LaterReposts.of(
                training.dataset(), learned, trainingUser, cascades.select(partition.test()))
            .map(
                task -> {
                  Influence influence = influence(model, data, progress.quiet());
                  int[] chosen = task.choice(influence);
                  scores.put(CascadeMetric.LATER_REPOSTS, task.mean(chosen).value());
                  scores.put(
                      CascadeMetric.LATER_ERROR, Math.abs(task.calibration(influence, chosen) - 1));
                  int[] counted = task.choice(influence(trivial, data, progress.quiet()));
                  return task.accuracy(chosen, counted);
                });
    Report report =
        Report.ofNotes(notes)
            .and(CascadeAccuracy.report(tallies, baseline, reposted))
            .and(RocCurves.heldOut(test, tallies, baseline))
            .and(RateContrast.sample(model, training.dataset(), learned));
    return Assessment.of(scores, report);
  }

  @Override
  public Report completed(Report report, Message method) {
    return RocCurves.naming(report, method);
  }

  private static Influence influence(CascadeModel model, CascadeData data, Progress progress) {
    ParentShares parents = new ParentShares(model, data);
    return model.influence(parents.directReposts(data.userCount(), progress).counts(), progress);
  }
}
