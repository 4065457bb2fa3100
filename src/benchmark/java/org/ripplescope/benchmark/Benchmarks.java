package org.ripplescope.benchmark;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ripplescope.math.VectorModule;

/** Runs a benchmark by its name: {@code network-inference} is {@code NetworkInferenceBenchmark}. */
public final class Benchmarks {
  private static final String SUFFIX = "Benchmark.class";

  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    Map<String, String> classes = new TreeMap<>();
    Path folder = Path.of(Benchmarks.class.getResource("Benchmarks.class").toURI()).getParent();
    try (Stream<Path> files = Files.list(folder)) {
      files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(SUFFIX))
          .map(file -> file.substring(0, file.length() - SUFFIX.length()))
          .forEach(
              stem ->
                  classes.put(
                      stem.replaceAll("(?<=.)([A-Z])", "-$1").toLowerCase(Locale.ROOT), stem));
    }
    if (args.length == 0 || !classes.containsKey(args[0])) {
      System.err.println("Name a benchmark: " + String.join(", ", classes.keySet()));
      System.exit(2);
    }
    VectorModule.require();
    Method main =
        Class.forName(Benchmarks.class.getPackageName() + "." + classes.get(args[0]) + "Benchmark")
            .getDeclaredMethod("main", String[].class);
    main.invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
  }
}
