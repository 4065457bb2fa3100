package org.ripplescope.task;

/** Puts a failure into words for the user. */
public final class Failures {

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
      case OutOfMemoryError _ -> Heap.exhausted();
      default -> Message.of("workbench.failure.unexpected", failure.toString());
    };
  }
}
