package org.ripplescope.analysis.alignment;

import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * What all methods share. A fit ranks twice: a rehearsal with a quarter of the known anchors
 * hidden, which gives the calibration and the stated accuracy, and then with every anchor.
 */
public abstract class AlignmentMethod implements Method<AlignmentModel> {
  static final Option<Double> THRESHOLD = Option.real("alignment.option.threshold", 0.5, 0, 1);

  private static final int FEWEST_ANCHORS = 10;
  private static final int ONE_HIDDEN_IN = 4;

  /** A method at work on two networks. Its second ranking may go on from its first. */
  public interface Search {
    /**
     * Ranks the accounts that the anchors leave open.
     *
     * @param hidden in the rehearsal, the pairs that were kept back; only their accounts in A need
     *     candidates, and they may serve to choose between variants but not to learn. Empty in the
     *     final ranking.
     */
    Ranking rank(Anchors anchors, Pairs hidden, Progress progress);
  }

  /** Does the work that does not depend on the anchors. */
  protected abstract Search prepare(
      Networks networks, Options options, long seed, Progress progress);

  /** The bytes that the method takes beside the networks and the rankings. */
  protected abstract double ownMemory(Sizes sizes, Options options);

  /** Whether the scores are chances of being right, rather than similarities. */
  protected boolean givesChances() {
    return false;
  }

  @Override
  public final double memory(Sizes sizes, Options options) {
    return 50 * (sizes.events() + sizes.follows())
        + 700 * sizes.users()
        + ownMemory(sizes, options);
  }

  @Override
  public final AlignmentModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    Anchors anchors = Anchors.of(AnchorTable.of(inputs, options), inputs);
    int known = anchors.known().size();
    if (known < FEWEST_ANCHORS) {
      throw InputException.of("alignment.anchors.too-few", known, FEWEST_ANCHORS);
    }
    progress.stage(Message.of("alignment.stage.reading"));
    Search search = prepare(Networks.of(inputs), options, seed, progress.slice(0, 0.1));
    progress.stage(Message.of("alignment.stage.rehearsing"));
    Pairs hidden = anchors.known().sample(Math.ceilDiv(known, ONE_HIDDEN_IN), Streams.of(seed, -1));
    Ranking rehearsal = search.rank(anchors.hiding(hidden), hidden, progress.slice(0.1, 0.6));
    Calibration calibration = new Calibration(rehearsal, hidden, givesChances(), progress);
    progress.stage(Message.of("alignment.stage.matching"));
    Ranking ranking = search.rank(anchors, hidden.filter(_ -> false), progress.slice(0.6, 1));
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
            hidden.accountsOfA(),
            a -> calibration.confidences(rehearsal.forward().get(a)),
            hidden));
  }

  @Override
  public final AlignmentModel restore(ModelState state) {
    return AlignmentModel.restore(state);
  }
}
