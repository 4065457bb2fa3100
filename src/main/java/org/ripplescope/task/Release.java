package org.ripplescope.task;

import java.util.Objects;

/** Which Ripplescope this is, and where it runs. */
public final class Release {
  private Release() {}

  public static String version() {
    return Objects.requireNonNullElse(
        Release.class.getPackage().getImplementationVersion(), "development");
  }

  public static String platform() {
    return "Java %s, %s %s"
        .formatted(Runtime.version(), System.getProperty("os.name"), System.getProperty("os.arch"));
  }
}
