package org.ripplescope.ingest.detect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.FileNames;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Keeps what a user said about some files as profiles, so that the next such files need no word.
 */
public final class SavedProfiles {
  static final Path FOLDER = Path.of(".ripplescope", "profiles");

  /** The settings that act before any header is known. */
  static final Set<Setting> CUTTING =
      EnumSet.of(Setting.HEADER, Setting.SEPARATOR, Setting.FIELDS, Setting.SHAPE);

  /** The settings that are about one file, not about its kind. */
  private static final Set<Setting> UNSAVED =
      EnumSet.of(
          Setting.AS,
          Setting.POST,
          Setting.AUTHOR,
          Setting.COLLECTED,
          Setting.SHEET,
          Setting.IDS,
          Setting.RELATION);

  private static final JsonMapper JSON =
      JsonMapper.builder().enable(SerializationFeature.INDENT_OUTPUT).build();

  private SavedProfiles() {}

  /** Where a user's profiles are recognised without being named. */
  public static Path folder(Path home) {
    return home.resolve(FOLDER);
  }

  /**
   * The file for a name, or the path itself if it ends in .json.
   *
   * @throws InputException if that would replace anything but a profile
   */
  public static Path file(Path home, String nameOrPath) {
    Path file =
        nameOrPath.toLowerCase(Locale.ROOT).endsWith(".json")
            ? Path.of(nameOrPath)
            : folder(home)
                .resolve(
                    FileNames.portable(nameOrPath.replaceAll("[^\\p{L}\\p{N} _-]", "_")) + ".json");
    try {
      if (Files.exists(file) && ProfileReader.read(file).isEmpty()) {
        throw InputException.of("ingest.profile.occupied", file);
      }
    } catch (InputException e) {
      throw InputException.of("ingest.profile.occupied", file);
    }
    return file;
  }

  /** A file in the user's folder that replaces no earlier profile. */
  public static Path freeFile(Path home, String name) {
    String safe = name.replaceAll("[^\\p{L}\\p{N} _-]", "_");
    Path file = folder(home).resolve(safe + ".json");
    for (int n = 2; Files.exists(file); n++) {
      file = folder(home).resolve(safe + "-" + n + ".json");
    }
    return file;
  }

  /** Writes a profile for each layout of the files, and returns what to tell the user. */
  public static Message save(
      List<Path> files, ImportOptions options, Path target, Progress progress) {
    String name = String.valueOf(target.getFileName()).replaceFirst("\\.\\w+$", "");
    Set<ObjectNode> profiles = new LinkedHashSet<>();
    new TableFinder(options)
        .visit(
            files,
            progress,
            (layout, _) -> {
              boolean untold =
                  layout.options().settings().isEmpty() && layout.options().columns().isEmpty();
              boolean recognised =
                  layout.profile().isPresent()
                      || layout.isOwnExport()
                      || layout.kind() == TableKind.SKIP;
              if (!(untold && recognised)) {
                profiles.add(describe(layout, name));
              }
            },
            (_, _) -> {});
    if (profiles.isEmpty()) {
      return Message.of("ingest.profile.needless");
    }
    try {
      Files.createDirectories(target.toAbsolutePath().resolveSibling(""));
      Files.writeString(target, JSON.writeValueAsString(profiles) + "\n");
      return Message.of("ingest.profile.saved", target);
    } catch (IOException e) {
      return Message.of("ingest.profile.unsaved", target);
    }
  }

  /** The options that a saved profile stands for, under those that the user gives now. */
  static ImportOptions under(ImportOptions given, SourceProfile saved, Sheet sheet) {
    Map<String, Role> columns = new LinkedHashMap<>();
    saved
        .headers()
        .forEach((role, headers) -> headers.forEach(header -> columns.put(header, role)));
    Map<String, Role> present = new LinkedHashMap<>(given.columns());
    present
        .keySet()
        .removeIf(
            header -> Layouts.column(sheet, header) < 0 && !Layouts.NUMBERINGS.contains(header));
    Set<Integer> told =
        present.keySet().stream()
            .map(header -> Layouts.column(sheet, header))
            .collect(Collectors.toSet());
    columns.keySet().removeIf(header -> told.contains(Layouts.column(sheet, header)));
    return ImportOptions.DEFAULTS
        .with(new Proposal(saved.settings(), columns))
        .as(saved.kind())
        .with(new Proposal(given.settings(), present));
  }

  /** A mapping without headers was made for a table of just so many unnamed columns. */
  static boolean fitsShape(SourceProfile saved, Sheet sheet) {
    return !saved.needs().isEmpty()
        || (sheet.header().absent()
            && saved.headers().values().stream()
                    .flatMap(List::stream)
                    .filter(header -> !Layouts.NUMBERINGS.contains(header))
                    .count()
                == sheet.width()
            && sheet.sample().stream()
                    .limit(1)
                    .flatMap(row -> Arrays.stream(row.cells()))
                    .filter(Aliases::isKnown)
                    .count()
                < 2);
  }

  private static ObjectNode describe(Layout layout, String name) {
    Sheet sheet = layout.sheet();
    List<Integer> all = IntStream.range(0, layout.ownWidth()).boxed().toList();
    List<Integer> told =
        layout.options().columns().keySet().stream()
            .map(header -> Layouts.column(sheet, header))
            .toList();
    boolean headerless =
        all.stream()
            .map(sheet.header().names()::get)
            .allMatch(header -> header.isEmpty() || Layouts.NUMBERINGS.contains(header));
    ObjectNode profile =
        JSON.createObjectNode().put("name", name).put("table", Names.of(layout.kind()));
    if (headerless || CUTTING.stream().anyMatch(layout.options().settings()::containsKey)) {
      String file = Source.baseName(Source.withoutPart(sheet.name()));
      profile.put(
          "file", file.replaceAll("[^\\p{L}\\p{N}_ -]", "\\\\$0").replaceAll("\\d+", "\\\\d+"));
    }
    if (!headerless) {
      // Headers of the user's own tell this layout from others; common ones do so only all
      // together.
      List<Integer> read =
          all.stream()
              .filter(c -> layout.role(c) != Role.FURTHER && layout.role(c) != Role.IGNORE)
              .toList();
      boolean telling =
          layout.profile().isEmpty()
              && read.stream().filter(c -> !Aliases.isKnown(sheet.columnName(c))).count() > 1;
      ArrayNode needs = profile.putArray("needs");
      (telling ? read : all)
          .stream()
              .map(sheet.header().names()::get)
              .filter(header -> !header.isEmpty() && !Layouts.NUMBERINGS.contains(header))
              .forEach(needs::add);
    }
    ObjectNode columns = profile.putObject("columns");
    for (int c : all) {
      if (headerless
          || told.contains(c)
          || (layout.profile().isEmpty() && layout.role(c) != Role.FURTHER)) {
        columns.withArrayProperty(layout.role(c).header()).add(sheet.columnName(c));
      }
    }
    ObjectNode settings = profile.putObject("settings");
    for (Setting setting : Setting.values()) {
      layout
          .options()
          .get(setting)
          .filter(_ -> !UNSAVED.contains(setting))
          .ifPresent(value -> settings.put(Names.of(setting), value));
    }
    profile.putArray("traits").add(Names.of(Trait.MAPPING));
    return profile;
  }
}
