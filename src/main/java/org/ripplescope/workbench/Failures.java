package org.ripplescope.workbench;

import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Puts a failure into words for the user. */
public final class Failures {
  private static final long MEGABYTE = 1 << 20;

  private Failures() {}

  /**
   * Whether the failure points to a fault of the program, so that its stack trace is worth showing.
   */
  public static boolean unexpected(Throwable failure) {
    return !(failure instanceof InputException || failure instanceof OutOfMemoryError);
  }

  public static Message describe(Throwable failure) {
    return switch (failure) {
      case InputException input -> input.message();
      case OutOfMemoryError _ ->
          Message.of("workbench.failure.memory", Runtime.getRuntime().maxMemory() / MEGABYTE);
      default -> Message.of("workbench.failure.unexpected", failure.toString());
    };
  }
}
