package org.ripplescope;

import org.ripplescope.cli.Cli;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;

/** The entry point. It must not extend JavaFX's Application, which cannot start from the class path. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(Cli.ofSystem(Main::openWindow).execute(args));
  }

  private static void openWindow(@Nullable Path project) {
    throw new UnsupportedOperationException("window");
  }
}
