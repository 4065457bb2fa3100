package org.ripplescope.launch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ripplescope.cli.Cli;
import org.ripplescope.project.Project;
import org.ripplescope.ui.App;

/** Starts the program, in this process or in another. */
public final class Startup {
  private Startup() {}

  /** Nearly every start reads a project, and another core can prepare for that meanwhile. */
  public static void warmUp() {
    Thread.ofPlatform().daemon().start(Project::warmUp);
  }

  /** Runs one command line and returns its exit status. */
  @SuppressWarnings("UnnecessaryLambda") // A method reference would load JavaFX for every command.
  public static int run(String... args) {
    // Figures are drawn by Java 2D, whose toolkit would deadlock with JavaFX's on macOS.
    System.setProperty("java.awt.headless", "true");
    return Cli.ofSystem(project -> App.open(project)).execute(args);
  }

  /** Runs {@code main} in a Java with this one's options and one more, and returns its status. */
  public static int restartWith(String option, Class<?> main, String... args) {
    List<String> arguments =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    Collections.addAll(arguments, option, main.getName());
    Collections.addAll(arguments, args);
    return java(arguments);
  }

  /** Runs Java with this process's class path and streams, and ends it if this process ends. */
  static int java(List<String> arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder command = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"));
    command.command().addAll(arguments);
    // The arguments are the whole of its options.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(command.environment()::remove);
    try {
      Process process = command.inheritIO().start();
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
      return process.onExit().join().exitValue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
