package org.ripplescope.analysis.alignment.scoring;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.HiddenAnchors;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.SharedNeighbours;
import org.ripplescope.analysis.alignment.views.BestMatches;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** One division of the known pairs, under the data settings of one trial. */
record AlignmentFold(
    Inputs inputs,
    Division division,
    Options options,
    long seed,
    AnchorTable table,
    Anchors anchors,
    Parts parts)
    implements Fold<AlignmentModel> {
  /** Picks the test pairs of a fold. */
  interface Division {
    /** The pairs that may train, and those that test. */
    Parts of(AnchorTable table, Anchors anchors);
  }

  record Parts(Pairs train, Pairs test, List<Message> notes) {}

  /** With the anchors that the options name. */
  static AlignmentFold of(Inputs inputs, Division division, Options options, long seed) {
    AnchorTable table = AnchorTable.of(inputs, options);
    Anchors anchors = Anchors.of(table, inputs);
    return new AlignmentFold(
        inputs, division, options, seed, table, anchors, division.of(table, anchors));
  }

  @Override
  public Fold<AlignmentModel> under(Options other) {
    return of(inputs, division, other, seed);
  }

  @Override
  public Inputs training() {
    Pairs train = trainingPairs();
    List<Dataset> datasets =
        options
            .get(AlignmentProtocol.OVERLAP)
            .map(overlap -> Overlap.set(inputs.datasets(), allPairs(), overlap, seed))
            .orElse(inputs.datasets());
    int[] a = new IdIndex(inputs.dataset().users().id()).findAll(table.a());
    int[] keptA = new IdIndex(datasets.getFirst().users().id()).findAll(table.a());
    int[] keptB = new IdIndex(datasets.getLast().users().id()).findAll(table.b());
    AnchorTable shown =
        table.select(
            row ->
                keptA[row] != Ints.MISSING
                    && keptB[row] != Ints.MISSING
                    && (train.hasA(a[row])
                        || (table.decision(row).isPresent() && !anchors.known().hasA(a[row]))));
    Pairs known =
        Anchors.of(shown, datasets.getFirst().users().id(), datasets.getLast().users().id())
            .known();
    // The test pairs are the check, so one fold of validation is enough.
    Ints validation = Ints.of(HiddenAnchors.quarters(known, 1, seed).accountsOfA());
    return new Inputs(
        datasets, Map.of(options.get(AnchorTable.NAME), shown.reference()), validation);
  }

  @Override
  public Report completed(Report report, Message method) {
    int[] tested = parts.test.accountsOfA();
    return BestMatches.withTruth(
        report,
        inputs.dataset().users().id().select(tested),
        inputs
            .datasets()
            .getLast()
            .users()
            .id()
            .select(Arrays.stream(tested).map(parts.test::ofA).toArray()));
  }

  private Pairs allPairs() {
    return anchors.all().plus(parts.test);
  }

  /** With one seed, a lower rate trains on a subset of a higher one. */
  private Pairs trainingPairs() {
    Optional<Double> rate = options.get(AlignmentProtocol.TRAINING_RATE);
    if (rate.isEmpty()) {
      return parts.train;
    }
    int known = anchors.known().plus(parts.test).size();
    if (Math.floor(rate.get() * known) > parts.train.size() + 1) {
      throw InputException.of(
          "alignment.split.rate", rate.get(), (double) parts.train.size() / known);
    }
    return parts.train.sample((int) Math.round(rate.get() * known), Streams.of(seed, -3));
  }

  @Override
  public double testToTrainingRatio() {
    return (double) parts.test.size() / trainingPairs().size();
  }

  @Override
  public Assessment assess(
      AlignmentModel model, Options unused, long trialSeed, Progress progress) {
    int[] a = new IdIndex(inputs.dataset().users().id()).findAll(model.idsA());
    int[] b = new IdIndex(model.idsB()).findAll(inputs.datasets().getLast().users().id());
    UnaryOperator<Pairs> renumbered =
        pairs ->
            new Pairs(
                Arrays.stream(a)
                    .map(row -> pairs.hasA(row) ? b[pairs.ofA(row)] : Ints.MISSING)
                    .toArray(),
                model.idsB().size());
    Pairs test = renumbered.apply(parts.test);
    if (test.size() == 0) {
      throw InputException.of("alignment.split.no-test");
    }
    Optional<Pairs> complete =
        options.get(AlignmentProtocol.COMPLETE)
            ? Optional.of(renumbered.apply(allPairs()))
            : Optional.empty();
    Inputs training = model.own(training());
    CandidateRanking baseline =
        new SharedNeighbours.Counter(NetworkPair.of(training), progress.quiet())
            .rank(Anchors.of(AnchorTable.of(training, options), training), test, progress.quiet());
    return AlignmentAccuracy.of(
        model,
        baseline,
        test,
        complete,
        Stream.concat(anchors.notes().stream(), parts.notes.stream()).toList());
  }
}
