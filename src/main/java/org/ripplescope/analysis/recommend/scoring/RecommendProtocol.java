package org.ripplescope.analysis.recommend.scoring;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.baselines.Counting;
import org.ripplescope.analysis.recommend.feed.Adoptions;
import org.ripplescope.analysis.recommend.feed.Friendships;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.evaluation.Split;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Splits adoptions, by time where there is time, and with them the follows. */
public final class RecommendProtocol implements Protocol<RecommendModel> {
  public static final Option<Boolean> CHECK = Option.flag("recommend.option.check", true);
  public static final Option<Boolean> REFIT =
      Option.flag("recommend.option.refit", true).asAdvanced();

  /** The share of adoptions that is tested unless the user says otherwise is one in this many. */
  private static final int PARTS = 5;

  private static final int FEWEST_TO_CHECK = 100;
  private static final int MOST_CHECKED_USERS = 2000;

  @Override
  public List<Metric> metrics() {
    return Stream.of(Task.values())
        .flatMap(task -> task.measures().stream().map(task::metric))
        .toList();
  }

  @Override
  public double memory(Sizes sizes) {
    return 25 * sizes.interactions() + 8 * sizes.follows();
  }

  @Override
  public List<Fold<RecommendModel>> folds(
      Inputs inputs, Holdout holdout, Options options, long seed) {
    return folds(inputs, holdout.split(), options.get(REFIT), Integer.MAX_VALUE, seed);
  }

  @Override
  public Optional<Fold<RecommendModel>> check(Inputs inputs, Options options, long seed) {
    return options.get(CHECK)
            && new Adoptions(inputs.dataset(), Progress.NONE).size() >= FEWEST_TO_CHECK
        ? Optional.of(folds(inputs, null, true, MOST_CHECKED_USERS, seed).getFirst())
        : Optional.empty();
  }

  private static List<Fold<RecommendModel>> folds(
      Inputs inputs, @Nullable Split split, boolean refit, int mostUsers, long seed) {
    Dataset data = inputs.dataset();
    Adoptions adoptions = new Adoptions(data, Progress.NONE);
    double[] times = adoptions.timeline();
    List<Supplier<Division>> divisions;
    List<Message> notes;
    if (split == null && times.length > 0) {
      double cut = times[times.length - Math.ceilDiv(times.length, PARTS)];
      Partition pairs =
          Partition.byTime(Doubles.generate(adoptions.size(), adoptions::time), cut, cut);
      BitSet follows = Friendships.madeFrom(data, cut);
      divisions = List.of(() -> Division.of(data, adoptions, pairs, follows, follows));
      notes = List.of(Message.of("recommend.split.latest", data.clock().format(cut)));
    } else {
      divisions =
          Division.of(data, adoptions, split == null ? new Split.Folds(PARTS) : split, seed);
      notes =
          split == null
              ? List.of(Message.of("recommend.split.random"))
              : times.length > 0 && split instanceof Split.Folds
                  ? List.of(Message.of("recommend.split.ignores-time"))
                  : List.of();
    }
    return divisions.stream()
        .<Fold<RecommendModel>>map(
            division ->
                new RecommendFold(
                    refit ? division : () -> division.get().withoutValidation(), mostUsers, notes))
        .toList();
  }

  @Override
  public String baseline() {
    return Counting.POPULARITY;
  }

  @Override
  public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
    List<Message> notes = trials.firstEntry().getValue().getFirst().report().notes();
    return Report.ofNotes(notes).and(Curves.overlaid(trials));
  }
}
