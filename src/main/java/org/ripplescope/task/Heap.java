package org.ripplescope.task;

/** The memory that Java may still hand out. */
public final class Heap {
  /** What a collector cannot use of a heap, or needs in order not to run all the time. */
  private static final double RESERVE = 0.05;

  /** A row of a ranked list, in the list and then in the table. */
  private static final double BYTES_IN_ROW = 45;

  private static final double MEGABYTE = 1 << 20;
  private static final double GIGABYTE = 1 << 30;

  private Heap() {}

  /** The most bytes that the heap can grow to. */
  public static double limit() {
    return (double) Runtime.getRuntime().maxMemory();
  }

  /**
   * The free bytes. Garbage counts as taken, so it is collected first if {@code wanted} are not
   * free.
   */
  public static double free(double wanted) {
    if (free() < wanted) {
      System.gc();
    }
    return free();
  }

  private static double free() {
    Runtime runtime = Runtime.getRuntime();
    return Math.max(0, (1 - RESERVE) * limit() - (runtime.totalMemory() - runtime.freeMemory()));
  }

  /** Refuses a table of so many lists, each of {@code length} rows, that would not fit. */
  public static void checkLists(int lists, double length) {
    double perPlace = BYTES_IN_ROW * lists;
    double free = free(perPlace * length);
    if (perPlace * length > free) {
      throw InputException.of(
          "memory.lists",
          lists,
          amount(perPlace * length),
          amount(free),
          Math.floor(free / perPlace / 2));
    }
  }

  /** Such as "350 MB" or "2.4 GB". */
  public static Message amount(double bytes) {
    return bytes < GIGABYTE
        ? Message.of("memory.megabytes", Math.round(bytes / MEGABYTE))
        : Message.of("memory.gigabytes", bytes / GIGABYTE);
  }

  /** The option of Java for a heap of at least so many bytes. */
  public static String option(double bytes) {
    return "-Xmx" + (long) Math.ceil(bytes / GIGABYTE) + "g";
  }

  /** For an {@link OutOfMemoryError}. */
  public static Message exhausted() {
    return Message.of("memory.exhausted", amount(limit()), option(2 * limit()));
  }
}
