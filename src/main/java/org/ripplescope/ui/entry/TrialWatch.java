package org.ripplescope.ui.entry;

import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.ripplescope.ui.background.Jobs;

/**
 * Notices the trials that another program adds to a comparison. They change no manifest, so the
 * workspace does not see them.
 */
final class TrialWatch {
  private static final Duration PAUSE = Duration.seconds(1);

  private final PauseTransition pause = new PauseTransition(PAUSE);
  private int seen;
  private boolean watching;

  TrialWatch(Supplier<Integer> trialFiles, Jobs jobs, Runnable changed) {
    pause.setOnFinished(
        _ ->
            jobs.load(
                trialFiles,
                files -> {
                  if (watching && files != seen) {
                    watching = false;
                    changed.run();
                  } else if (watching) {
                    pause.playFromStart();
                  }
                },
                // The workspace tells the user of a project that cannot be read.
                _ -> stop()));
  }

  /** Reports once, as soon as the comparison has another number of trial files. */
  void from(int files) {
    seen = files;
    watching = true;
    pause.playFromStart();
  }

  void stop() {
    watching = false;
    pause.stop();
  }
}
