package org.ripplescope.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * Makes the file that holds classes which were loaded and linked ahead of time.
 *
 * <p>It is made from a class list, not by {@code -XX:AOTCacheOutput}: that cannot record a module
 * that is loaded late, and its caches go on running old classes after a jar has changed. Java
 * passes over this one unless its own build, and the size and date of each jar, are as they were.
 */
public final class StartupCache {
  private StartupCache() {}

  /** The arguments are the file to make and the launchers' file of options. */
  public static void main(String[] args) throws IOException {
    Path cache = Path.of(args[0]).toAbsolutePath();
    Files.deleteIfExists(cache);
    Path scratch = Files.createTempDirectory(cache.resolveSibling(""), "training");
    try {
      make(cache, "@" + args[1], scratch);
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
  }

  private static void make(Path cache, String options, Path scratch) throws IOException {
    Path classes = scratch.resolve("classes.list");
    int trained =
        Startup.java(
            List.of(
                options,
                "-XX:DumpLoadedClassList=" + classes,
                "-Duser.home=" + scratch,
                "-Dripplescope.home=" + System.getProperty("ripplescope.home"),
                CacheTrainingRun.class.getName()));
    // A training run that failed in part, as on a server without fonts, still gives a useful cache.
    Path fresh = scratch.resolve("fresh.jsa");
    int dumped =
        Startup.java(
            List.of(
                options,
                "-Xshare:dump",
                "-XX:+AOTClassLinking",
                "-XX:SharedClassListFile=" + classes,
                "-XX:SharedArchiveFile=" + fresh));
    if (dumped == 0) {
      // Java makes it read-only, and Windows would then refuse to delete it.
      fresh.toFile().setWritable(true);
      Files.move(fresh, cache, StandardCopyOption.ATOMIC_MOVE);
    }
    if (trained != 0 || dumped != 0) {
      throw new IOException("The training run or the dump of its classes failed");
    }
  }
}
