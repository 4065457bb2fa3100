package org.ripplescope;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Runs a main class in a process of its own, with the tests' class path. */
public final class Child {
  private Child() {}

  public static ProcessBuilder java(List<String> options, Class<?> main, String... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Collections.addAll(
        command,
        "--add-modules=jdk.incubator.vector",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC");
    command.addAll(options);
    Collections.addAll(command, "-cp", System.getProperty("java.class.path"), main.getName());
    Collections.addAll(command, args);
    return new ProcessBuilder(command);
  }
}
