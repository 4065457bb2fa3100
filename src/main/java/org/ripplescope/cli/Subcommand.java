package org.ripplescope.cli;

/** A command below {@code ripplescope}. */
@SuppressWarnings("NullAway.Init") // Cli hands over the terminal before a command runs.
abstract class Subcommand implements Runnable {
  Terminal terminal;
}
