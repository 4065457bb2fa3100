package org.ripplescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Child;
import org.ripplescope.analysis.Crowd;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Datasets;

/** The command line in a process whose heap is too small for some methods. */
class SmallHeapTest {
  private static final Pattern PROPOSED = Pattern.compile("The method (\\S+) would fit");

  @TempDir static Path folder;
  private static Map<String, String> outcomes;

  /**
   * Runs each argument as a command line; {@code PROPOSED} is the method that was last proposed.
   */
  public static void main(String[] args) {
    String proposed = "";
    for (String command : List.of(args).subList(1, args.length)) {
      StringWriter err = new StringWriter();
      String[] words = command.replace("PROPOSED", proposed).split(" ");
      words[1] = args[0];
      int status = new Cli(Writer.nullWriter(), err, _ -> {}).execute(words);
      System.out.println(command + "\t" + status + " " + err.toString().replaceAll("\\s+", " "));
      proposed =
          PROPOSED
              .matcher(err.toString())
              .results()
              .map(found -> found.group(1))
              .findFirst()
              .orElse(proposed);
    }
  }

  private static final String EASE = "run . recommend --dataset square --method ease";
  private static final String INSTEAD =
      "run . recommend --dataset square --method PROPOSED --set check=false --name instead";
  private static final String WIDE = "run . opinion --dataset tall --method cp --set rank=256";
  private static final String NARROW = "run . opinion --dataset tall --method cp --name narrow";
  private static final String PICKED =
      "compare . opinion --dataset tall --methods oolam,cp:rank=256";
  private static final String ALL =
      "compare . opinion --dataset tall --set rank=256 --set iterations=1 --split folds:3 --name all";
  private static final String LISTS = "predict . instead --top 4000";

  @BeforeAll
  static void run() throws IOException {
    Project project = Project.at(folder);
    Datasets.add(project, "square", new Crowd(4000, 4000, 30_000, 4000, 0).dataset(1), List.of());
    Datasets.add(project, "tall", new Crowd(15_000, 500, 3000, 0, 0).dataset(1), List.of());
    Process child =
        Child.java(
                List.of("-Xmx64m", "-XX:TieredStopAtLevel=4", "-Duser.language=en"),
                SmallHeapTest.class,
                folder.toString(),
                EASE,
                INSTEAD,
                WIDE,
                NARROW,
                PICKED,
                ALL,
                LISTS)
            .start();
    outcomes =
        child
            .inputReader()
            .lines()
            .map(line -> line.split("\t", 2))
            .collect(Collectors.toMap(cells -> cells[0], cells -> cells[1]));
  }

  @Test
  void aMethodThatWouldNotFitIsRefusedAndTheOneThatItNamesRuns() {
    assertThat(outcomes.get(EASE))
        .matches("2 .*ease needs about \\d+ MB .* only \\d+ MB is free.*")
        .containsPattern(PROPOSED)
        .contains("sample=0.", "-Xmx1g");
    assertThat(outcomes.get(INSTEAD)).startsWith("0 ");
  }

  @Test
  void whereTheOptionsAreTheCauseTheDefaultsAreProposed() {
    assertThat(outcomes.get(WIDE))
        .startsWith("2 ")
        .contains("With its default options cp would fit");
    assertThat(outcomes.get(NARROW)).startsWith("0 ");
  }

  @Test
  void aRefusalStoresNothing() {
    assertThat(outcomes.get(PICKED)).startsWith("2 ").contains("cp needs about");
    assertThat(Project.open(folder).manifest().entries())
        .extracting(Entry::name)
        .containsExactly("square", "tall", "instead", "narrow", "all");
  }

  @Test
  void aComparisonLeavesOutTheDefaultsThatDoNotFitUntilThereIsMoreMemory() {
    assertThat(outcomes.get(ALL)).startsWith("0 ").contains("hf-cp-als needs about");
    Project reopened = Project.open(folder);
    Entry entry = reopened.manifest().named("all");
    Content.StoredComparison stored = entry.as(Content.StoredComparison.class);
    assertThat(reopened.trials(stored))
        .filteredOn(result -> result.refusal() != null)
        .extracting(result -> result.trial().method())
        .containsOnly("hf-cp-als", "cp", "cp-bm25");

    Comparisons.resume(reopened, entry, 2, Progress.NONE);
    assertThat(reopened.trials(stored)).hasSize(27).allMatch(result -> result.refusal() == null);
  }

  @Test
  void listsThatWouldNotFitAreRefused() {
    assertThat(outcomes.get(LISTS)).startsWith("2 ").contains("4,000 lists that long need about");
  }
}
