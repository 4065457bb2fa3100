package org.ripplescope.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.Main;

/**
 * The file {@code startup.jsa} beside the program's jar, which holds classes that were loaded and
 * linked ahead of time.
 *
 * <p>It is made from a class list, not by {@code -XX:AOTCacheOutput}: that cannot record a module
 * that is loaded late, and its caches go on running old classes after a jar has changed. Java
 * passes over this one unless its own build, and the size and date of each jar, are as they were.
 */
public final class StartupCache {
  private static final String CACHE = "startup.jsa";

  /** Java loads all of a cache's classes as it starts, which {@code info} could not wait for. */
  private static final String LISTING_CACHE = "startup.info.jsa";

  private static final String CHECKSUM = "startup.sum";

  private StartupCache() {}

  /** Makes the cache. The arguments are the program's jar and the launchers' file of options. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path jar = Path.of(args[0]).toAbsolutePath();
    Path scratch = Files.createTempDirectory(jar.resolveSibling(""), "rehearsal");
    try {
      make(Jars.of(jar), "@" + args[1], scratch);
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  /**
   * Copying and some installers change the jars' dates. If that is all that keeps Java from using
   * the cache, this puts them back for the next start.
   */
  public static void revive() {
    if (System.getProperty("java.vm.info", "").contains("sharing")) {
      return;
    }
    try {
      Path jar = Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0]);
      String recorded = Files.readString(jar.resolveSibling(CHECKSUM));
      if (Files.isWritable(jar)) {
        Jars jars = Jars.of(jar);
        if (jars.checksum().equals(recorded)) {
          jars.backdate();
        }
      }
    } catch (IOException noCacheOrNotOurs) {
      // The program works as well without; it only starts more slowly.
    }
  }

  private static void make(Jars jars, String options, Path scratch)
      throws IOException, InterruptedException {
    Path jar = jars.main();
    // Once the jars are backdated, an older cache could pass for theirs.
    for (String file : List.of(CHECKSUM, CACHE, LISTING_CACHE)) {
      Files.deleteIfExists(jar.resolveSibling(file));
    }
    StackMaps.addTo(jars.library("picocli"));
    jars.backdate();
    boolean whole = record(jar, CACHE, options, scratch, CacheTrainingRun.class.getName());
    whole &=
        record(
            jar,
            LISTING_CACHE,
            options,
            scratch,
            Main.class.getName(),
            "info",
            scratch.resolve(CacheTrainingRun.PROJECT).toString());
    Files.writeString(jar.resolveSibling(CHECKSUM), jars.checksum());
    if (!whole) {
      throw new IOException("A rehearsal or a dump of its classes failed");
    }
  }

  /** Caches the classes that a program uses, and tells whether all went well. */
  private static boolean record(
      Path jar, String cache, String options, Path scratch, String... program)
      throws IOException, InterruptedException {
    Path classes = scratch.resolve(cache + ".list");
    List<String> common = List.of(options, "-cp", jar.toString());
    int rehearsed =
        java(
            common,
            List.of(
                "-XX:DumpLoadedClassList=" + classes,
                "-Duser.home=" + scratch,
                "-Dripplescope.home=" + System.getProperty("ripplescope.home")),
            program);
    // A rehearsal that failed in part, as on a server without fonts, still gives a useful cache.
    Path fresh = scratch.resolve(cache);
    int dumped =
        java(
            common,
            List.of(
                "-Xshare:dump",
                "-XX:+AOTClassLinking",
                "-XX:SharedClassListFile=" + classes,
                "-XX:SharedArchiveFile=" + fresh));
    if (dumped == 0) {
      // Java makes it read-only, and Windows would then refuse to delete it.
      fresh.toFile().setWritable(true);
      Files.move(fresh, jar.resolveSibling(cache), StandardCopyOption.ATOMIC_MOVE);
    }
    return rehearsed == 0 && dumped == 0;
  }

  private static int java(List<String> common, List<String> options, String... program)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(common);
    command.addAll(options);
    command.addAll(List.of(program));
    command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ProcessBuilder java = new ProcessBuilder(command).inheritIO();
    // The cache is for the launchers' options, not for those that this user has today.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(java.environment()::remove);
    return java.start().waitFor();
  }
}
