package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Child;
import org.ripplescope.analysis.Method;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.task.Progress;

/** Every method stores the same bytes, whatever the width of the processor's vectors. */
class VectorWidthTest {
  /** Short fits, of sizes that fill several vectors and a part of another. */
  private static final Map<String, String> SETTINGS =
      Map.ofEntries(
          Map.entry("dimensions", "21"),
          Map.entry("dimension", "21"),
          Map.entry("factors", "37"),
          Map.entry("topics", "19"),
          Map.entry("rank", "19"),
          Map.entry("units", "19"),
          Map.entry("epochs", "1"),
          Map.entry("passes", "3"),
          Map.entry("sweeps", "2"),
          Map.entry("iterations", "3"),
          Map.entry("rounds", "3"),
          Map.entry("snapshots", "2"),
          Map.entry("pretraining", "2"),
          Map.entry("steps", "2"),
          Map.entry("samples", "2000"),
          Map.entry("k", "3"),
          Map.entry("query", "篮球"),
          Map.entry("check", "false"));

  private static final String EMULATION = "ripplescope.vector-bits";

  /** They would take half of an emulation's time, on kernels that deep-dsa has too. */
  private static final List<String> NOT_EMULATED = List.of("deep-link", "dna", "ulink");

  @Test
  void modelsReportsScoresAndLayoutsAreTheSameAtEveryWidth(@TempDir Path folder)
      throws IOException, InterruptedException {
    int own = Vectors.FLOATS.vectorByteSize();
    Map<Integer, Process> children = new HashMap<>();
    SortedMap<Integer, List<String>> byWidth = new TreeMap<>();
    try {
      for (int bytes : IntStream.of(16, 32, 64).filter(other -> other != own).toArray()) {
        children.put(bytes, start(bytes, folder));
      }
      // A new process spends most of its time compiling what this one has compiled already.
      byWidth.put(own, results(folder.resolve("project")));
      for (Map.Entry<Integer, Process> child : children.entrySet()) {
        assertThat(child.getValue().waitFor()).isZero();
        List<String> lines = Files.readAllLines(folder.resolve(child.getKey() + ".txt"));
        assertThat(lines.getFirst()).isEqualTo(child.getKey().toString());
        byWidth.put(child.getKey(), lines.subList(1, lines.size()));
      }
    } finally {
      children.values().forEach(Process::destroy);
    }
    List<List<String>> printed = List.copyOf(byWidth.values());
    int methods = Studies.analyses().stream().mapToInt(analysis -> analysis.methods().size()).sum();
    assertThat(printed.getFirst()).hasSize(methods + 1);
    for (List<String> wider : printed.subList(1, printed.size())) {
      assertThat(wider).hasSizeGreaterThan(methods - NOT_EMULATED.size());
      assertThat(printed.getFirst()).containsAll(wider);
    }
  }

  /** A width that this processor lacks is emulated. */
  private static Process start(int bytes, Path folder) throws IOException {
    String width =
        bytes <= Vectors.FLOATS.vectorByteSize()
            ? "-XX:MaxVectorSize=" + bytes
            : "-D" + EMULATION + "=" + Byte.SIZE * bytes;
    return Child.java(
            List.of(width, "-XX:TieredStopAtLevel=4"),
            VectorWidthTest.class,
            folder.resolve("project-" + bytes).toString())
        .redirectOutput(folder.resolve(bytes + ".txt").toFile())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  public static void main(String[] args) {
    System.out.println(Vectors.FLOATS.vectorByteSize());
    results(Path.of(args[0])).forEach(System.out::println);
  }

  /** A line for each method, and one for a layout. Stored files are named by their content. */
  private static List<String> results(Path folder) {
    List<String> lines = new ArrayList<>();
    Project project = Project.at(folder);
    Entry data =
        Generation.generate(
            project,
            Studies.generator(Generator.COMMUNITY),
            Map.of("users", "60", "posts", "100"),
            1,
            "microblog",
            Progress.NONE);
    for (Analysis<?> analysis : Studies.analyses()) {
      Request usual = Generation.suggested(project.manifest(), data, analysis);
      for (Method<?> method : analysis.methods()) {
        if (System.getProperty(EMULATION) != null && NOT_EMULATED.contains(method.id())) {
          continue;
        }
        Map<String, String> settings = new HashMap<>(SETTINGS);
        settings.put("users", Datasets.load(project, data).users().id().get(0));
        settings.putAll(usual.settings());
        settings.keySet().retainAll(analysis.optionsOf(method).stream().map(Option::name).toList());
        Request request =
            new Request(analysis.id(), usual.datasets(), settings, null, usual.truth(), 1, 1, null);
        Content.StoredRun run =
            Runs.run(project, request, method.id(), Progress.NONE).as(Content.StoredRun.class);
        lines.add(method.id() + " " + run.files() + " " + run.scores());
      }
    }
    int[] children = IntStream.range(1, 100).toArray();
    int[] parents = Arrays.stream(children).map(child -> child / 3).toArray();
    ForceAtlas2.Positions tree = ForceAtlas2.layout(100, parents, children, 1, Progress.NONE);
    lines.add(Arrays.toString(tree.x()) + Arrays.toString(tree.y()));
    return lines;
  }
}
