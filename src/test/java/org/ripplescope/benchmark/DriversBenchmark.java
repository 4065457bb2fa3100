package org.ripplescope.benchmark;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverAnalysis;
import org.ripplescope.analysis.drivers.DriverMethod;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.Goal;
import org.ripplescope.analysis.drivers.Networks;
import org.ripplescope.analysis.drivers.Objective;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.RealNetworks;
import org.ripplescope.analysis.drivers.Selection;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.analysis.drivers.simulation.Reach;
import org.ripplescope.analysis.drivers.simulation.Simulator;
import org.ripplescope.analysis.drivers.views.SpreadMap;
import org.ripplescope.analysis.drivers.views.WhatIf;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Quality and speed of driver selection. The first argument is one of:
 *
 * <ul>
 *   <li>{@code reference [SEEDS]}: the default against every reference set
 *   <li>{@code methods}: every method on each network, for exposure with 20 drivers
 *   <li>{@code spread NETWORK [SUBSIM]}: selection time, beside the peers' program if it is given
 *   <li>{@code exposure NETWORK}: the time of a default fit, and of its report
 *   <li>{@code what-if}: the time of an answer
 * </ul>
 */
public final class DriversBenchmark {
  private static final RealNetworks NETWORKS = new RealNetworks();
  private static final int K = 50;
  private static final int TURNS = 11;

