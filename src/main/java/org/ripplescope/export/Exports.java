package org.ripplescope.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.project.AtomicFiles;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** Writing tables and figures to files. An export that fails leaves an existing file as it was. */
public final class Exports {

  private Exports() {}

  /** The formats of an item, the usual one first. A figure in a table's format is its data. */
  public static List<String> extensions(Item item) {
    List<String> own =
        item instanceof Table
            ? TableFiles.OF_TABLES
            : Stream.concat(FigureFiles.EXTENSIONS.stream(), TableFiles.EXTENSIONS.stream())
                .toList();
    return GraphTables.fits(item)
        ? Stream.concat(own.stream(), GraphFiles.EXTENSIONS.stream()).toList()
        : own;
  }

  /** The item with this name, or a message that lists the names. */
  public static Item find(Report report, String name) {
    return report
        .item(name.toLowerCase(Locale.ROOT))
        .orElseThrow(
            () ->
                InputException.of(
                    "workbench.item.unknown",
                    name,
                    report.items().stream().map(Item::name).collect(Collectors.joining(", "))));
  }

  /** The extension of a file in lower case; empty for a folder or a name without one. */
  public static String extension(Path path) {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.');
    return dot <= 0 || Files.isDirectory(path)
        ? ""
        : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Writes one item in the format of the file's extension. */
  public static Path item(Item item, Path file) {
    return item(item, file, Progress.NONE);
  }

  /** The same, for a caller that may cancel. A figure is written in the style that it carries. */
  public static Path item(Item item, Path file, Progress progress) {
    if (!extensions(item).contains(extension(file))) {
      throw InputException.of(
          "workbench.export.format", item.name(), file, String.join(", ", extensions(item)));
    }
    return write(
        file,
        temporary -> {
          switch (item) {
            case Item graph when GraphFiles.EXTENSIONS.contains(extension(file)) ->
                GraphFiles.write(GraphTables.of(graph), temporary, progress);
            case Table table -> TableFiles.write(table, temporary, progress);
            case Figure figure when FigureFiles.EXTENSIONS.contains(extension(file)) ->
                FigureFiles.write(figure, temporary, progress);
            case Figure figure -> TableFiles.write(FigureTables.of(figure), temporary, progress);
          }
        });
  }

  /** Writes a file whole or not at all, making its folder if need be. */
  public static Path write(Path file, AtomicFiles.Content content) {
    try {
      Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      AtomicFiles.replace(file, content);
      return file;
    } catch (IOException e) {
      throw AtomicFiles.failure(file, e);
    }
  }
}
