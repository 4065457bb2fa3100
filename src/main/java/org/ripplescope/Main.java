package org.ripplescope;

import org.ripplescope.cli.Cli;
import org.ripplescope.launch.StartupCache;
import org.ripplescope.project.Project;
import org.ripplescope.ui.App;

/**
 * The entry point. It must not extend JavaFX's Application, which cannot start from the class path.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(args));
  }

  /** Runs one command line and returns its exit status. */
  @SuppressWarnings("UnnecessaryLambda") // A method reference would load JavaFX for every command.
  public static int run(String... args) {
    // Nearly every start reads a project, and another core can prepare for that meanwhile.
    Thread.ofPlatform().daemon().start(Project::warmUp);
    StartupCache.revive();
    return Cli.ofSystem(project -> App.open(project)).execute(args);
  }
}
