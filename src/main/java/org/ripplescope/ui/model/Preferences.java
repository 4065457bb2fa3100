package org.ripplescope.ui.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.AtomicFiles;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * What the window remembers between starts. Losing it does no harm, so it never raises an error.
 *
 * @param recent project folders, the latest first
 * @param tabs of the recent projects, by folder
 */
public record Preferences(
    boolean dark, List<String> recent, Map<String, OpenTabs> tabs, @Nullable WindowPlace window) {
  private static final int MOST_RECENT = 8;

  public Preferences {
    recent = recent.stream().distinct().limit(MOST_RECENT).toList();
    // The file of an earlier version has none.
    tabs = new HashMap<>(Objects.requireNonNullElse(tabs, Map.of()));
    tabs.keySet().retainAll(recent);
  }

  static Preferences load(Path file) {
    try {
      return JsonMapper.shared().readValue(Files.readAllBytes(file), Preferences.class);
    } catch (IOException | JacksonException firstStart) {
      return new Preferences(false, List.of(), Map.of(), null);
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
