package org.ripplescope.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.Programs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Toy;
import org.ripplescope.evaluation.Split;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.Workbench;

class ProjectTest {
  private static final Dataset SMALL = Toy.random(10, 1);

  @TempDir Path temporary;
  private Path folder;
  private Project project;

  @BeforeEach
  void create() {
    folder = temporary.resolve("微博 项目");
    project = Project.at(folder);
  }

  private Entry add(String name, Dataset dataset) {
    return Datasets.add(project, name, dataset, List.of(Message.of("workbench.step.derived", "源")));
  }

  private List<String> names() {
    return Project.open(folder).manifest().entries().stream().map(Entry::name).toList();
  }

  private List<String> files() throws IOException {
    return Folders.names(folder.resolve("store/files"));
  }

  private Path fileOf(Entry entry) {
    return folder.resolve("store/files/" + entry.content().files().getFirst() + ".cbor");
  }

  @Test
  void reopeningBringsBackTheDataAndTheResult() {
    Entry data = add("数据", Toy.random(60, 2));
    Entry run =
        Runs.run(project, Request.of("cascades", Map.of("epochs", "2")), "ct-lis", Progress.NONE);
    Project again = Project.open(folder);
    assertThat(again.manifest().entries()).containsExactly(data, run);
    assertThat(Datasets.load(again, data)).isEqualTo(Toy.random(60, 2));
    Report report = Entries.report(project, run);
    assertThat(Entries.report(again, run)).isNotSameAs(report).isEqualTo(report);
    assertThat(Runs.predict(again, run, List.of(), 3, Progress.NONE))
        .isEqualTo(Runs.predict(project, run, List.of(), 3, Progress.NONE));
  }

  @Test
  void undoAndRedoWalkThroughEveryKindOfChange() {
    Entry first = add("a", SMALL);
    Entries.duplicate(project, first, null);
    Entries.rename(project, first, "b");
    Entries.delete(project, first);
    List<List<String>> states =
        List.of(
            List.of(),
            List.of("a"),
            List.of("a", "a-copy"),
            List.of("b", "a-copy"),
            List.of("a-copy"));
    for (List<String> state : states.subList(0, 4).reversed()) {
      project.undo();
      assertThat(names()).isEqualTo(state);
    }
    assertThatThrownBy(project::undo).hasMessage("There is nothing to undo.");
    for (List<String> state : states.subList(1, 5)) {
      project.redo();
      assertThat(names()).isEqualTo(state);
    }
    assertThat(Datasets.load(Project.open(folder), project.manifest().named("A-COPY")))
        .isEqualTo(SMALL);
  }

  @Test
  void aFileLivesAsLongAsOneOfTheLastFiftyVersionsNamesIt() {
    Entry doomed = add("doomed", SMALL);
    Entries.delete(project, doomed);
    for (int i = 1; i < Manifest.HISTORY; i++) {
      project.change(Message.NONE, edit -> edit.describe("x"));
    }
    assertThat(fileOf(doomed)).exists();
    project.change(Message.NONE, edit -> edit.describe("y"));
    assertThat(fileOf(doomed)).doesNotExist();
  }

  @Test
  void clearingTheHistoryErasesDeletedDataThoughARunWasMadeFromIt() throws IOException {
    Entry data = add("private", SMALL);
    Entry run = Runs.run(project, Request.of("cascades", Map.of()), "popularity", Progress.NONE);
    Path foreign = Files.writeString(folder.resolve("store/files/notes.txt"), "mine");
    Entries.delete(project, data);
    project.clearHistory();
    assertThat(fileOf(data)).doesNotExist();
    assertThat(foreign).exists();
    assertThat(Entries.report(Project.open(folder), run).items()).isNotEmpty();
    assertThatThrownBy(() -> Runs.open(project, run)).hasMessageContainingAll("private", "deleted");
  }

  @Test
  void aTakenNameIsRefusedAndNothingChanges() {
    Entry first = add("a", SMALL);
    add("b", SMALL);
    Manifest before = project.manifest();
    assertThatThrownBy(() -> Entries.rename(project, first, "B")).hasMessageContaining("already");
    assertThatThrownBy(() -> Entries.rename(project, first, " "))
        .isInstanceOf(InputException.class);
    assertThat(project.manifest()).isEqualTo(before);
  }

