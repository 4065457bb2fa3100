package org.ripplescope.task;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * How long work reports back and learns that it should stop. Safe to call from any thread. Work
 * must call {@link #checkCancelled} (or {@link #update}) several times a second.
 */
public interface Progress {
  /** Hears nothing and never cancels. */
  Progress NONE = new Progress() {};

  /** Says what the work is doing now. */
  default void stage(Message stage) {}

  /** Reports the share done, from 0 to 1, and checks for cancellation. */
  default void update(double fraction) {
    checkCancelled();
  }

  /** Offers a partial result, usually a report. It is only built when somebody is watching. */
  default void preview(Supplier<?> partial) {}

  /** Whether previews are shown to somebody, so that it pays to have one early. */
  default boolean showsPreviews() {
    return false;
  }

  /** Throws {@link CancellationException} once the user has cancelled. */
  default void checkCancelled() {}

  /** Passes on the result of a long step, unless the user has cancelled meanwhile. */
  default <T> T after(T result) {
    checkCancelled();
    return result;
  }

  /** A view for one step, whose 0 to 1 fills the range {@code from} to {@code to} of this. */
  default Progress slice(double from, double to) {
    Progress whole = this;
    return new Progress() {
      @Override
      public void stage(Message stage) {
        whole.stage(stage);
      }

      @Override
      public void update(double fraction) {
        whole.update(from + (to - from) * fraction);
      }

      @Override
      public void preview(Supplier<?> partial) {
        whole.preview(partial);
      }

      @Override
      public boolean showsPreviews() {
        return whole.showsPreviews();
      }

      @Override
      public void checkCancelled() {
        whole.checkCancelled();
      }
    };
  }

  /** A view that only passes on cancellation, for steps that run side by side. */
  default Progress quiet() {
    Progress whole = this;
    return new Progress() {
      @Override
      public void checkCancelled() {
        whole.checkCancelled();
      }
    };
  }
}
