package org.ripplescope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.ripplescope.cli.Cli;

/** Runs programs that must succeed: those of the system, and Ripplescope's own command line. */
public final class Programs {
  private static final int PATIENCE_MINUTES = 5;

  private Programs() {}

  /** Skips the test unless the program is on the path. */
  public static void need(String program) {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
        program + " is not installed");
  }

  /** The standard output of a program of the system. */
  public static String run(Path folder, String... command)
      throws IOException, InterruptedException {
    need(command[0]);
    Path out = Files.createTempFile(folder, "out", ".log");
    Path err = Files.createTempFile(folder, "err", ".log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
          .as("%s ends", command[0])
          .isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).as("%s%s", text(out), text(err)).isZero();
    return text(out);
  }

  /** The standard output of a command of Ripplescope. */
  public static String ripplescope(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        new Cli(out, err, _ -> {})
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    assertThat(status).as("%s: %s", Arrays.toString(arguments), err).isZero();
    return out.toString();
  }

  /** A file as UTF-8, whatever else it holds. */
  public static String text(Path file) {
    try {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
