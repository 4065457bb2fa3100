package org.ripplescope.benchmark.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ripplescope.export.GraphFiles;
import org.ripplescope.export.TableFiles;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.document.Documents;

/** The commands other than {@code import}, each as a whole process of the launcher. */
final class CommandJobs {
  private static final String TARGET = "exported";

  /** Each kind, with the columns of the table of influence that it is drawn from. */
  private static final Map<String, List<String>> CHARTS =
      new TreeMap<>(
          Map.of(
              "bars",
              List.of("x=sentiment"),
              "line",
              List.of("x=cascades", "y=influence"),
              "area",
              List.of("x=cascades"),
              "scatter",
              List.of("x=reposts_received", "y=influence"),
              "histogram",
              List.of("x=influence"),
              "ccdf",
              List.of("x=influence"),
              "box",
              List.of("x=sentiment", "y=influence"),
              "heatmap",
              List.of("x=cascades", "y=reposts_made")));

  private CommandJobs() {}

  static List<Job> commands() {
    List<Job> jobs = new ArrayList<>();
    for (Shape shape : Shape.SIZES) {
      Workload cascades = new Workload("cascades", shape);
      jobs.add(
          onInput(
              "prepare cascades",
              cascades,
              "prepare",
              Workload.DATASET,
              "--name=half",
              "--set=sample=0.5"));
      jobs.add(
          onInput(
              "compare cascades",
              cascades,
              "compare",
              "cascades",
              "--methods=ct-jaccard",
              "--split=folds:3"));
      for (String study : List.of("timeline", "topics", "coding")) {
        jobs.add(onInput("run " + study, new Workload("opinion", shape), "run", study));
      }
      for (String study : List.of("overview", "shapes", "tree", "network", "simulation")) {
        jobs.add(onInput("run " + study, cascades, "run", study));
      }
      CHARTS.forEach((kind, columns) -> jobs.add(chart(cascades, kind, columns)));
      for (Analysis<?> analysis : Studies.analyses()) {
        Workload workload = new Workload(analysis.id(), shape);
        String run = analysis.methods().getFirst().id();
        if (shape == Shape.SMALL) {
          jobs.add(onInput("run " + analysis.id(), workload, "run", arguments(workload.request())));
        }
        jobs.add(
            Job.of(
                Part.COMMANDS,
                "predict " + analysis.id(),
                shape,
                bench -> bench.ripplescope("predict", bench.fitted(workload), run)));
        jobs.add(
            export(Part.COMMANDS, "export " + analysis.id() + ", every item", workload, "", run));
      }
    }
    return jobs;
  }

  private static String[] arguments(Request request) {
    Stream<String> settings =
        request.settings().entrySet().stream().map(setting -> "--set=" + setting);
    return Stream.concat(Stream.of(request.analysis()), settings).toArray(String[]::new);
  }

  private static Job chart(Workload workload, String kind, List<String> columns) {
    String run = Studies.analysis(workload.analysis()).methods().getFirst().id();
    return Job.of(
        Part.COMMANDS,
        "chart " + kind,
        workload.shape(),
        bench -> {
          Path copy = Bench.copy(bench.fitted(workload), bench.scratch().resolve("project"));
          return with(
              bench.ripplescope(
                  "chart", copy, run, "influence", "--name=chart", "--set=kind=" + kind),
              columns.stream().map(column -> "--set=" + column).toArray(String[]::new));
        });
  }

  private static Job onInput(String subject, Workload workload, String command, String... args) {
    return Job.of(
        Part.COMMANDS,
        subject,
        workload.shape(),
        bench -> {
          Path copy = Bench.copy(bench.input(workload), bench.scratch().resolve("project"));
          return with(bench.ripplescope(command, copy), args);
        });
  }

  /** Figures' formats are timed with the figures. */
  static List<Job> exports() {
    List<Job> jobs = new ArrayList<>();
    for (Shape shape : Shape.SIZES) {
      Workload workload = new Workload("cascades", shape);
      for (String extension : TableFiles.EXTENSIONS) {
        jobs.add(
            export(
                Part.EXPORTS,
                "table, " + extension,
                workload,
                extension,
                Workload.DATASET,
                "interactions"));
      }
      for (String extension : GraphFiles.EXTENSIONS) {
        jobs.add(
            export(Part.EXPORTS, "dataset, " + extension, workload, extension, Workload.DATASET));
      }
      jobs.add(export(Part.EXPORTS, "dataset, xlsx", workload, "xlsx", Workload.DATASET));
      jobs.add(export(Part.EXPORTS, "dataset, folder", workload, "", Workload.DATASET));
      jobs.add(
          export(
              Part.EXPORTS,
              "dataset, folder, pseudonyms",
              workload,
              "",
              Workload.DATASET,
              "--pseudonyms"));
      String run = Studies.analysis("cascades").methods().getFirst().id();
      for (String extension : Documents.EXTENSIONS) {
        jobs.add(export(Part.EXPORTS, "run, " + extension, workload, extension, run));
      }
    }
    return jobs;
  }

  private static Job export(
      Part part, String subject, Workload workload, String extension, String... what) {
    return Job.of(
        part,
        subject,
        workload.shape(),
        bench -> {
          Path project =
              what[0].equals(Workload.DATASET) ? bench.input(workload) : bench.fitted(workload);
          Path target =
              bench.scratch().resolve(extension.isEmpty() ? TARGET : TARGET + "." + extension);
          return with(bench.ripplescope("export", "--to", target, project), what);
        });
  }

  private static List<String> with(List<String> command, String... more) {
    return Stream.concat(command.stream(), Stream.of(more)).toList();
  }
}
