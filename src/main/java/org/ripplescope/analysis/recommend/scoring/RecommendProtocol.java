package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.baselines.Counting;
import org.ripplescope.analysis.recommend.feed.Adoptions;
import org.ripplescope.analysis.recommend.feed.Friendships;
import org.ripplescope.analysis.recommend.feed.Timeline;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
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

  /** A check takes at least this many adoptions. */
  public static final int FEWEST_TO_CHECK = 100;

  /** Scores on fewer users are rough. */
  static final int ENOUGH_USERS = 100;

  @Override
  public List<Metric> metrics() {
    return Stream.of(Task.values())
        .flatMap(task -> task.measures().stream().map(task::metric))
        .toList();
  }

  @Override
  public double memory(Sizes sizes) {
    double trainingRows = 25 * sizes.interactions();
    double trainingFollows = 8 * sizes.follows();
    return trainingRows + trainingFollows;
  }

  @Override
  public List<Fold<RecommendModel>> folds(
      Inputs inputs, Holdout holdout, Options options, long seed) {
    return folds(
        inputs,
        new Adoptions(inputs.dataset(), Progress.NONE),
        holdout.split(),
        options.get(REFIT),
        false,
        seed);
  }

  @Override
  public Optional<Fold<RecommendModel>> check(Inputs inputs, Options options, long seed) {
    if (!options.get(CHECK)) {
      return Optional.empty();
    }
    Adoptions adoptions = new Adoptions(inputs.dataset(), Progress.NONE);
    return adoptions.size() >= FEWEST_TO_CHECK
        ? Optional.of(folds(inputs, adoptions, null, true, true, seed).getFirst())
        : Optional.empty();
  }

  private static List<Fold<RecommendModel>> folds(
      Inputs inputs,
      Adoptions adoptions,
      @Nullable Split split,
      boolean refit,
      boolean check,
      long seed) {
    Dataset data = inputs.dataset();
    Timeline times = adoptions.timeline();
    List<Supplier<AdoptionSplit>> divisions;
    List<Message> notes;
    if (split == null) {
      int parts = PARTS;
      while (check
          && parts > 2
          && users(adoptions, usual(adoptions, times, parts, seed)) < ENOUGH_USERS) {
        parts--;
      }
      if (!times.isEmpty()) {
        Partition pairs = usual(adoptions, times, parts, seed);
        BitSet follows = Friendships.madeFrom(data, pairs.cut());
        divisions = List.of(() -> AdoptionSplit.of(data, adoptions, pairs, follows, follows));
        notes =
            List.of(
                Message.of(
                    "recommend.split.latest-share", 1.0 / parts, data.clock().format(pairs.cut())));
      } else {
        divisions = AdoptionSplit.of(data, adoptions, new Split.Folds(parts), seed);
        notes = List.of(Message.of("recommend.split.random-share", 1.0 / parts));
      }
    } else {
      divisions = AdoptionSplit.of(data, adoptions, split, seed);
      notes =
          !times.isEmpty() && split instanceof Split.Folds
              ? List.of(Message.of("recommend.split.ignores-time"))
              : List.of();
    }
    return divisions.stream()
        .<Fold<RecommendModel>>map(
            division ->
                new RecommendFold(
                    refit ? division : () -> division.get().withoutValidation(), check, notes))
        .toList();
  }

  /** Tests the latest of so many parts, or without times a random one. */
  private static Partition usual(Adoptions adoptions, Timeline times, int parts, long seed) {
    if (times.isEmpty()) {
      return Partition.random(adoptions.size(), parts, seed).getFirst();
    }
    double cut = times.at(times.size() - Math.ceilDiv(times.size(), parts));
    return Partition.byTime(Doubles.generate(adoptions.size(), adoptions::time), cut, cut);
  }

  /** Counts no further than needed. */
  private static long users(Adoptions adoptions, Partition pairs) {
    return IntStream.of(pairs.test()).map(adoptions::user).distinct().limit(ENOUGH_USERS).count();
  }

  @Override
  public String baseline() {
    return Counting.POPULARITY;
  }

  /** With times, the order of old and new posts can matter more than any method. */
  @Override
  public List<Candidate> companions(List<Candidate> chosen, Inputs inputs) {
    List<Candidate> rows = new ArrayList<>(Protocol.super.companions(chosen, inputs));
    Candidate newFirst = new Candidate(baseline(), Map.of(Counting.NEW_FIRST.name(), "true"));
    if (!chosen.contains(newFirst)
        && !new Adoptions(inputs.dataset(), Progress.NONE).timeline().isEmpty()) {
      rows.add(newFirst);
    }
    return rows;
  }

  @Override
  public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
    List<Message> notes = trials.firstEntry().getValue().getFirst().report().notes();
    return Report.ofNotes(notes).and(Curves.overlaid(trials));
  }
}
