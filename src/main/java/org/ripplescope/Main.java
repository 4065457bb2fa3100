package org.ripplescope;

import org.ripplescope.cli.Cli;
import org.ripplescope.ui.App;

/**
 * The entry point. It must not extend JavaFX's Application, which cannot start from the class path.
 */
public final class Main {
  private Main() {}

  @SuppressWarnings("UnnecessaryLambda") // A method reference would load JavaFX for every command.
  public static void main(String[] args) {
    System.exit(Cli.ofSystem(project -> App.open(project)).execute(args));
  }
}
