package org.ripplescope.study.simulation.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Chart;
import org.ripplescope.spread.Contagion;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.synthetic.NetworkKind;
import org.ripplescope.synthetic.PlacedNetwork;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

class SandboxExerciseTest {
  private static final String VALID = text(SandboxExercise.shipped("vaccinate"));

  private static String text(SandboxExercise exercise) {
    return ExerciseWriter.text(
        exercise, exercise.setup().network().users(), exercise.question().format());
  }

  private static Picks best(String name) {
    SandboxExercise exercise = SandboxExercise.shipped(name);
    return exercise.score(exercise.setup().picks(), Progress.NONE).bestPicks();
  }

  @ParameterizedTest
  @FieldSource("org.ripplescope.study.simulation.sandbox.SandboxExercise#SHIPPED")
  void theObviousChoiceFallsShortOfAProvenBest(String name) {
    SandboxExercise exercise = SandboxExercise.shipped(name);
    Picks given = exercise.setup().picks();
    Graph ties = exercise.setup().network().ties();
    int[] hubs =
        Sorted.top(
            Bits.except(ties.nodes(), Picks.rows(given.seeds())).stream().toArray(),
            ties::degree,
            exercise.budget());
    Picks obvious =
        switch (exercise.aim()) {
          case SEED -> given.seeding(hubs);
          case REMOVE -> given.removing(hubs);
          case CUT ->
              given.togglingCut(exercise.setup().network().pairs().findFirst().orElseThrow());
        };
    SandboxExercise.Score score = exercise.score(obvious, Progress.NONE);
    assertThat(score.proven()).isTrue();
    assertThat(score.share()).isLessThan(0.97);
    assertThat(exercise.objection(score.bestPicks())).isEmpty();
    assertThat(exercise.score(score.bestPicks(), Progress.NONE).verdict().format())
        .contains("Nobody can do better");
    assertThat(List.of(exercise.question(), exercise.goal(), SandboxExercise.title(name)))
        .allMatch(Message::translatable);
  }

  @Test
  void theQuestionsSayWhatIsSo() {
    SandboxSetup everyone = SandboxExercise.shipped("everyone").setup();
    assertThat(everyone.with(best("everyone")).runner().meanSize(1, Progress.NONE)).isEqualTo(12);
    assertThat(SandboxExercise.shipped("holdouts").setup().runner().meanSize(1, Progress.NONE))
        .isEqualTo(15);
    assertThat(best("overlap").seeds()).contains(7);
  }

  @Test
  void aTryKeepsToItsBudgetAndLeavesTheGivenUsersAlone() {
    SandboxExercise exercise = SandboxExercise.shipped("vaccinate");
    Picks given = exercise.setup().picks();
    assertThat(exercise.objection(given.removing(1, 2))).isPresent();
    assertThat(exercise.objection(given.togglingRemoved(0))).isPresent();
  }

  @Test
  void anySetUpComesBackFromItsFileAndSpreadsAlike() {
    Random random = new Random(1);
    for (int trial = 0; trial < 60; trial++) {
      SandboxNetwork network = SandboxNetwork.BLANK;
      for (int user = 0; user < 8; user++) {
        network = network.adding(new Point2D.Double(random.nextInt(14), random.nextInt(9)));
      }
      for (int tie = 0; tie < 14; tie++) {
        int from = random.nextInt(8);
        network = network.tying(from, (from + 1 + random.nextInt(7)) % 8, random.nextBoolean());
      }
      network = network.describing(random.nextInt(8), "小\"王\" {0} \\ 😀", random.nextDouble());
      if (random.nextBoolean()) {
        Graph learned = network.ties().reweighted((_, _) -> random.nextDouble());
        network =
            SandboxNetwork.of(
                network.users(),
                new PlacedNetwork(learned, network.placed().x(), network.placed().y()),
                network.thresholds(),
                true);
      }
      SandboxSetup setup =
          SandboxSetup.BLANK
              .with(
                  Rules.of(Contagion.values()[trial % 5])
                      .with(Rules.INFECTION, random.nextDouble())
                      .with(Rules.RECOVERY, 0.7))
              .on(network)
              .with(
                  Picks.NONE
                      .seeding(0, 1)
                      .removing(2)
                      .togglingCut(network.pairs().findFirst().orElseThrow()));
      SandboxExercise written =
          new SandboxExercise(
              Message.text("为什么？"), SandboxExercise.Aim.values()[trial % 3], 2, setup);
      SandboxExercise read = ExerciseReader.parse(text(written), "f");
      assertThat(text(read)).isEqualTo(text(written));
      assertThat(read.aim().count(read.setup().picks())).isZero();
      assertThat(read.setup().with(setup.picks()).runner().runs(64, Progress.NONE).sizes())
          .isEqualTo(setup.runner().runs(64, Progress.NONE).sizes());
    }
  }

