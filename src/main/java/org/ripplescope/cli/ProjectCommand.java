package org.ripplescope.cli;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A command whose first argument is a project. */
@SuppressWarnings("NullAway.Init") // picocli sets required arguments before it runs a command.
abstract class ProjectCommand implements Runnable {
  final Terminal terminal;

  @Parameters(index = "0", paramLabel = "PROJECT")
  Path folder;

  ProjectCommand(Terminal terminal) {
    this.terminal = terminal;
  }
}
