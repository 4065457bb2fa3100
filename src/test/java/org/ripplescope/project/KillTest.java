package org.ripplescope.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Child;
import org.ripplescope.cli.Cli;
import org.ripplescope.data.Toy;
import org.ripplescope.export.Exports;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.workbench.Entries;

/** Real processes that share a project, and are killed. {@code -Dkills=200} gives the long form. */
class KillTest {
  private static final int KILLS = Integer.getInteger("kills", 20);

  @TempDir Path temporary;

  /** Imports, runs and deletes for ever, and says what it is about to do and what it has done. */
  public static final class Worker {
    private Worker() {}

    public static void main(String[] args) {
      Project project = Project.at(Path.of(args[0]));
      for (int i = 0; ; i++) {
        String name = args[2] + "-" + i;
        String data = name + "-data";
        Cli cli = new Cli(Writer.nullWriter(), new OutputStreamWriter(System.err, UTF_8), _ -> {});
        step(cli, "add " + data, "import", args[0], args[1], "--name", data);
        step(
            cli,
            "add " + name,
            "run",
            args[0],
            "cascades",
            "--method",
            "popularity",
            "--dataset",
            data,
            "--name",
            name);
        step(cli, "delete " + data, "delete", project.folder().toString(), data);
      }
    }

    private static void step(Cli cli, String what, String... command) {
      System.out.println("begin " + what);
      if (cli.execute(command) != 0) {
        System.out.println("failed " + what);
        System.exit(1);
      }
      System.out.println("done " + what);
    }
  }

  @Test
  void killsAtRandomMomentsLoseNothingThatWasFinished() throws Exception {
    Path folder = temporary.resolve("project");
    Path file = temporary.resolve("interactions.csv");
    Exports.item(DatasetTables.of(Toy.random(30, 1)).getLast(), file);
    Random random = new Random(7);
    Set<String> present = new HashSet<>();
    Set<String> gone = new HashSet<>();
    // Two at a time, so that one is killed while the other holds or waits for the lock.
    for (int kill = 0; kill < KILLS; kill += 2) {
      List<CompletableFuture<List<String>>> workers = new ArrayList<>();
      for (int w = 0; w < 2; w++) {
        Process process =
            Child.java(
                    List.of(), Worker.class, folder.toString(), file.toString(), "w" + (kill + w))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        int lines = 2 + random.nextInt(8);
        int micros = random.nextInt(60_000);
        workers.add(
            CompletableFuture.supplyAsync(
                () -> killAfter(process, lines, micros), Thread::startVirtualThread));
      }
      for (CompletableFuture<List<String>> worker : workers) {
        for (String line : worker.get()) {
          String[] words = line.split(" ", -1);
          switch (words[0] + " " + words[1]) {
            case "done add" -> present.add(words[2]);
            case "begin delete" -> present.remove(words[2]);
            case "done delete" -> gone.add(words[2]);
            default -> assertThat(line).startsWith("begin add");
          }
        }
      }
      Project project = Project.open(folder);
      List<Entry> entries = project.manifest().entries();
      assertThat(entries.stream().map(Entry::name)).containsAll(present).noneMatch(gone::contains);
      for (Entry entry : entries.subList(Math.max(0, entries.size() - 12), entries.size())) {
        assertThat(Entries.report(project, entry).items()).isNotEmpty();
      }
    }
    Project project = Project.open(folder);
    assertThat(project.manifest().entries())
        .hasSizeGreaterThanOrEqualTo(KILLS / 2)
        .allSatisfy(entry -> assertThat(Entries.report(project, entry).items()).isNotEmpty());
  }

  /** Returns all that the process said. */
  private static List<String> killAfter(Process process, int lines, int micros) {
    try (BufferedReader out = process.inputReader(UTF_8)) {
      List<String> said = new ArrayList<>();
      for (String line = out.readLine(); line != null; line = out.readLine()) {
        said.add(line);
        if (said.size() == lines) {
          LockSupport.parkNanos(micros * 1000L);
          // Through the handle, which leaves the pipe open for the lines still in it.
          process.toHandle().destroyForcibly();
        }
      }
      return said;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
