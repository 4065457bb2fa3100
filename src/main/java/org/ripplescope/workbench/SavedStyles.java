package org.ripplescope.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ripplescope.export.Exports;
import org.ripplescope.project.AtomicFiles;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.task.FileNames;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * Styles that a user keeps by name, as JSON files in their home folder, for any project's figures.
 */
public record SavedStyles(Path home) {
  private static final String EXTENSION = ".json";

  public List<String> names() {
    if (!Files.isDirectory(folder())) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder())) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith(EXTENSION))
          .map(name -> name.substring(0, name.length() - EXTENSION.length()))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw AtomicFiles.failure(folder(), e);
    }
  }

  /** Keeps those of the figure's settings that can suit another, in place of any of this name. */
  public Path save(String name, Figure figure) {
    Map<String, String> settings =
        new TreeMap<>(StyleSettings.only(figure.style(), StyleSettings.PORTABLE));
    return Exports.write(
        file(name),
        to ->
            Files.write(
                to,
                JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsBytes(settings)));
  }

  public Map<String, String> read(String name) {
    Path file = file(name);
    if (!Files.isRegularFile(file)) {
      throw InputException.of(
          "style.error.not-saved", name, names().isEmpty() ? "–" : String.join(", ", names()));
    }
    try {
      Map<String, String> settings = JsonMapper.shared().readValue(file, new TypeReference<>() {});
      if (settings == null || settings.containsValue(null)) {
        throw InputException.of("style.error.unreadable", file);
      }
      return settings;
    } catch (JacksonException e) {
      throw new InputException(Message.of("style.error.unreadable", file), e);
    }
  }

  private Path file(String name) {
    if (!name.strip().matches("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,59}")
        || FileNames.isDevice(name.strip())) {
      throw InputException.of("style.error.name", name);
    }
    return folder().resolve(name.strip() + EXTENSION);
  }

  private Path folder() {
    return home.resolve(".ripplescope").resolve("styles");
  }
}
