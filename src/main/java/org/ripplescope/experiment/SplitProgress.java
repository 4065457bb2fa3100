package org.ripplescope.experiment;

import java.util.function.Supplier;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** One progress bar for two pieces of work, which may run in turn or side by side. */
final class SplitProgress {
  private final Progress whole;
  private volatile double first;
  private volatile double second;

  SplitProgress(Progress whole) {
    this.whole = whole;
  }

  /** The view for half 0 or 1. Once the second has begun, only its previews are shown. */
  Progress get(int half) {
    return new Progress() {
      @Override
      public void stage(Message stage) {
        whole.stage(stage);
      }

      @Override
      public void update(double fraction) {
        if (half == 0) {
          first = fraction;
        } else {
          second = fraction;
        }
        whole.update((first + second) / 2);
      }

      @Override
      public void preview(Supplier<?> partial) {
        if (half == 1 || second == 0) {
          whole.preview(partial);
        }
      }

      @Override
      public void checkCancelled() {
        whole.checkCancelled();
      }
    };
  }
}
