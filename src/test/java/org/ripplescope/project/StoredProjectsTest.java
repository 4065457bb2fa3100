package org.ripplescope.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Toy;
import org.ripplescope.export.TableFiles;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Pins;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.Samples;

/** Projects that were stored earlier open whole: the fixture of each format, and the samples. */
class StoredProjectsTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/projects/format-1");

  private static final Path FORMAT_2 = FORMAT_1.resolveSibling("format-2");

  private static final Path FORMAT_3 = FORMAT_1.resolveSibling("format-3");

  @TempDir Path temporary;

  static Stream<Path> projects() {
    return Stream.concat(
        Stream.of(FORMAT_1, FORMAT_2, FORMAT_3),
        Samples.all().stream().map(Samples.Sample::folder));
  }

  private Project copy(Path folder) {
    return new Samples.Sample(folder, "", "").copyInto(temporary);
  }

  @ParameterizedTest
  @MethodSource("projects")
  void everyEntryOpensAndEveryModelAnswers(Path folder) {
    Project project = copy(folder);
    assertThat(project.recovery()).isEmpty();
    assertThat(project.manifest().ofKind(Content.StoredRun.class)).isNotEmpty();
    for (Entry entry : project.manifest().entries()) {
      Report report = Entries.report(project, entry);
      assertThat(report.items()).as(entry.name()).isNotEmpty();
      assertThat(messages(List.of(entry, report)).filter(message -> !message.translatable()))
          .as(entry.name())
          .isEmpty();
      if (entry.content() instanceof Content.StoredRun run
          && Studies.named(run.origin().analysis()) instanceof Analysis) {
        assertThat(
                Runs.predict(project, entry, List.of(), 1, Progress.NONE)
                    .mainTable()
                    .orElseThrow()
                    .rows())
            .as(entry.name())
            .isPositive();
      }
      if (entry.content() instanceof Content.StoredComparison comparison) {
        assertThat(Comparisons.state(project, comparison).unfinished()).as(entry.name()).isZero();
      }
    }
  }

  @Test
  void formatOneKeepsItsRowsAndItsHistory() {
    Project project = copy(FORMAT_1);
    assertThat(Datasets.load(project, project.manifest().named("toy")))
        .isEqualTo(Toy.random(40, 1));
    Dataset crawl = Datasets.load(project, project.manifest().named("微博"));
    assertThat(crawl.users().name().stream()).contains("青禾观测站");
    assertThat(project.manifest().find("deleted")).isEmpty();
    project.undo();
    assertThat(Datasets.load(project, project.manifest().named("deleted")))
        .isEqualTo(Toy.random(3, 2));
  }

  @Test
  void formatOneBecomesTheLatestWithItsFirstChangeAndKeepsItsHistory() throws IOException {
    Project project = copy(FORMAT_1);
    Path manifest = project.folder().resolve(Project.MANIFEST);
    List<Entry> before = project.manifest().entries();
    assertThat(before).allMatch(entry -> entry.styles().isEmpty());
    assertThat(manifest).hasSameBinaryContentAs(FORMAT_1.resolve(Project.MANIFEST));
    Figures.store(
        project, project.manifest().named("toy"), Map.of("cascade-size", Map.of("title", "Sizes")));
    assertThat(Files.readString(manifest)).contains("\"formatVersion\" : 3", "Sizes");
    project.undo();
    assertThat(project.manifest().entries()).isEqualTo(before);
    project.undo();
    assertThat(project.manifest().find("deleted")).isPresent();
  }

  @Test
  void formatTwoKeepsItsStylesAndItsPanels() {
    Project project = copy(FORMAT_2);
    assertThat(
            Figures.report(project, project.manifest().named("ct-lis"))
                .item("loss")
                .map(Figure.class::cast)
                .orElseThrow()
                .style())
        .isEqualTo(
            Map.of("size", "one-column", "title", "损失", "palette", "greyscale", "y-scale", "log"));
    Figure whole = Figures.report(project, project.manifest().named("图 1")).figures().getFirst();
    assertThat(whole.style()).containsEntry("columns", "1");
    assertThat(((Panels) whole.plot()).figures())
        .map(panel -> StyleSettings.title(panel).format())
        .satisfiesExactly(
            a -> assertThat(a).isEqualTo("损失"),
            b -> assertThat(b).startsWith("Diffusion of “p7”, 0 "));
  }

  @Test
  void formatOneKnowsWhereItsDatasetsCameFrom() {
    Manifest manifest = copy(FORMAT_1).manifest();
    assertThat(lineage(manifest, "half").prepared())
        .isEqualTo(
            new Lineage.Prepared(
                manifest.named("toy").datasets().getFirst(), Map.of("sample", "0.5", "seed", "1")));
    assertThat(lineage(manifest, "微博").originals())
        .containsExactly("weibo-search.csv", "nghuyong-follows.jsonl");
  }

  /** It was generated, prepared, and then lost its test pairs. */
  @Test
  void formatTwoKeepsItsHistoryAndItsLineage() {
    Project project = copy(FORMAT_2.resolveSibling("format-2-history"));
    Manifest before = project.manifest();
    assertThat(lineage(before, "core").prepared())
        .isEqualTo(
            new Lineage.Prepared(
                before.named("made").datasets().getFirst(), Map.of("min-activity", "3")));
    project.undo();
    Manifest undone = project.manifest();
    Entry pairs = undone.named("made-test-pairs");
    assertThat(Entries.report(project, pairs).mainTable().orElseThrow().rows()).isPositive();
    assertThat(lineage(undone, "made").generated())
        .isEqualTo(
            new Lineage.Generated(
                "",
                undone.named("made-b").id(),
                undone.named("made-anchors").id(),
                List.of(pairs.id())));
    project.redo();
    assertThat(project.manifest().entries()).isEqualTo(before.entries());
  }

  @Test
  void formatThreeKeepsItsAnswersBoundsPinsAndCharts() {
    Project project = copy(FORMAT_3);
    Manifest manifest = project.manifest();
    Report influence = Entries.report(project, manifest.named("influence"));
    assertThat(influence.answer().finding().format()).contains("青禾手记");
    StringWriter rows = new StringWriter();
    TableFiles.write((Table) influence.item("influence").orElseThrow(), ',', rows);
    assertThat(rows.toString())
        .contains("7.40542450547844", "3.246739728634856,13.260447340781894");
    assertThat(Entries.report(project, manifest.named("shapes")).mainTable().orElseThrow().rows())
        .isPositive();
    assertThat(Pins.table(project, manifest.named("report")).column("heading").text(0))
        .isEqualTo("发现");
    Entry chart = manifest.named("chart");
    assertThat(chart.as(Content.StoredFigure.class).chart().settings()).containsEntry("x", "label");
    assertThat(chart.style("figure")).containsEntry("annotations", "line y=2 two");
    project.undo();
    assertThat(lineage(project.manifest(), "half").prepared().settings())
        .containsEntry("sample", "0.5");
  }

  private static Lineage lineage(Manifest manifest, String dataset) {
    return manifest.named(dataset).as(Content.StoredDataset.class).lineage();
  }

  @Test
  void lookingAroundIsOneStepOfTheHistory() {
    Project project = copy(FORMAT_2);
    Entry run = project.manifest().named("ct-lis");
    for (String zoom : List.of("2", "3", "4")) {
      Figures.storeView(project, run, Map.of("diffusion", Map.of("zoom", zoom)));
    }
    assertThat(project.manifest().named("ct-lis").style("diffusion")).containsEntry("zoom", "4");
    project.undo();
    assertThat(project.manifest().named("ct-lis")).isEqualTo(run);
  }

  /** Every message at any depth of a record. */
  private static Stream<Message> messages(Object value) {
    return switch (value) {
      case Message message -> Stream.concat(Stream.of(message), messages(message.args()));
      case Collection<?> values -> values.stream().flatMap(StoredProjectsTest::messages);
      case Record record ->
          Arrays.stream(record.getClass().getRecordComponents())
              .flatMap(part -> messages(read(record, part)));
      case null, default -> Stream.empty();
    };
  }

  private static Object read(Record record, RecordComponent part) {
    try {
      return part.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(part.toString(), e);
    }
  }
}
