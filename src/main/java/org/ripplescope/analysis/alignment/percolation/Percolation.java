package org.ripplescope.analysis.alignment.percolation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.analysis.alignment.search.PercolationInputs;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/**
 * Learned soft percolation. Beliefs spread from the anchors along the ties of both networks; each
 * round learns how much every kind of evidence counts, and makes the chances one to one. Where
 * anchors are scarce or the networks small, the hidden anchors decide whether a bolder {@link
 * PercolationRounds} or a {@link Transport} plan is mixed in.
 */
public final class Percolation extends AlignmentMethod {
  private static final Option<Integer> ROUNDS =
      Option.whole("alignment.option.rounds", 12, 3, 200).asAdvanced();
  private static final Option<Boolean> TRANSPORT =
      Option.flag("alignment.option.transport", true).asAdvanced();

  /** From this many anchors on there are teachers enough, and the bold spread is not tried. */
  private static final int PLENTY = 500;

  public Percolation() {
    super("percolation", List.of(ROUNDS, TRANSPORT));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double candidateFeatures = 1350 * sizes.users();
    double timeProfiles = 30 * sizes.events();
    double transport = options.get(TRANSPORT) ? Transport.memory(sizes) : 0;
    return TokenProfile.memory(sizes) + candidateFeatures + timeProfiles + transport;
  }

  @Override
  protected boolean givesChances() {
    return true;
  }

  @Override
  protected boolean fallsBack() {
    return true;
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    PercolationInputs inputs =
        PercolationInputs.of(networks, TokenProfile.all(networks, progress), progress);
    int rounds = options.get(ROUNDS);
    Function<Anchors, List<Mixture.Source>> sources =
        given -> {
          List<Mixture.Source> tried = new ArrayList<>();
          tried.add(new PercolationRounds.Careful(inputs, rounds, seed));
          if (given.known().size() < PLENTY) {
            tried.add(PercolationRounds.bold(inputs, rounds, seed));
          }
          if (options.get(TRANSPORT) && Transport.affordable(inputs)) {
            // The first source keeps its place unless another clearly beats it.
            tried.add(
                Transport.suits(inputs) ? 0 : tried.size(),
                (anchors, _, steps) -> Transport.of(inputs, anchors, steps));
          }
          return tried;
        };
    return new Mixture(sources, inputs.sizeB());
  }
}
