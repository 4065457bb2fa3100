package org.ripplescope.cli;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A command whose first argument is a project. */
@SuppressWarnings("NullAway.Init") // picocli sets required arguments before it runs a command.
abstract class ProjectCommand extends Subcommand {

  @Parameters(index = "0", paramLabel = "PROJECT")
  Path folder;
}
