package org.ripplescope;

import org.ripplescope.launch.Startup;
import org.ripplescope.launch.WindowsArguments;
import org.ripplescope.math.VectorModule;

/**
 * The entry point. It must not extend JavaFX's Application, which cannot start from the class path.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(WindowsArguments.given().orElse(args)));
  }

  /** Runs one command line and returns its exit status. */
  public static int run(String... args) {
    Startup.warmUp();
    return VectorModule.needsOption()
        ? Startup.restartWith(VectorModule.OPTION, Main.class, args)
        : Startup.run(args);
  }
}
