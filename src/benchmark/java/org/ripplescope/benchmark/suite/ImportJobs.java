package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Project;
import org.ripplescope.workbench.Datasets;

/** The command {@code import} on a generated file of every format. */
final class ImportJobs {
  private ImportJobs() {}

  static List<Job> all() {
    List<Job> jobs = new ArrayList<>();
    for (FileFormat format : FileFormats.ALL) {
      // The odd shapes matter to what joins the rows, which one format of each kind shows.
      for (Shape shape :
          FileFormats.SHAPED.contains(format) ? List.of(Shape.values()) : Shape.SIZES) {
        jobs.add(job(format.name(), format, new Workload("cascades", shape)));
      }
    }
    for (FileFormat format : List.of(FileFormats.NATIVE, FileFormats.LONG_IDS)) {
      for (Shape shape : List.of(Shape.PAPER, Shape.TENFOLD)) {
        jobs.add(job(format.name() + ", large", format, new Workload("drivers", shape)));
      }
    }
    return jobs;
  }

  private static Job job(String subject, FileFormat format, Workload workload) {
    return new Job(
        Part.IMPORTS,
        subject,
        workload.shape(),
        Job.Urgency.of(workload.shape()),
        2,
        bench ->
            bench.ripplescope(
                "import", bench.scratch().resolve("project"), file(format, workload, bench)));
  }

  /** It is written only once. */
  static Path file(FileFormat format, Workload workload, Bench bench) throws IOException {
    Path file = bench.work().resolve("files").resolve(workload.name()).resolve(format.file());
    if (!Files.exists(file)) {
      Project project = Project.open(bench.input(workload));
      Dataset dataset = Datasets.load(project, project.manifest().named(Workload.DATASET));
      Path draft = bench.scratch().resolve(format.file());
      format.writer().write(dataset, draft);
      Files.createDirectories(file.getParent());
      Files.move(draft, file);
    }
    return file;
  }
}
