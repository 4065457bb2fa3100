package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Progress;

/** Labelling, topics, the cache and comparisons, through a project. */
class TextUseTest {
  private static final SimulatedForum FORUM = SimulatedForum.of(80, 400, 3);

  @TempDir private Path folder;

  private Project project() {
    Project project = Project.at(folder);
    SampleMaker.add(project, "forum", FORUM.dataset());
    return project;
  }

  private static Entry prepare(
      Project project, String source, String name, Map<String, String> settings) {
    return Preparation.prepare(
        project, project.manifest().named(source), name, settings, Progress.NONE);
  }

  private static String steps(Entry dataset) {
    return dataset.as(Content.StoredDataset.class).steps().toString();
  }

  @Test
  void aLabelledDatasetSaysWhereItsLabelsCameFrom() {
    Project project = project();
    Entry labelled = prepare(project, "forum", "labelled", Map.of("sentiment", "lexicon"));
    assertThat(Datasets.load(project, labelled).interactions().sentiment())
        .isEqualTo(FORUM.tones());
    Entry half = prepare(project, "labelled", "half", Map.of("sample", "0.5"));
    Report report = Datasets.report(project, half);
    assertThat(report.facts().toString()).contains("From the text");
    assertThat(steps(half)).contains("400 posts", "built-in lexicon", "model-labelled");
    assertThat(report.item("emoticons")).isPresent();
    assertThatThrownBy(
            () -> prepare(project, "labelled", "again", Map.of("sentiment", "word-count")))
        .hasMessageContaining("already has a label");
    assertThatThrownBy(() -> prepare(project, "forum", "x", Map.of("sentiment", "classifier")))
        .hasMessageContaining("needs labelled texts");
  }

  @Test
  void namingAnOwnLexiconUsesItAndPostsAreLabelledByTheirOwnText() {
    Project project = project();
    Extras words =
        new Extras(
            Map.of("word", Texts.of("law", "great", "精彩"), "polarity", Texts.of("-1", "1", "1")));
    OpinionSample.add(project, "mine", new Reference(Reference.Type.LEXICON, words));
    Entry labelled = prepare(project, "forum", "labelled", Map.of("lexicon", "mine"));
    Posts posts = Datasets.load(project, labelled).posts();
    assertThat(posts.sentiment())
        .isEqualTo(
            Ints.generate(400, post -> posts.text().get(post).matches(".*\\blaw\\b.*") ? 2 : 1));
    assertThat(steps(labelled)).contains("the lexicon \"mine\"");
  }

  @Test
  void theBrowserFindsTheSubjects() {
    Project project = project();
    Report report =
        Datasets.topics(
                project, project.manifest().named("forum"), Map.of("topics", "12"), Progress.NONE)
            .report();
    Column words = report.mainTable().orElseThrow().column("words");
    assertThat(IntStream.range(0, 12).mapToObj(words::text))
        .anyMatch(topic -> topic.startsWith("篮球") && !topic.contains("经济"))
        .anyMatch(topic -> topic.startsWith("经济") && !topic.contains("篮球"));
    assertThat(
            Datasets.topics(
                    Project.open(folder),
                    project.manifest().named("forum"),
                    Map.of("topics", "12"),
                    Progress.NONE)
                .report())
        .isEqualTo(report);
  }

  @Test
  void theCacheOutlivesTheProgramSurvivesDamageAndGoesWithTheHistory() throws IOException {
    Texts input = Texts.of("a");
    project().cache().get("r", input, Ints.class, () -> Ints.of(1));
    assertThat(Project.open(folder).cache().get("r", input, Ints.class, () -> Ints.of(2)))
        .isEqualTo(Ints.of(1));
    assertThat(Project.open(folder).cache().get("r", Texts.of("b"), Ints.class, () -> Ints.of(3)))
        .isEqualTo(Ints.of(3));
    Path files = folder.resolve("store/cache/files");
    try (Stream<Path> cached = Files.list(files)) {
      for (Path file : cached.toList()) {
        Files.writeString(file, "damaged");
      }
    }
    assertThat(Project.open(folder).cache().get("r", input, Ints.class, () -> Ints.of(4)))
        .isEqualTo(Ints.of(4));
    Project.open(folder).clearHistory();
    assertThat(files).isEmptyDirectory();
  }

  @Test
  void aComparisonScoresEveryGoldTopicAndSweeps() {
    Project project = project();
    OpinionSample.add(project, "gold", FORUM.gold());
    OpinionSample.add(project, "topics", FORUM.topics());
    Request request =
        new Request("opinion", List.of(), Map.of(), null, List.of("gold", "topics"), 1, 2, null);
    Comparisons.Design design =
        new Comparisons.Design(
            List.of(Candidate.parse("hf-cp-als")),
            List.of(new Sweep("alpha", List.of("0", "10"))),
            1);
    Report report =
        Comparisons.resume(project, Comparisons.create(project, request, design), 2, Progress.NONE);
    Table topics = (Table) report.item("gold-topics").orElseThrow();
    assertThat(IntStream.range(0, topics.rows()))
        .hasSize(4)
        .allMatch(
            t ->
                Double.parseDouble(topics.column("hf-cp-als:alpha=10").text(t))
                    > Double.parseDouble(topics.column("hf-cp-als:alpha=0").text(t)));
    assertThat(report.item("rank-changes")).isPresent();
  }
}
