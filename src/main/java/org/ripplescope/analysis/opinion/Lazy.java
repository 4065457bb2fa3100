package org.ripplescope.analysis.opinion;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Progress;

/** A value that is built when it is first needed. A build that is cancelled starts again. */
public final class Lazy<T> {
  private final Function<Progress, T> build;
  private volatile @Nullable T value;

  Lazy(Function<Progress, T> build) {
    this.build = build;
  }

  public T get(Progress progress) {
    T known = value;
    if (known == null) {
      known = build.apply(progress);
      value = known;
    }
    return known;
  }
}
