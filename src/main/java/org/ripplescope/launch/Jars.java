package org.ripplescope.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The program's jar, and those of its libraries in the folder {@code lib} beside it. */
record Jars(Path main, List<Path> all) {
  /** Any time will do that every file system and package format can hold. */
  private static final FileTime DATE = FileTime.from(Instant.parse("2025-01-01T00:00:00Z"));

  static Jars of(Path main) throws IOException {
    try (Stream<Path> libraries = Files.list(main.resolveSibling("lib"))) {
      return new Jars(main, Stream.concat(Stream.of(main), libraries.sorted()).toList());
    }
  }

  String checksum() throws IOException {
    CRC32 sum = new CRC32();
    for (Path jar : all) {
      sum.update(Files.readAllBytes(jar));
    }
    return Long.toHexString(sum.getValue());
  }

  /** Gives every jar the same known date. */
  void backdate() throws IOException {
    for (Path jar : all) {
      Files.setLastModifiedTime(jar, DATE);
    }
  }

  Path library(String name) {
    return all.stream()
        .filter(jar -> String.valueOf(jar.getFileName()).startsWith(name + "-"))
        .findFirst()
        .orElseThrow();
  }
}
