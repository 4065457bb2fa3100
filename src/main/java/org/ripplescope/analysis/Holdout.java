package org.ripplescope.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Reference;
import org.ripplescope.evaluation.Split;

/**
 * What the user has asked to be held out and scored against. A method never sees this.
 *
 * @param truth reference tables with the right answers, such as gold rankings or test pairs
 */
public record Holdout(@Nullable Split split, List<Reference> truth) {
  public static final Holdout NONE = new Holdout(null, List.of());

  public Holdout {
    truth = List.copyOf(truth);
  }

  public static Holdout of(Split split) {
    return new Holdout(split, List.of());
  }

  /** Whether the user has asked for anything. */
  public boolean given() {
    return split != null || !truth.isEmpty();
  }

  public Split splitOr(Split usual) {
    return split == null ? usual : split;
  }
}
