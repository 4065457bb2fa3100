package org.ripplescope;

import java.io.IOException;
import org.ripplescope.launch.Startup;
import org.ripplescope.math.VectorModule;

/**
 * The entry point. It must not extend JavaFX's Application, which cannot start from the class path.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Startup.warmUp();
    System.exit(
        VectorModule.needsOption()
            ? Startup.restartWith(VectorModule.OPTION, Main.class, args)
            : Startup.run(args));
  }
}