  @Test
  void aDamagedFileIsNamedAndTheRestOpens() throws IOException {
    Entry broken = add("broken", SMALL);
    Entry whole = add("whole", Toy.random(10, 2));
    byte[] bytes = Files.readAllBytes(fileOf(broken));
    bytes[bytes.length / 2] ^= 1;
    Files.write(fileOf(broken), bytes);
    Project again = Project.open(folder);
    assertThatThrownBy(() -> Datasets.load(again, broken))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("\"broken\"", "damaged");
    assertThat(Datasets.load(again, whole)).isEqualTo(Toy.random(10, 2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"formatVersion\": 1, \"revis",
        "{\"formatVersion\": 1}",
        "[]",
        "null",
        "\0\0\0\0"
      })
  void aDamagedManifestIsReplacedByItsCopy(String damage) throws IOException {
    Entry kept = add("kept", SMALL);
    Files.writeString(folder.resolve(Project.MANIFEST), damage);
    assertThat(names()).containsExactly("kept");
    assertThat(project.recovery()).isPresent();
    Entries.rename(project, kept, "mended");
    assertThat(project.recovery()).isEmpty();
    assertThat(fileOf(kept)).exists();
  }

  @Test
  void aNewerFormatIsNeitherReadNorChanged() throws IOException {
    add("a", SMALL);
    Path manifest =
        Files.writeString(
            folder.resolve(Project.MANIFEST), "{\"formatVersion\": 99, \"novel\": true}");
    List<String> files = files();
    assertThatThrownBy(project::manifest).hasMessageContainingAll("format 99", "newer release");
    assertThatThrownBy(() -> add("b", Toy.random(5, 9))).hasMessageContaining("format 99");
    assertThat(manifest).content().contains("novel");
    assertThat(files()).isEqualTo(files);
  }

  @Test
  void anotherProgramsManifestIsLeftAlone() throws IOException {
    Path manifest =
        Files.writeString(
            Files.createDirectories(folder).resolve(Project.MANIFEST), "{\"name\": \"app\"}");
    assertThatThrownBy(() -> add("a", SMALL)).hasMessageContaining("not a Ripplescope project");
    assertThat(manifest).hasContent("{\"name\": \"app\"}");
  }

  @Test
  void aWriteThatFailsHalfWayLeavesTheProjectAsItWas() {
    add("a", SMALL);
    Manifest before = project.manifest();
    Project.Change<Entry> fills =
        edit -> {
          edit.add(
              "b",
              new Content.StoredReference(edit.put(Toy.random(5, 3)), Reference.Type.TABLE, 0));
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> project.change(Message.NONE, fills))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("No space left", "unchanged");
    assertThat(project.manifest()).isEqualTo(before);
  }

  @Test
  void aFailedExportKeepsTheOldFile() throws IOException {
    Path file = Files.writeString(temporary.resolve("figure.pdf"), "old");
    AtomicFiles.Content half =
        to -> {
          Files.writeString(to, "ne");
          throw new AccessDeniedException(to.toString());
        };
    assertThatThrownBy(() -> AtomicFiles.replace(file, half))
        .isInstanceOf(AccessDeniedException.class);
    assertThat(file).hasContent("old");
    assertThat(Folders.names(temporary)).containsExactly("figure.pdf");
  }

  @Test
  void filesThatArriveBeforeTheirManifestOutliveChangesHere() throws IOException {
    Entry own = add("here", Toy.random(60, 2));
    Path other = temporary.resolve("other machine");
    copy(folder, other);
    Project there = Project.open(other);
    Request request = Request.of("cascades", Map.of()).withSplit(new Split.Folds(3));
    Entry comparison = new Workbench(there).compare(request, "popularity").entry();
    Entry data = Datasets.add(there, "there", SMALL, List.of());
    copy(other.resolve("store"), folder.resolve("store"));

    for (String name : List.of("a", "b", "c")) {
      Entries.rename(project, own, name);
    }
    project.clearHistory();
    copy(other.resolve(Project.MANIFEST), folder.resolve(Project.MANIFEST));

    Project synced = Project.open(folder);
    assertThat(Datasets.load(synced, data)).isEqualTo(SMALL);
    assertThat(synced.trials(comparison.as(Content.StoredComparison.class))).hasSize(3);
  }

  @Test
  void aChangeThatFailsLeavesNoFile() throws IOException {
    add("first", SMALL);
    List<String> before = files();
    assertThatThrownBy(
            () ->
                project.change(
                    Message.NONE,
                    edit -> {
                      throw new IOException(edit.put(Toy.random(20, 3)));
                    }))
        .isInstanceOf(InputException.class);
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void deletingADatasetNamesItsResultsAndCanTakeThemAlong() {
    Entry data = add("data", Toy.random(60, 2));
    add("other", SMALL);
    Entry run = Runs.run(project, Request.of("overview", Map.of(), "data"), null, Progress.NONE);
    Runs.run(project, Request.of("overview", Map.of(), "other").named("kept"), null, Progress.NONE);
    assertThat(project.manifest().resultsOn(data)).containsExactly(run);

    Programs.ripplescope("delete", folder, "data", "--with-results");
    assertThat(names()).containsExactly("other", "kept");
    project.undo();
    assertThat(names()).hasSize(4);
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path target = to.resolve(from.relativize(file));
        Files.createDirectories(target.getParent());
        Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }
}
