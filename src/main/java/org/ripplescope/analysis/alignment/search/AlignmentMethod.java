package org.ripplescope.analysis.alignment.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.Calibration;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.HiddenAnchors;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Reliability;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.SparseVector;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Interval;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * What all methods share. A fit is first validated on {@link HiddenAnchors}, which gives the
 * calibration and the stated accuracy, and then ranks with every anchor.
 */
public abstract class AlignmentMethod extends AbstractMethod<AlignmentModel> {
  public static final Option<Double> THRESHOLD =
      Option.real("alignment.option.threshold", 0.5, 0, 1);

  private static final int FEWEST_ANCHORS = 10;

  /** A method at work on two networks. Its second ranking may go on from its first. */
  public interface Search {
    /**
     * Ranks the accounts that the anchors leave open.
     *
     * @param hidden in validation, the pairs that were kept back; only their accounts in A need
     *     candidates, and they may serve to choose between variants but not to learn. Empty in the
     *     final ranking.
     */
    CandidateRanking rank(Anchors anchors, Pairs hidden, Progress progress);

    /** A search that shares this one's preparation and has seen no anchors, if it can make one. */
    default Optional<Search> anew() {
      return Optional.empty();
    }
  }

  protected AlignmentMethod(String id, List<Option<?>> options) {
    super(id, options);
  }

  /** Does the work that does not depend on the anchors. */
  protected abstract Search prepare(
      NetworkPair networks, Options options, long seed, Progress progress);

  /** The bytes that the method takes beside the networks and the rankings. */
  protected abstract double ownMemory(Sizes sizes, Options options);

  /** Whether the scores are chances of being right, rather than similarities. */
  protected boolean givesChances() {
    return false;
  }

  /** Whether shared neighbours take over where they find more of the hidden anchors. */
  protected boolean fallsBack() {
    return false;
  }

  @Override
  public final double memory(Sizes sizes, Options options) {
    double networks = 50 * (sizes.events() + sizes.follows());
    double rankings = 700 * sizes.users();
    return networks + rankings + ownMemory(sizes, options);
  }

  @Override
  public final AlignmentModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    Anchors anchors = Anchors.of(AnchorTable.of(inputs, options), inputs);
    int known = anchors.known().size();
    if (known < FEWEST_ANCHORS) {
      throw InputException.of("alignment.anchors.too-few", known, FEWEST_ANCHORS);
    }
    progress.stage(Message.of("alignment.stage.reading"));
    NetworkPair networks = NetworkPair.of(inputs, progress);
    HiddenAnchors parts = HiddenAnchors.of(anchors.known(), inputs.validation(), seed);
    List<Pairs> folds = parts.folds();
    double share = 1.0 / (folds.size() + 1);
    Search search = prepare(networks, options, seed, progress.slice(0, share / 5));

    progress.stage(Message.of("alignment.stage.validating"));
    SharedNeighbours.Counter counter = new SharedNeighbours.Counter(networks, progress.quiet());
    List<CandidateRanking> own = new ArrayList<>();
    List<CandidateRanking> trivial = new ArrayList<>();
    for (int f = 0; f < folds.size(); f++) {
      Progress steps = progress.slice(Math.max(f, 0.2) * share, (f + 1) * share);
      Anchors shown = anchors.hiding(folds.get(f));
      // A search remembers the anchors that it has seen.
      Search fresh =
          f == 0
              ? search
              : search.anew().orElseGet(() -> prepare(networks, options, seed, steps.quiet()));
      own.add(fresh.rank(shown, folds.get(f), steps));
      trivial.add(counter.rank(shown, folds.get(f), steps.quiet()));
    }
    Pairs hidden = parts.all();
    Function<List<CandidateRanking>, Doubles> correct =
        rankings ->
            Reliability.of(hidden.accountsOfA(), parts.candidates(rankings)::get, hidden).correct();
    Doubles baseline = correct.apply(trivial);
    Interval gain = Means.difference(correct.apply(own).toArray(), baseline.toArray());
    // By a standard error, so that one or two lucky hits decide nothing.
    boolean fellBack = fallsBack() && gain.value() + gain.margin() / 2 < 0;
    List<SparseVector> validated = parts.candidates(fellBack ? trivial : own);
    int open =
        inputs.datasets().getLast().users().size() - anchors.all().size() + folds.getFirst().size();
    Calibration calibration =
        new Calibration(validated, hidden, open, givesChances() && !fellBack, progress);

    progress.stage(Message.of("alignment.stage.matching"));
    CandidateRanking ranking =
        (fellBack ? counter : search)
            .rank(anchors, hidden.filter(_ -> false), progress.slice(1 - share, 1));
    return new AlignmentModel(
        inputs.dataset().users().id(),
        inputs.datasets().getLast().users().id(),
        anchors.known(),
        anchors.accepted(),
        ranking,
        Parallel.map(
            ranking.forward().size(), a -> calibration.confidences(ranking.forward().get(a))),
        options.get(THRESHOLD),
        Reliability.of(
            hidden.accountsOfA(), a -> calibration.confidences(validated.get(a)), hidden),
        baseline,
        fellBack);
  }

  @Override
  public final AlignmentModel restore(ModelState state) {
    return AlignmentModel.restore(state);
  }
}
