package org.ripplescope.ui.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ripplescope.project.AtomicFiles;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * What the window remembers between starts. Losing it does no harm, so it never raises an error.
 *
 * @param recent project folders, the latest first
 */
public record Preferences(boolean dark, List<String> recent) {
  private static final int MOST_RECENT = 8;

  public Preferences {
    recent = recent.stream().distinct().limit(MOST_RECENT).toList();
  }

  static Preferences load(Path file) {
    try {
      return JsonMapper.shared().readValue(Files.readAllBytes(file), Preferences.class);
    } catch (IOException | JacksonException firstStart) {
      return new Preferences(false, List.of());
    }
  }

  void save(Path file) {
    try {
      Files.createDirectories(file.resolveSibling(""));
      AtomicFiles.replace(
          file, temporary -> Files.write(temporary, JsonMapper.shared().writeValueAsBytes(this)));
    } catch (IOException readOnlyHome) {
      // The window works without them.
    }
  }
}
