package org.ripplescope.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import javafx.application.Platform;
import org.ripplescope.task.Language;
import org.ripplescope.ui.shell.Screenshots;

/** Takes the guide's pictures anew, in both languages. */
public final class GuideBenchmark {
  private GuideBenchmark() {}

  public static void main(String[] args) throws IOException {
    Path guide = Path.of(System.getProperty("ripplescope.home", "."), "docs", "guide");
    try {
      Screenshots.take(Language.ENGLISH, guide.resolve("en"));
      Screenshots.take(Language.CHINESE, guide.resolve("zh"));
    } finally {
      Platform.exit();
    }
  }
}
