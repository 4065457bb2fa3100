package org.ripplescope.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.RealForums;
import org.ripplescope.analysis.opinion.tensor.Factors;
import org.ripplescope.analysis.opinion.tensor.HfCpAls;
import org.ripplescope.data.Dataset;
import org.ripplescope.graph.Graph;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Times an iteration of CP at rank 16. Given the path of a SPLATT program, it times that too. */
public final class TensorBenchmark {
  private static final String TENSOR = "synthetic/scale-66754.tns.gz";
  private static final int ITERATIONS = 51;

  private TensorBenchmark() {}

  public static void main(String[] args) throws IOException {
    Dataset data = RealForums.read(ImportOptions.DEFAULTS, TENSOR).dataset();
    List<Graph> tensor =
        new Discussion(Inputs.of(data), Options.DEFAULTS, Progress.NONE).tensor(Progress.NONE);
    for (int threads : new int[] {1, 2}) {
      HfCpAls cp = new HfCpAls(tensor, new double[data.users().size()], 0, 16);
      double[] seconds = new double[ITERATIONS - 1];
      Factors factors =
          Parallel.withThreads(
              threads,
              () -> {
                for (int i = 0; i < seconds.length; i++) {
                  long start = System.nanoTime();
                  cp.iterate(Progress.NONE);
                  seconds[i] = (System.nanoTime() - start) / 1e9;
                }
                return cp.fit(1, 0, Progress.NONE);
              });
      print("Ripplescope", threads, seconds, factors.residual().fit());
      if (args.length > 0) {
        splatt(args[0], threads);
      }
    }
  }

  private static void splatt(String program, int threads) throws IOException {
    Path file = Files.createTempFile("scale", ".tns");
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(SharedData.path("opinion/" + TENSOR)))) {
      Files.write(file, in.readAllBytes());
      ProcessBuilder command =
          new ProcessBuilder(
              program,
              "cpd",
              file.toString(),
              "--rank=16",
              "--iters=" + ITERATIONS,
              "--tol=0",
              "--threads=" + threads,
              "--nowrite");
      // Its own threads do the work; a threaded BLAS beside them only slows it down.
      command.environment().put("OPENBLAS_NUM_THREADS", "1");
      String log = new String(command.start().getInputStream().readAllBytes(), UTF_8);
      List<MatchResult> lines =
          Pattern.compile("\\(([\\d.]+)s\\)\\s+fit = ([\\d.]+)").matcher(log).results().toList();
      print(
          "SPLATT",
          threads,
          lines.stream().mapToDouble(line -> Double.parseDouble(line.group(1))).toArray(),
          Double.parseDouble(lines.getLast().group(2)));
    } finally {
      Files.delete(file);
    }
  }

  private static void print(String tool, int threads, double[] seconds, double fit) {
    System.out.printf(
        "%-12s %d threads: median %.4f s an iteration, mean %.4f s; fit %.4f%n",
        tool,
        threads,
        Arrays.stream(seconds).sorted().toArray()[seconds.length / 2],
        Arrays.stream(seconds).average().orElseThrow(),
        fit);
  }
}
