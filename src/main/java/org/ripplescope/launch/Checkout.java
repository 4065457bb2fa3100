package org.ripplescope.launch;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What the two launchers of a checkout do once they have found a JDK: build the program if its
 * sources have changed, and say how to start it.
 *
 * <p>Java runs this file as source before anything is built, so it uses nothing but the JDK. That
 * takes a second, so the launchers first ask the class of the last build whether all is ready. It
 * runs before every start, and so avoids what is slow in a cold Java: streams and lambdas.
 */
public final class Checkout {
  private static final Path JDK = Path.of(System.getProperty("java.home"));
  private static final boolean WINDOWS = File.separatorChar == '\\';

  /** The folders that it is built from and into, and what Maven is told. */
  private enum Variant {
    PLAIN("launcher", "src/main", "-Dmaven.test.skip"),
    BENCHMARK("launcher-benchmark", "src", "-DskipTests -Dlib.scope=test"),
    SPARK("launcher-spark", "src/main src/spark", "-Pspark -Dmaven.test.skip");

    final String folder;
    final String sources;
    final String options;

    Variant(String folder, String sources, String options) {
      this.folder = folder;
      this.sources = sources;
      this.options = options;
    }
  }

  private final Path home;
  private final List<String> arguments;
  private final Variant variant;
  private final Path build;

  private Checkout(Path home, List<String> arguments) {
    this.home = home;
    this.arguments = arguments;
    String command = arguments.isEmpty() ? "" : arguments.getFirst();
    boolean spark = false;
    for (String argument : arguments) {
      spark |=
          command.equals("compare")
              && (argument.equals("--spark") || argument.startsWith("--spark="));
    }
    variant =
        command.equals("benchmark") ? Variant.BENCHMARK : spark ? Variant.SPARK : Variant.PLAIN;
    build = home.resolve("target").resolve(variant.folder);
  }

  /**
   * Takes a step, the checkout's folder and the user's arguments. The step {@code ready} fails if
   * there is anything to build, and {@code build} builds it. Both then print Java's arguments, one
   * a line, for a shell to start it with. Windows has no exec, and there {@code run} starts it.
   */
  public static void main(String[] args) throws IOException, InterruptedException {
    Checkout checkout =
        new Checkout(
            Path.of(args[1]).toAbsolutePath().normalize(), List.of(args).subList(2, args.length));
    switch (args[0]) {
      case "ready" -> {
        if (!checkout.ready()) {
          System.exit(1);
        }
      }
      case "build" -> checkout.update();
      default -> System.exit(java(checkout.command()).inheritIO().start().waitFor());
    }
    if (!WINDOWS) {
      System.out.print(String.join("\n", checkout.command()));
      System.out.flush();
    }
  }

  private boolean ready() throws IOException {
    return stamped("dates.built", sources(false)) && cached();
  }

  private void update() throws IOException, InterruptedException {
    String dates = sources(false);
    String contents = sources(true);
    if (!(build.toFile().mkdirs() || Files.isWritable(build))) {
      if (!stamped("sources.built", contents)) {
        fail("Ripplescope cannot build itself: " + home + " is read-only.");
      }
      return;
    }
    try (FileChannel lock =
            FileChannel.open(
                build.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileLock _ = lock.lock()) {
      if (!stamped("sources.built", contents)) {
        maven();
        Files.writeString(build.resolve("sources.built"), contents);
      }
      Files.writeString(build.resolve("dates.built"), dates);
      if (!cached()) {
        // The program works without its cache, so a failure is only logged.
        logged(
            java(
                List.of(
                    "-Dripplescope.home=" + home,
                    "-cp",
                    jar(),
                    "org.ripplescope.launch.StartupCache",
                    build.resolve("startup.jsa").toString(),
                    options().toString())),
            "startup.log");
        Files.writeString(build.resolve("startup.built"), cacheSetting());
      }
    }
  }

  private void maven() throws IOException, InterruptedException {
    System.err.println("Building Ripplescope; the first time takes a minute or two.");
    for (String old :
        List.of(
            "sources.built",
            "dates.built",
            "startup.built",
            "startup.jsa",
            "classes",
            "test-classes",
            "lib")) {
      if (Files.exists(build.resolve(old))) {
        try (Stream<Path> files = Files.walk(build.resolve(old))) {
          for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
            Files.delete(file);
          }
        }
      }
    }
    ProcessBuilder maven =
        new ProcessBuilder(
            findMaven(),
            "-B",
            "-f",
            home.resolve("pom.xml").toString(),
            "-Dbuild.folder=" + build,
            "package");
    Collections.addAll(maven.command(), variant.options.split(" ", -1));
    maven.environment().put("JAVA_HOME", JDK.toString());
    if (logged(maven, "build.log") != 0) {
      fail("The build failed: see " + build.resolve("build.log") + ".");
    }
  }

