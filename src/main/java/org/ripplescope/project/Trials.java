package org.ripplescope.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.ripplescope.experiment.Trial;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * The finished trials of a project's comparisons: a folder for each comparison, a file for each
 * trial.
 */
record Trials(Path folder) {
  private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");

  void add(String comparison, TrialResult result) throws IOException {
    store(comparison).put(result);
  }

  /**
   * Each finished trial once, a result before a refusal. A damaged one counts as unfinished, so
   * resuming runs it again.
   */
  List<TrialResult> read(String comparison) {
    Store store = store(comparison);
    Map<Trial, TrialResult> results = new LinkedHashMap<>();
    for (String hash : store.hashes()) {
      try {
        TrialResult result = store.get(hash, TrialResult.class, comparison, Progress.NONE);
        results.merge(result.trial(), result, (a, b) -> a.refusal() == null ? a : b);
      } catch (InputException damaged) {
        // Left out.
      }
    }
    return List.copyOf(results.values());
  }

  int files(String comparison) {
    return store(comparison).hashes().size();
  }

  /** Deletes the trials of the comparisons that were {@code released} and are not {@code kept}. */
  void sweep(Set<String> released, Set<String> kept) throws IOException {
    for (String comparison : Folders.names(folder)) {
      if (kept.contains(comparison)) {
        Folders.sweepTemporaries(folder.resolve(comparison));
      } else if (released.contains(comparison)) {
        store(comparison).sweep(_ -> true);
        // With whatever a file manager has left in it.
        PathUtils.deleteDirectory(folder.resolve(comparison));
      }
    }
  }

  private Store store(String comparison) {
    if (!ID.matcher(comparison).matches()) {
      throw InputException.of("project.manifest.damaged", folder.resolveSibling(Project.MANIFEST));
    }
    return new Store(folder.resolve(comparison));
  }
}
