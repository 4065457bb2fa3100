package org.ripplescope;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The real datasets, which live beside the checkout and are not part of it. */
public final class SharedData {
  private SharedData() {}

  /** A file or folder below the data folder; skips the calling test when it is absent. */
  public static Path path(String relative) {
    Path path = Path.of(System.getProperty("ripplescope.data", "../shared/data"), relative);
    assumeTrue(Files.exists(path), () -> "Real data is absent: " + path);
    return path;
  }
}
