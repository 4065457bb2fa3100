package org.ripplescope.analysis.cascades.scoring;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeLabels;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.PostColumns;
import org.ripplescope.analysis.cascades.baselines.Popularity;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.evaluation.Split;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Splits whole cascades, each by its first event's time or by its post's cell in a column. */
public final class CascadeProtocol implements Protocol<CascadeModel> {
  public static final Option<Boolean> CHECK = Option.flag("cascades.option.check", true);

  private static final Split USUAL = new Split.Folds(10);
  private static final int FEWEST_TO_CHECK = 20;

  /** A check holds out one cascade in this many. */
  private static final int PARTS = 10;

  /** But it scores this many, as long as half of all are left to learn from. */
  private static final int ENOUGH = 100;

  /** The most scores, events times users, that a check computes. */
  private static final double CHECK_BUDGET = 1e9;

  /** However few the users, an event costs the default method as much as this many scores. */
  private static final double EVENT_COST = 250_000;

  /** A run shows no score that is given the time, so its check asks only about so many of those. */
  private static final double TIMED_EVENTS = 300;

  @Override
  public List<Metric> metrics() {
    return Measured.metrics(CascadeMetric.values());
  }

  @Override
  public double memory(Sizes sizes) {
    double cascades = 50 * sizes.events();
    double trainingNetwork = 35 * sizes.follows() + 60 * sizes.users();
    return cascades + trainingNetwork;
  }

  @Override
  public List<Fold<CascadeModel>> folds(
      Inputs inputs, Holdout holdout, Options options, long seed) {
    Split split = holdout.splitOr(USUAL);
    Cascades cascades = CascadeData.of(inputs, Options.DEFAULTS, seed).cascades();
    return Partition.of(
            split,
            starts(cascades),
            inputs.dataset().clock(),
            name -> PostColumns.find(inputs.dataset(), cascades, name),
            seed)
        .stream()
        .<Fold<CascadeModel>>map(
            part -> new CascadeFold(inputs, cascades, part, Ints.of(part.test()), 1, 1, List.of()))
        .toList();
  }

  /**
   * A true forecast of the latest cascades. Where the cascades all start together, as on a clock
   * that each one restarts, no time divides them and a random part is held out.
   */
  @Override
  public Optional<Fold<CascadeModel>> check(Inputs inputs, Options options, long seed) {
    Cascades cascades = CascadeData.usable(inputs.dataset());
    int count = cascades.count();
    if (!options.get(CHECK) || count < FEWEST_TO_CHECK) {
      return Optional.empty();
    }
    Doubles starts = starts(cascades);
    int held = Math.max(count / PARTS, Math.min(ENOUGH, count / 2));
    double cut = starts.stream().sorted().toArray()[count - held];
    Cascades early = cascades.before(cut);
    boolean divides =
        IntStream.range(0, count).filter(c -> early.size(c) > 1).count() >= (count - held + 1) / 2;
    Partition partition =
        divides
            ? Partition.byTime(starts, cut, cut)
            : Partition.random(count, count / held, seed).getFirst();
    double affordable = CHECK_BUDGET / (inputs.dataset().users().size() + EVENT_COST);
    int[] test = ArraySampler.shuffle(Streams.of(seed), partition.test());
    int taken = 0;
    double events = 0;
    for (; taken < test.length && (taken < ENOUGH || events < affordable); taken++) {
      events += Math.min(cascades.size(test[taken]), Scorer.LAST_TARGET);
    }
    int[] tested = Arrays.stream(test, 0, taken).sorted().toArray();
    double asked = taken > ENOUGH ? 1 : Math.min(1, affordable / events);
    double timed = Math.min(1, TIMED_EVENTS / (asked * events));
    Message note =
        divides
            ? Message.of(
                "cascades.check.latest", tested.length, inputs.dataset().clock().format(cut))
            : Message.of("cascades.check.random", tested.length);
    return Optional.of(
        new CascadeFold(inputs, cascades, partition, Ints.of(tested), asked, timed, List.of(note)));
  }

  @Override
  public String baseline() {
    return Popularity.ID;
  }

  @Override
  public List<Candidate> companions(List<Candidate> chosen, Inputs inputs) {
    Set<Candidate> companions = new LinkedHashSet<>(Protocol.super.companions(chosen, inputs));
    if (CascadeData.of(inputs, Options.DEFAULTS, 0).classCount() > 1) {
      for (Candidate candidate : chosen) {
        if (readsLabels(candidate)) {
          companions.add(control(candidate, CascadeLabels.Use.IGNORED));
          companions.add(control(candidate, CascadeLabels.Use.SHUFFLED));
        }
      }
    }
    return companions.stream().filter(companion -> !chosen.contains(companion)).toList();
  }

  private static boolean readsLabels(Candidate candidate) {
    Options options = new Options(candidate.settings());
    return options.get(CascadeLabels.SENTIMENT) == CascadeLabels.Use.OWN
        && switch (candidate.method()) {
          case "sent-lis" -> true;
          case "fast-lis" -> options.get(CascadeLabels.PER_SENTIMENT);
          case "ranker" -> !options.get(CascadeLabels.KNOWN).isEmpty();
          default -> false;
        };
  }

  private static Candidate control(Candidate candidate, CascadeLabels.Use use) {
    Options settings =
        new Options(candidate.settings()).with(CascadeLabels.SENTIMENT, Names.of(use));
    return new Candidate(candidate.method(), settings.values());
  }

  @Override
  public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
    return RocCurves.overlaid(trials).and(RateContrast.heatmaps(trials));
  }

  private static Doubles starts(Cascades cascades) {
    return Doubles.generate(cascades.count(), c -> cascades.time(cascades.start(c)));
  }
}