  private DriversBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    switch (args.length == 0 ? "reference" : args[0]) {
      case "reference" -> reference(args.length > 1 ? Integer.parseInt(args[1]) : 1);
      case "methods" -> methods();
      case "spread" -> spread(args[1], args.length > 2 ? Path.of(args[2]) : null);
      case "exposure" -> exposure(args[1]);
      case "what-if" -> whatIf();
      default -> System.err.println("Say reference, methods, spread, exposure or what-if.");
    }
  }

  /** Both sets meet the same worlds, so their ratio is far more exact than either mean. */
  private static void reference(int seeds) throws IOException {
    System.out.println("row\treference\tits set here\tdefault\tshare\tof its set\tcertificate\ts");
    for (RealNetworks.Row row : RealNetworks.reference()) {
      Goal goal = NETWORKS.goal(row);
      Users users = NETWORKS.dataset(row.dataset()).users();
      double listed = reach(goal, UserList.parse(String.join(" ", row.drivers()), users));
      for (int seed = 1; seed <= seeds; seed++) {
        long start = System.nanoTime();
        Selection chosen =
            new ReverseSampling(goal, Progress.NONE)
                .choose(Quota.of(row.drivers().size()), Options.DEFAULTS, seed, Progress.NONE);
        double seconds = (System.nanoTime() - start) / 1e9;
        double own = reach(goal, chosen.drivers());
        double value = row.value().value();
        System.out.printf(
            "%s\t%.1f\t%.1f\t%.1f\t%.4f\t%.4f\t%.3f\t%.2f%n",
            row,
            value,
            listed,
            own,
            own / value,
            own / listed,
            chosen.certificate().share(),
            seconds);
      }
    }
  }

  private static void methods() throws IOException {
    for (RealNetworks.Row row : RealNetworks.reference()) {
      if (row.objective() == Objective.EXPOSURE && row.drivers().size() == 20) {
        Goal goal = NETWORKS.goal(row);
        Campaign campaign = Networks.campaign(goal, null);
        System.out.print(row);
        for (Method<DriverModel> method : new DriverAnalysis().methods()) {
          if (method instanceof DriverMethod own) {
            Selection chosen =
                own.chooser().choose(campaign, Quota.of(20), Options.DEFAULTS, 1, Progress.NONE);
            System.out.printf("\t%s %.0f", own.id(), reach(goal, chosen.drivers()));
          }
        }
        System.out.println();
      }
    }
  }

  private static double reach(Goal goal, int[] drivers) {
    // More worlds than a report takes, since the methods differ by fractions of a percent.
    long size = (long) goal.channels().users() + goal.channels().followees().edges();
    return new Simulator(goal, 1)
        .together(drivers, 128 * Math.clamp(30_000_000 / size, 4, 160), Progress.NONE)
        .total()
        .reach()
        .value();
  }

  /** Like the peers', the time leaves out loading and the tables made once for a network. */
  private static void spread(String network, Path peer) throws IOException, InterruptedException {
    Options options = Networks.options("objective=spread", "sample-floor=false");
    Goal goal = Campaign.of(NETWORKS.dataset(network), options, 1, Progress.NONE).goal();
    if (peer != null) {
      peers(goal.channels().sources(), peer);
    }
    long start = System.nanoTime();
    ReverseSampling method = new ReverseSampling(goal, Progress.NONE);
    System.out.printf("tables\t%.1f ms%n", (System.nanoTime() - start) / 1e6);
    IntFunction<Selection> choose =
        seed -> method.choose(Quota.of(K), options, seed, Progress.NONE);
    DoubleArrayList certificates = new DoubleArrayList();
    // The two take turns on the same seeds, so a drifting machine affects both. Turn 0 warms up.
    double[][] times = new double[2][TURNS];
    for (int turn = 0; turn <= TURNS; turn++) {
      int runs = turn == 0 ? 40 : 11;
      int first = 11 * turn;
      for (int threads = 1; threads <= 2; threads++) {
        times[threads - 1][Math.max(0, turn - 1)] =
            Parallel.withThreads(
                threads,
                () ->
                    median(
                        runs,
                        run -> certificates.add(choose.apply(first + run).certificate().share())));
      }
    }
    double[] ms = {median(times[0]), median(times[1])};
    System.out.printf(
        "1 thread\t%.1f ms%n2 threads\t%.1f ms\t%.2f times%n", ms[0], ms[1], ms[0] / ms[1]);
    System.out.printf("least certificate\t%.3f%n", Collections.min(certificates));
  }

  /** Runs the program of Guo et al., which has one thread and reports its own time. */
  private static void peers(Graph sources, Path program) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("drivers-benchmark");
    try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(folder.resolve("g")))) {
      out.println(sources.nodes() + " " + sources.edges());
      int[] users = sources.sources();
      IntStream.range(0, users.length)
          .forEach(e -> out.println(sources.target(e) + " " + users[e]));
    }
    try {
      run(program, folder, "-func=format", "-pdist=wc");
      for (int hist = 0; hist < 2; hist++) {
        List<String> times = new ArrayList<>();
        for (int repeat = 0; repeat < 5; repeat++) {
          String said =
              run(program, folder, "-func=im", "-seedsize=" + K, "-eps=0.01", "-hist=" + hist);
          Matcher time = Pattern.compile("Time \\(sec\\): (\\S+)").matcher(said);
          times.add(
              time.find() ? "%.0f".formatted(1000 * Double.parseDouble(time.group(1))) : "failed");
        }
        System.out.println((hist == 0 ? "SUBSIM\t" : "HIST\t") + String.join(" ", times) + " ms");
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static String run(Path program, Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(program.toAbsolutePath().toString(), "-dir=.", "-gname=g"));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return said;
  }

  /** From the loaded dataset to the model, so with the building of the graph. */
  private static void exposure(String network) {
    Inputs inputs = Inputs.of(NETWORKS.dataset(network));
    DriverModel model = null;
    for (int seed = 1; seed <= 4; seed++) {
      long start = System.nanoTime();
      model = ReverseSampling.METHOD.fit(inputs, Networks.options("k=" + K), seed, Progress.NONE);
      System.out.printf(
          "call %d\t%.2f s\t%s%n",
          seed, (System.nanoTime() - start) / 1e9, model.certificate().orElseThrow());
    }
    long start = System.nanoTime();
    model.report(inputs, Progress.NONE);
    System.out.printf("report\t%.1f s%n", (System.nanoTime() - start) / 1e9);
    System.out.printf("heap limit\t%d MB%n", Runtime.getRuntime().maxMemory() >> 20);
  }

  /** From the question to the figures and the recoloured network, before it is painted. */
  private static void whatIf() {
    Inputs inputs = Inputs.of(Networks.heavyTailed(30_000, 424_000));
    DriverModel model = ReverseSampling.METHOD.fit(inputs, Options.DEFAULTS, 1, Progress.NONE);
    WhatIf whatIf = new WhatIf(model, inputs.dataset(), Progress.NONE);
    SpreadMap map = whatIf.map(Progress.NONE);
    System.out.println(
        model.campaign(inputs.dataset(), Progress.NONE).channels().sources().edges() + " edges");
    for (double boost : new double[] {1, 0.1, 0.5, 1, 1.4, 2, 10}) {
      WhatIf.Question question = new WhatIf.Question(whatIf.original().drivers(), boost);
      double ms =
          median(
              15,
              user -> {
                WhatIf.Question asked = question.toggling(user);
                map.chances(asked.drivers().toArray(), whatIf.glance(asked));
              });
      Reach reach = whatIf.glance(question);
      long start = System.nanoTime();
      Reach full = whatIf.answer(question, Progress.NONE);
      System.out.printf(
          "× %.1f\t%.0f ms: %s on %d worlds\tthen %.0f ms: %s on %d%n",
          boost,
          ms,
          reach.total().reach().words(),
          reach.worlds(),
          (System.nanoTime() - start) / 1e6,
          full.total().reach().words(),
          full.worlds());
    }
  }

  /** The median time of numbered runs, in milliseconds. */
  private static double median(int runs, IntConsumer run) {
    double[] times = new double[runs];
    for (int i = 0; i < runs; i++) {
      long start = System.nanoTime();
      run.accept(i);
      times[i] = (System.nanoTime() - start) / 1e6;
    }
    return median(times);
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
