package org.ripplescope.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import tools.jackson.core.JacksonException;

/**
 * A project's cache: a store of results, and for each recipe and input a small file that names its
 * result. It may be deleted at any time, and whatever is missing or damaged is derived again.
 */
final class CacheFolder implements Cache {
  private static final int MOST_KEPT = 64;

  private final Path keys;
  private final Store results;

  CacheFolder(Path folder) {
    keys = folder.resolve("keys");
    results = new Store(folder.resolve("files"));
  }

  @Override
  public <T> T get(String recipe, Texts input, Class<T> type, Supplier<T> derive) {
    Path key = keys.resolve(key(recipe, input));
    try {
      return results.get(Files.readString(key), type, recipe, Progress.NONE);
    } catch (IOException | InputException absentOrDamaged) {
      T result = derive.get();
      keep(key, result);
      return result;
    }
  }

  void clear() throws IOException {
    trim(0);
  }

  private void keep(Path key, Object result) {
    try {
      trim(MOST_KEPT - 1);
      Files.createDirectories(keys);
      Files.writeString(key, results.put(result));
    } catch (IOException | JacksonException | InputException unwritable) {
      // A read-only or full disk costs only the time to derive it again.
    }
  }

  /** Drops all but the newest results, if there are more than {@code most}. */
  private void trim(int most) throws IOException {
    List<Path> newestFirst =
        Folders.names(keys).stream()
            .filter(Store.HASH.asMatchPredicate())
            .map(keys::resolve)
            .sorted(Comparator.comparingLong(key -> -key.toFile().lastModified()))
            .toList();
    if (most > 0 && newestFirst.size() <= most) {
      return;
    }
    Set<String> kept = new HashSet<>();
    for (int k = 0; k < newestFirst.size(); k++) {
      if (k < most / 2) {
        kept.add(Files.readString(newestFirst.get(k)));
      } else {
        AtomicFiles.delete(newestFirst.get(k));
      }
    }
    results.sweep(hash -> !kept.contains(hash));
  }

  private static String key(String recipe, Texts input) {
    MessageDigest digest = Store.sha256();
    digest.update(recipe.getBytes(UTF_8));
    Mappers.Binary.CBOR.writeValue(
        new DigestOutputStream(OutputStream.nullOutputStream(), digest), input);
    return HexFormat.of().formatHex(digest.digest());
  }
}
