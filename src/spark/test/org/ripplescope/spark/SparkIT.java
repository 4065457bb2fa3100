package org.ripplescope.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Main;
import org.ripplescope.cli.Cli;
import org.ripplescope.experiment.Trial;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;
import org.ripplescope.workbench.Samples;

/** The packaged program against a standalone master and two workers. */
@Timeout(300)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SparkIT {
  private static final Path BUILD = Path.of(System.getProperty("build.folder", "target"));
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final String[] COMPARISON =
      "cascades --methods ct-jaccard,ct-lis:epochs=2 --split folds:3 --repeats 2".split(" ");

  /** What the script printed: the process id of each worker, and the master's address. */
  private static final Map<String, String> STARTED = new HashMap<>();

  private static Process cluster;

  @TempDir Path folder;

  @BeforeAll
  static void startCluster() throws IOException {
    ProcessBuilder script = new ProcessBuilder("src/spark/cluster", "0").redirectErrorStream(true);
    script.environment().put("JAVA_HOME", JAVA_HOME);
    script.environment().put("SPARK_HOME", BUILD.resolve("spark").toAbsolutePath().toString());
    cluster = script.start();
    BufferedReader lines = cluster.inputReader();
    while (!STARTED.containsKey("ready")) {
      String line = lines.readLine();
      assertThat(line).as("the cluster script ended after %s", STARTED).isNotNull();
      STARTED.put(line.split(" ", 2)[0], line.substring(line.indexOf(' ') + 1));
    }
  }

  @AfterAll
  static void stopCluster() throws InterruptedException {
    cluster.destroy();
    cluster.waitFor();
  }

  @Test
  @Order(1)
  void aWrongAddressIsNamed() throws Exception {
    Project project = sample();
    Process malformed = driver(project, "127.0.0.1:7077");
    assertThat(malformed.waitFor()).isEqualTo(2);
    assertThat(log()).contains("spark://HOST:PORT").doesNotContain("Exception");
    assertThat(project.manifest().find("remote")).isEmpty();

    int closed;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      closed = socket.getLocalPort();
    }
    assertThat(driver(project, "spark://127.0.0.1:" + closed).waitFor()).isEqualTo(2);
    assertThat(log()).contains("No Spark master answers").doesNotContain("Exception");
  }

  @Test
  @Order(2)
  @Timeout(90)
  void anExecutorThatNoWorkerCanHoldIsRefused() throws Exception {
    String[] options = {"-Dspark.executor.memory=5g", "-Dspark.ripplescope.wait=3s"};
    assertThat(driver(sample(), STARTED.get("ready"), options).waitFor()).isEqualTo(2);
    assertThat(log()).contains("No worker has offered a free core and 5,120 MB for 3 s");
  }

  @Test
  @Order(3)
  void theNumbersEqualTheLocalOnesThoughAWorkerIsKilled() throws Exception {
    Project project = sample();
    List<String> local = command(project, "local");
    assertThat(
            new Cli(Writer.nullWriter(), Writer.nullWriter(), _ -> {})
                .execute(local.toArray(String[]::new)))
        .isZero();
    Map<Trial, Map<String, Double>> expected = scores(project, "local");
    assertThat(expected).hasSizeGreaterThanOrEqualTo(16);
    assertThat(expected.values()).noneMatch(Map::isEmpty);

    // Both workers are then busy from the first trial on.
    String[] options = {"-Dspark.cores.max=2", "-Dspark.scheduler.minRegisteredResourcesRatio=1"};
    Process driver = driver(project, STARTED.get("ready"), options);
    ProcessHandle worker = ProcessHandle.of(Long.parseLong(STARTED.get("worker-1"))).orElseThrow();
    while (driver.isAlive() && scores(project, "remote").size() < expected.size() / 4) {
      Thread.sleep(50);
    }
    List<ProcessHandle> executors = worker.descendants().toList();
    worker.destroyForcibly();
    executors.forEach(ProcessHandle::destroyForcibly);
    int finishedBefore = scores(project, "remote").size();

    assertThat(driver.waitFor()).as(log()).isZero();
    assertThat(executors).isNotEmpty();
    assertThat(finishedBefore).isLessThan(expected.size());
    assertThat(log()).as("a second attempt").containsPattern("task \\d+\\.1 in stage");
    assertThat(scores(project, "remote")).isEqualTo(expected);
  }

  private Project sample() {
    return new Samples.Sample(Path.of("sample-projects/simulated-cascades"), "", "")
        .copyInto(folder);
  }

  private static List<String> command(Project project, String name) {
    List<String> command = new ArrayList<>(List.of("compare", project.folder().toString()));
    Collections.addAll(command, COMPARISON);
    Collections.addAll(command, "--name", name);
    return command;
  }

  private Process driver(Project project, String master, String... javaOptions) throws IOException {
    List<String> command = new ArrayList<>(List.of(Path.of(JAVA_HOME, "bin", "java").toString()));
    Collections.addAll(command, javaOptions);
    Collections.addAll(
        command,
        "--add-modules=jdk.incubator.vector",
        "-XX:TieredStopAtLevel=1",
        "-Duser.language=en",
        "-Dspark.log.level=INFO",
        "-cp",
        BUILD.resolve("ripplescope.jar") + File.pathSeparator + BUILD.resolve("spark/jars/*"),
        Main.class.getName());
    command.addAll(command(project, "remote"));
    Collections.addAll(command, "--spark", master);
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("driver.log").toFile())
        .start();
  }

  private String log() throws IOException {
    return Files.readString(folder.resolve("driver.log"));
  }

  private static Map<Trial, Map<String, Double>> scores(Project project, String name) {
    return project.manifest().find(name).stream()
        .flatMap(entry -> project.trials(entry.as(Content.StoredComparison.class)).stream())
        .collect(Collectors.toMap(TrialResult::trial, result -> result.assessment().scores()));
  }
}
