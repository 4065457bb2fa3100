package org.ripplescope.task;

/** Makes names of files and folders from what users call things. */
public final class FileNames {
  /** So many Chinese characters leave room for an ending within 255 bytes. */
  private static final int LONGEST = 50;

  private FileNames() {}

  /** A name that every system takes. It has no dot, so that none of it passes for an extension. */
  public static String portable(String name) {
    String safe =
        name.strip()
            .replaceAll("[\\\\/:*?\"<>|.\\p{Cc}]", "_")
            .replaceFirst("(?s)^(.{" + LONGEST + "}).+", "$1")
            .strip();
    return safe.isEmpty() || isDevice(safe) ? safe + "_" : safe;
  }

  /** Windows keeps these names for its devices, whatever their extension. */
  public static boolean isDevice(String name) {
    return name.matches("(?i)(con|prn|aux|nul|(com|lpt)[0-9]) *(\\..*)?");
  }
}
