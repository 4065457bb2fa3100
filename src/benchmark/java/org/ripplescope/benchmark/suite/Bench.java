package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Runs;

/**
 * The folders and the limit that a job works with.
 *
 * @param work keeps the inputs from one run to the next
 * @param cap the seconds that the job may take
 */
record Bench(Path work, Path peers, Path launcher, double cap) {
  /** The project that holds a workload. It must not be changed. */
  Path input(Workload workload) {
    return workload.project(work.resolve("inputs"));
  }

  /** Where the run of an analysis's default method is kept for later jobs. */
  Path fittedFolder(Workload workload) {
    return work.resolve("fitted").resolve(workload.name());
  }

  /** A project with a workload and one run of the default method. */
  Path fitted(Workload workload) throws IOException {
    Project project = Project.at(fittedFolder(workload));
    if (!project.exists()) {
      copy(input(workload), project.folder());
    }
    if (project.manifest().ofKind(Content.StoredRun.class).isEmpty()) {
      Runs.run(project, workload.request(), null, Progress.NONE);
    }
    return project.folder();
  }

  /** A folder that is emptied before every job. */
  Path scratch() {
    return work.resolve("scratch");
  }

  /** Replaces the folder {@code to}. */
  static Path copy(Path from, Path to) throws IOException {
    PathUtils.copyDirectory(from, emptied(to));
    return to;
  }

  static Path emptied(Path folder) throws IOException {
    PathUtils.cleanDirectory(Files.createDirectories(folder));
    return folder;
  }

  /** A command of the product, through its launcher. */
  List<String> ripplescope(Object... args) {
    return Stream.concat(Stream.of(launcher), Arrays.stream(args)).map(String::valueOf).toList();
  }

  /** A new JVM with the options that the launcher gave to this one. */
  static List<String> java(Class<?> main, Object... args) {
    List<String> command = new ArrayList<>(List.of(javaProgram()));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    Collections.addAll(
        command,
        "-cp",
        System.getProperty("java.class.path"),
        Step.class.getName(),
        main.getName());
    Arrays.stream(args).map(String::valueOf).forEach(command::add);
    return command;
  }

  static String javaProgram() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }
}
