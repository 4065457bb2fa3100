package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;
import org.ripplescope.report.Table;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;

/** The cards of the combined sample, against its tables and its truth. */
class UserCardTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void copySample() {
    project = Samples.all().getFirst().copyInto(folder);
  }

  private Map<String, String> card(String entry, String user) {
    Map<String, String> lines = new HashMap<>();
    UserCard.of(project, project.manifest().named(entry), user)
        .sections()
        .forEach(
            section ->
                section.values().forEach((label, value) -> lines.put(label.format(), value)));
    return lines;
  }

  private Table main(String run) {
    return Entries.report(project, project.manifest().named(run)).mainTable().orElseThrow();
  }

  @Test
  void theFirstSampleIsSmallAndHasARunOfEveryAnalysis() throws IOException {
    assertThat(project.manifest().ofKind(Content.StoredRun.class))
        .map(run -> run.as(Content.StoredRun.class).origin().analysis())
        .isEqualTo(Studies.analyses().stream().map(Analysis::id).toList());
    try (Stream<Path> files = Files.walk(Samples.all().getFirst().folder())) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(2_000_000);
    }
  }

  @Test
  void aCardGathersAllFiveRunsWhereverTheUserIsChosen() {
    String leader = main("opinion").column("user").text(0);
    Map<String, String> card = card("recommend", leader);
    assertThat(card)
        .isEqualTo(card("microblog", leader))
        .containsKeys(
            "Posts",
            "Followers",
            "Most answered by",
            "Influence",
            "Susceptibility",
            "Driver",
            "Other account");
    assertThat(card.get("Rank as a leader")).startsWith("1 of ");
    assertThat(card.get("true_leads_on")).isEqualTo(card.get("Topic"));
    assertThat(card.get("To read").lines()).hasSize(3);

    assertThat(card("cascades", main("drivers").column("user").text(1)))
        .containsEntry("Driver", "Yes, pick 2 of 10");
    assertThat(card("cascades", "u240"))
        .containsEntry("Driver", "No")
        .containsKey("Chance to repost");
  }

  @Test
  void aMatchShowsFromBothNetworks() {
    String account = main("alignment").column("a").text(0);
    String other = card("microblog", account).get("true_match");
    assertThat(card("microblog", account).get("Other account")).endsWith("(" + other + ")");
    assertThat(card("microblog-b", other).get("Other account")).endsWith("(" + account + ")");
    assertThat(card("microblog", "nobody")).isEmpty();
  }
}