  private static String findMaven() {
    for (String folder :
        Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
      File maven = new File(folder.replace("\"", ""), WINDOWS ? "mvn.cmd" : "mvn");
      if (maven.isFile()) {
        return maven.getPath();
      }
    }
    return fail("Ripplescope needs Maven for its first start: install Apache Maven 3.8 or later.");
  }

  /**
   * Java's arguments, to which a shell adds the program's. The user's own options come late, and so
   * prevail.
   */
  private List<String> command() {
    List<String> command =
        new ArrayList<>(
            List.of(
                "@".concat(options().toString()), "-Dripplescope.home=".concat(home.toString())));
    if (System.getProperty("os.name").equals("Linux")) {
      command.add("-XX:+UseTransparentHugePages");
    }
    // Java refuses to start with two kinds of cache.
    String own = variable("RIPPLESCOPE_OPTS").strip();
    boolean other =
        String.join(" ", own, variable("JAVA_TOOL_OPTIONS"), variable("JDK_JAVA_OPTIONS"))
            .contains("-XX:AOT");
    Path cache = build.resolve("startup.jsa");
    if (!other && Files.exists(cache)) {
      command.add("-XX:SharedArchiveFile=".concat(cache.toString()));
    }
    if (!own.isEmpty()) {
      Collections.addAll(command, own.split("\\s+", -1));
    }
    if (variant == Variant.BENCHMARK) {
      Collections.addAll(
          command,
          "-cp",
          String.join(
              File.pathSeparator,
              jar().toString(),
              build.resolve("test-classes").toString(),
              build.resolve("lib") + File.separator + "*"),
          "org.ripplescope.benchmark.Benchmarks");
      command.addAll(WINDOWS ? arguments.subList(1, arguments.size()) : List.of());
      return command;
    }
    if (WINDOWS) {
      command.add("-Dripplescope.arguments=RIPPLESCOPE_ARGUMENTS");
    }
    if (variant == Variant.SPARK) {
      Collections.addAll(
          command,
          "--sun-misc-unsafe-memory-access=allow",
          "-cp",
          jar() + File.pathSeparator + build.resolve("spark/jars") + "/*");
    } else {
      Collections.addAll(command, "-cp", jar());
    }
    command.add("org.ripplescope.Main");
    return command;
  }

  /** Changes when a source is added or removed, or gets other contents, or else another date. */
  private String sources(boolean contents) throws IOException {
    long[] sum = {0};
    for (String source : "pom.xml assets ".concat(variant.sources).split(" ", -1)) {
      Files.walkFileTree(
          home.resolve(source),
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes about)
                throws IOException {
              CRC32 checksum = new CRC32();
              checksum.update(
                  file.toString()
                      .substring(home.toString().length())
                      .getBytes(StandardCharsets.UTF_8));
              checksum.update(
                  contents
                      ? Files.readAllBytes(file)
                      : ByteBuffer.allocate(2 * Long.BYTES)
                          .putLong(about.size())
                          .putLong(about.lastModifiedTime().toMillis())
                          .array());
              // A sum, since folders list their files in no fixed order.
              sum[0] += checksum.getValue();
              return FileVisitResult.CONTINUE;
            }
          });
    }
    return Long.toString(sum[0]);
  }

  private boolean cached() throws IOException {
    return variant == Variant.SPARK || stamped("startup.built", cacheSetting());
  }

  /**
   * A cache serves one Java, one set of options, and one date of the jar, which copying changes.
   */
  private String cacheSetting() throws IOException {
    return String.join(
        "\n",
        Runtime.version().toString(),
        System.getProperty("java.vendor"),
        Files.readString(options()),
        Long.toString(new File(jar()).lastModified() / 1000));
  }

  private boolean stamped(String stamp, String text) throws IOException {
    return Files.exists(build.resolve(stamp))
        && Files.readString(build.resolve(stamp)).equals(text);
  }

  private int logged(ProcessBuilder command, String log) throws IOException, InterruptedException {
    Process process =
        command.redirectErrorStream(true).redirectOutput(build.resolve(log).toFile()).start();
    process.getOutputStream().close();
    return process.waitFor();
  }

  private static ProcessBuilder java(List<String> arguments) {
    ProcessBuilder java = new ProcessBuilder(JDK.resolve("bin/java").toString());
    java.command().addAll(arguments);
    return java;
  }

  private String jar() {
    return build.resolve("ripplescope.jar").toString();
  }

  private Path options() {
    return home.resolve("packaging/jvm.options");
  }

  private static String variable(String name) {
    return Objects.requireNonNullElse(System.getenv(name), "");
  }

  private static String fail(String message) {
    System.err.println(message);
    System.exit(1);
    return message;
  }
}
