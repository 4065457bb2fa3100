package org.ripplescope.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Importer;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Imports;

/**
 * Times the import of simulated edges and interactions. The arguments are the most interactions,
 * and a prefix that makes words of the ids.
 */
public final class ImportBenchmark {
  private ImportBenchmark() {}

  public static void main(String[] args) throws IOException {
    int most = args.length > 0 ? Integer.parseInt(args[0]) : 10_000_000;
    LongFunction<String> user =
        n -> args.length > 1 ? args[1] + n : Long.toString(6_100_000_000L + n);
    LongFunction<String> post =
        n -> args.length > 1 ? args[1] + n : Long.toString(4_900_000_000_000_001L + n);
    Path folder = Files.createTempDirectory("import-benchmark");
    SplittableRandom random = new SplittableRandom(1);
    System.out.printf("heap limit %,d MB%n", Runtime.getRuntime().maxMemory() >> 20);
    try {
      Path edges =
          write(
              folder,
              "Source,Target",
              500_000,
              _ -> random.nextInt(100_000) + "," + random.nextInt(100_000));
      for (int run = 1; run <= 3; run++) {
        long start = System.nanoTime();
        Importer.read(List.of(edges), ImportOptions.DEFAULTS, Progress.NONE);
        System.out.printf("500,000 edges, run %d: %.2f s%n", run, since(start));
      }
      for (int rows : new int[] {most / 10, most}) {
        Path file =
            write(
                folder,
                "user,post,parent_user,time",
                rows,
                row ->
                    user.apply(random.nextInt(rows / 10))
                        + ","
                        + post.apply(random.nextInt(rows / 50))
                        + ","
                        + user.apply(random.nextInt(rows / 10))
                        + ","
                        + Instant.ofEpochSecond(1_680_000_000L + row));
        Path project = folder.resolve("project-" + rows);
        long start = System.nanoTime();
        Entry entry =
            Imports.create(
                    Project.at(project), List.of(file), null, ImportOptions.DEFAULTS, Progress.NONE)
                .entries()
                .getFirst();
        double imported = since(start);
        start = System.nanoTime();
        int stored = Datasets.load(Project.open(project), entry).interactions().size();
        System.out.printf(
            "%,d interactions (%,d MB): import and store %.1f s, reopen %.2f s%n",
            stored, Files.size(file) >> 20, imported, since(start));
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.toList().reversed().forEach(file -> file.toFile().delete());
      }
    }
  }

  private static Path write(Path folder, String header, int rows, IntFunction<String> row)
      throws IOException {
    Path file = folder.resolve(rows + ".csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(header + "\n");
      for (int i = 0; i < rows; i++) {
        out.write(row.apply(i) + "\n");
      }
    }
    return file;
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
