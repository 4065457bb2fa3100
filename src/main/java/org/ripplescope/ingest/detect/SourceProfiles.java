package org.ripplescope.ingest.detect;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.Message;

/**
 * The profiles of one import: the user's own, then the built-in ones. The first that fits is used.
 */
final class SourceProfiles {
  static final List<SourceProfile> BUILT_IN =
      Stream.of("weibo", "mediacrawler", "x", "platforms", "capture", "research")
          .flatMap(name -> resource(name + ".json").stream())
          .toList();

  private final List<SourceProfile> all = new ArrayList<>();

  /** The profiles of the files that the user named, which are meant for these very data. */
  private final Map<Path, List<SourceProfile>> named = new LinkedHashMap<>();

  private final Set<SourceProfile> used = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<SourceProfile> cutting;

  /** A folder's thousands of files have few different headers. */
  private final Map<List<String>, List<SourceProfile>> byHeaders = new HashMap<>();

  private final Map<List<String>, List<String>> keys = new HashMap<>();
  private final Set<String> ownKeys = new HashSet<>();
  private final Set<String> objects = new HashSet<>();

  /**
   * @param places files of profiles, and folders of them; the user's own folder need not exist
   */
  SourceProfiles(List<Path> places) {
    for (Path place : places) {
      if (Files.isDirectory(place)) {
        files(place).forEach(file -> all.addAll(ProfileReader.read(file)));
      } else if (Files.exists(place) || !place.endsWith(SavedProfiles.FOLDER)) {
        named.put(place, ProfileReader.read(place));
        all.addAll(named.getOrDefault(place, List.of()));
      }
    }
    all.forEach(profile -> profile.needs().forEach(ownKeys::addAll));
    all.addAll(BUILT_IN);
    cutting = all.stream().filter(SourceProfiles::cuts).toList();
    for (SourceProfile profile : all) {
      for (String path : profile.paths()) {
        for (int dot = path.indexOf('.'); dot > 0; dot = path.indexOf('.', dot + 1)) {
          objects.add(path.substring(0, dot));
        }
      }
    }
  }

  /** A table's normalised headers. */
  List<String> keys(Sheet sheet) {
    return keys.computeIfAbsent(
        sheet.header().names(), names -> names.stream().map(Keywords::key).toList());
  }

  /** The first of the wanted profiles that fits a table with these normalised headers. */
  Optional<SourceProfile> find(String name, List<String> keys, Predicate<SourceProfile> wanted) {
    for (SourceProfile profile : byHeaders.computeIfAbsent(keys, this::fitting)) {
      if (wanted.test(profile) && fitsName(profile, name)) {
        used.add(profile);
        return Optional.of(profile);
      }
    }
    return Optional.empty();
  }

  private List<SourceProfile> fitting(List<String> keys) {
    Set<String> present = new HashSet<>(keys);
    return all.stream().filter(profile -> profile.fitsHeaders(present)).toList();
  }

  /** The profile that says how a file is cut into cells, which only its name can choose. */
  Optional<SourceProfile> forCutting(String name) {
    return cutting.stream().filter(profile -> fitsName(profile, name)).findFirst();
  }

  private static boolean cuts(SourceProfile profile) {
    return profile.has(Trait.HEADERLESS)
        || (profile.has(Trait.MAPPING) && profile.needs().isEmpty())
        || SavedProfiles.CUTTING.stream().anyMatch(profile.settings()::containsKey);
  }

  /** Whether one of the user's profiles needs this header. */
  boolean knows(String header) {
    return !ownKeys.isEmpty() && !header.isBlank() && ownKeys.contains(Keywords.key(header));
  }

  /** Whether some profile reads a field of the JSON object at this path. */
  boolean readsInside(String path) {
    return objects.contains(path);
  }

  /** A file that was named and fitted nothing is a slip. */
  void checkNamedWereUsed() {
    named.forEach(
        (file, profiles) -> {
          if (profiles.stream().noneMatch(used::contains)) {
            throw Source.refusal(file.toString(), Message.of("ingest.profile.unused"));
          }
        });
  }

  private boolean fitsName(SourceProfile profile, String name) {
    return profile.fitsName(name)
        || (profile.has(Trait.MAPPING)
            && named.values().stream()
                .anyMatch(file -> file.size() == 1 && file.contains(profile)));
  }

  /** The newest comes first, so that saving a reading again corrects an earlier one. */
  private static List<Path> files(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches("[^.].*\\.json"))
          .sorted(
              Comparator.comparingLong((Path file) -> -file.toFile().lastModified())
                  .thenComparing(Comparator.naturalOrder()))
          .toList();
    } catch (IOException e) {
      throw Source.refusal(folder.toString(), Message.of("ingest.file.denied"));
    }
  }

  private static List<SourceProfile> resource(String name) {
    try (InputStream in =
        SourceProfiles.class.getResourceAsStream("/org/ripplescope/ingest/profiles/" + name)) {
      return ProfileReader.read(name, Objects.requireNonNull(in, name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
