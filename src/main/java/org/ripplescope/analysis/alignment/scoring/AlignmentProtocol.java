package org.ripplescope.analysis.alignment.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.SharedNeighbours;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.evaluation.Split;
import org.ripplescope.math.Bits;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Scores against a table of test pairs, or else splits the known anchors. */
public final class AlignmentProtocol implements Protocol<AlignmentModel> {
  public static final Option<Optional<Double>> OVERLAP =
      Option.of(
              "alignment.option.overlap",
              new Domain.WordOr<>("given", new Domain.Real(0.01, 1)),
              "given")
          .asAdvanced();
  public static final Option<Optional<Double>> TRAINING_RATE =
      Option.of(
              "alignment.option.training-rate",
              new Domain.WordOr<>("all", new Domain.Real(0.0001, 1)),
              "all")
          .asAdvanced();
  public static final Option<Boolean> COMPLETE =
      Option.flag("alignment.option.complete", false).asAdvanced();

  private static final Split USUAL = new Split.Folds(5);

  @Override
  public List<Metric> metrics() {
    return Measured.metrics(AlignmentMetric.values());
  }

  @Override
  public double memory(Sizes sizes) {
    double testPairsAndRanksPerUser = 150;
    return testPairsAndRanksPerUser * sizes.users();
  }

  @Override
  public List<Reference.Type> truthTypes() {
    return List.of(Reference.Type.ANCHORS);
  }

  @Override
  public List<Fold<AlignmentModel>> folds(
      Inputs inputs, Holdout holdout, Options options, long seed) {
    if (!holdout.truth().isEmpty()) {
      if (holdout.split() != null) {
        throw InputException.of("alignment.split.both");
      }
      return List.of(
          AlignmentFold.of(
              inputs, (_, anchors) -> against(holdout.truth(), inputs, anchors), options, seed));
    }
    Split split = holdout.splitOr(USUAL);
    if (split instanceof Split.ByTime) {
      throw InputException.of("alignment.split.time");
    }
    AnchorTable table = AnchorTable.of(inputs, options);
    Anchors given = Anchors.of(table, inputs);
    List<Fold<AlignmentModel>> folds = new ArrayList<>();
    for (Partition partition : divide(split, inputs, table, given.known(), seed)) {
      int fold = folds.size();
      AlignmentFold.Division division =
          (own, anchors) ->
              parts(divide(split, inputs, own, anchors.known(), seed).get(fold), anchors.known());
      folds.add(
          new AlignmentFold(
              inputs, division, options, seed, table, given, parts(partition, given.known())));
    }
    return folds;
  }

  /** A test pair with an anchored account would be given away, so it is not scored. */
  private static AlignmentFold.Parts against(
      List<Reference> truth, Inputs inputs, Anchors anchors) {
    List<Anchors> tables =
        truth.stream().map(table -> Anchors.of(new AnchorTable(table), inputs)).toList();
    Pairs listed = tables.stream().map(Anchors::known).reduce(Pairs::plus).orElseThrow();
    Pairs test = listed.without(anchors.all());
    if (test.size() == 0) {
      throw InputException.of("alignment.split.no-test");
    }
    List<Message> notes = new ArrayList<>();
    tables.forEach(
        table ->
            table.notes().forEach(note -> notes.add(Message.of("alignment.split.in-test", note))));
    if (test.size() < listed.size()) {
      notes.add(Message.of("alignment.split.anchored", listed.size() - test.size()));
    }
    return new AlignmentFold.Parts(anchors.known(), test, notes);
  }

  private static List<Partition> divide(
      Split split, Inputs inputs, AnchorTable table, Pairs known, long seed) {
    int[] accounts = known.accountsOfA();
    AnchorTable certain = table.select(row -> table.decision(row).isEmpty());
    int[] rows = new IdIndex(certain.a()).findAll(inputs.dataset().users().id().select(accounts));

    return Partition.of(
        split,
        Doubles.missing(accounts.length),
        inputs.dataset().clock(),
        name -> certain.reference().table().find(name).map(cells -> cells.select(rows)),
        seed);
  }

  private static AlignmentFold.Parts parts(Partition partition, Pairs known) {
    Ints accounts = Ints.of(known.accountsOfA());
    Function<int[], Pairs> pairs =
        rows -> known.filter(Bits.of(accounts.select(rows).stream())::get);
    return new AlignmentFold.Parts(
        pairs.apply(partition.visible()), pairs.apply(partition.test()), List.of());
  }

  /** None is needed: every fit hides some anchors from itself and reports on them. */
  @Override
  public Optional<Fold<AlignmentModel>> check(Inputs inputs, Options options, long seed) {
    if (options.get(OVERLAP).isPresent() || options.get(TRAINING_RATE).isPresent()) {
      throw InputException.of("alignment.split.needed");
    }
    return Optional.empty();
  }

  @Override
  public String baseline() {
    return SharedNeighbours.ID;
  }

  @Override
  public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
    return Report.of(
        AlignmentAccuracy.curves(
            Assessment.gather(
                trials, "alignment", a -> a.report().table(AlignmentAccuracy.TABLE))));
  }
}
