package org.ripplescope.benchmark.suite;

import java.util.Arrays;
import org.ripplescope.math.VectorModule;

/** Starts the process of a job: it loads what the product would, then runs {@code CLASS ARG...}. */
final class Step {
  private Step() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    VectorModule.require();
    Class.forName(args[0])
        .getMethod("main", String[].class)
        .invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
  }
}
