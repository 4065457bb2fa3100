package org.ripplescope.analysis.cascades.pairs;

import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.option.Options;

/** A method that finds a rate for each pair of users who were seen together. */
interface PairMethod extends Method<CascadeModel> {
  @Override
  default double memory(Sizes sizes, Options options) {
    return PrecedingPairs.memory(sizes);
  }

  @Override
  default CascadeModel restore(ModelState state) {
    return PairModel.restore(state);
  }
}
