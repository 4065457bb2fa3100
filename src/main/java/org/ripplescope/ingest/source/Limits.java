package org.ripplescope.ingest.source;

/** Bounds far above real use, so that a damaged or hostile file is refused quickly. */
final class Limits {
  static final long BYTES = 64L << 30;
  static final int FILES = 200_000;
  static final int ARCHIVE_DEPTH = 4;
  static final int LINE_CHARS = 16_000_000;
  static final int COLUMNS = 4096;
  static final int NESTING = 100;

  private static final long ALWAYS_UNPACKED = 256L << 20;
  private static final int PACKING_RATIO = 200;

  private Limits() {}

  /** The most that a packed file of this size may unpack to. */
  static long unpacked(long packed) {
    return Math.clamp(packed * PACKING_RATIO, ALWAYS_UNPACKED, BYTES);
  }
}