  @Test
  void aDamagedFileIsRefusedByNameOrElseCanBeRun() {
    Random random = new Random(2);
    List<String> junk =
        List.of(
            "", "null", "[]", "{}", "-1", "1e999", "\"Z\"", "\"A\"", "true", "[[1]]", "0", ",",
            "\"\"");
    List<MatchResult> tokens =
        Pattern.compile("\"[^\"]*\"|[\\d.]+|\\[[^\\[\\]]*]|\\S").matcher(VALID).results().toList();
    int refused = 0;
    for (int trial = 0; trial < 2000; trial++) {
      MatchResult token = tokens.get(random.nextInt(tokens.size()));
      String damaged =
          VALID.substring(0, token.start())
              + junk.get(random.nextInt(junk.size()))
              + (trial % 20 == 0 ? "" : VALID.substring(token.end()));
      try {
        assertThat(
                ExerciseReader.parse(damaged, "week3").setup().runner().meanSize(1, Progress.NONE))
            .isPositive();
      } catch (InputException e) {
        assertThat(e.getMessage()).contains("week3").doesNotContainPattern("sandbox\\.\\w");
        refused++;
      }
    }
    assertThat(refused).isBetween(1500, 1999);
  }

  @Test
  void theMessageNamesTheCause(@TempDir Path folder) throws IOException {
    Map.of(
            "a,b\n1,2",
            "is not a Ripplescope exercise",
            "{\"nodes\": []}",
            "is not a Ripplescope exercise",
            VALID.substring(0, 200),
            "is damaged at line",
            VALID.replace("\"version\" : 1", "\"version\" : 2"),
            "newer Ripplescope",
            VALID.replace("\"recovery\"", "\"recover\""),
            "There is no field recover.",
            VALID.replace("0.4,", "40,"),
            "infection must be a number from 0 to 1, not 40",
            VALID.replace("[ \"A\" ]", "[ \"Zed\" ]"),
            "seeds[0] must be the id of one of the users, not \"Zed\"")
        .forEach(
            (text, cause) ->
                assertThatThrownBy(() -> ExerciseReader.parse(text, "f"))
                    .hasMessageContaining(cause));
    Path file = folder.resolve("week3.exercise");
    assertThatThrownBy(() -> ExerciseReader.read(file)).hasMessageContaining("no file");
    Files.writeString(file, "\uFEFF" + VALID.replace("\n", "\r\n"));
    assertThat(text(ExerciseReader.read(file))).isEqualTo(VALID);
    Files.write(file, new byte[2 << 20]);
    assertThatThrownBy(() -> ExerciseReader.read(file)).hasMessageContaining("larger than 1 MB");
  }

  /**
   * On a ring with two neighbours each side, three adjacent seeds win all up to a threshold of a
   * half.
   */
  @Test
  void aSweepMarksTheTippingPoint() {
    SandboxSetup ring =
        SandboxSetup.BLANK.generated(Recipe.of(NetworkKind.RING)).with(Picks.NONE.seeding(0, 1, 2));
    Chart chart = (Chart) SandboxCharts.sweep(List.of(ring), Rules.THRESHOLD, Progress.NONE).plot();
    assertThat(chart.annotations()).singleElement().extracting(Annotation::x).isEqualTo(0.51);
    assertThat(chart.series().getFirst().y().stream().distinct()).containsExactly(100.0, 5.0);
  }
}
