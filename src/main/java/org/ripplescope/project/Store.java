package org.ripplescope.project;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import tools.jackson.core.JacksonException;

/** A folder of immutable files, each named by the SHA-256 of its bytes, so that damage shows. */
public final class Store {
  private static final String EXTENSION = ".cbor";
  static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

  private final Path folder;

  /** Weak, so that every page shares one copy of a dataset and closing the last one frees it. */
  private final Map<String, WeakReference<Object>> loaded = new ConcurrentHashMap<>();

  Store(Path folder) {
    this.folder = folder;
  }

  /** A file that is written, but is not in the store until it is published. */
  record Staged(String hash, Path temporary) {}

  /** Writes a record and returns the hash that names it. */
  public String put(Object value) throws IOException {
    Staged staged = stage(value);
    publish(staged);
    return staged.hash();
  }

  Staged stage(Object value) throws IOException {
    Files.createDirectories(folder);
    Path temporary = AtomicFiles.temporaryBeside(folder.resolve(EXTENSION));
    MessageDigest digest = sha256();
    try (OutputStream out =
        new Compression.Output(new DigestOutputStream(Files.newOutputStream(temporary), digest))) {
      Mappers.Binary.CBOR.writeValue(out, value);
    } catch (IOException | RuntimeException e) {
      AtomicFiles.delete(temporary);
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e;
    }
    String hash = HexFormat.of().formatHex(digest.digest());
    loaded.put(hash, new WeakReference<>(value));
    return new Staged(hash, temporary);
  }

  void publish(Staged staged) throws IOException {
    try {
      Path target = file(staged.hash());
      // One that is there may be in use, and needs replacing only if it is damaged.
      if (!Files.exists(target)
          || AtomicFiles.retrying(() -> Files.mismatch(staged.temporary(), target)) >= 0) {
        AtomicFiles.publish(staged.temporary(), target);
      }
    } finally {
      AtomicFiles.delete(staged.temporary());
    }
  }

  /** Reads a record back; {@code owner} names it in the message if the file is damaged or gone. */
  <T> T get(String hash, Class<T> type, String owner, Progress progress) {
    WeakReference<Object> reference = loaded.get(hash);
    Object known = reference == null ? null : reference.get();
    if (known != null) {
      return type.cast(known);
    }
    try {
      if (!HASH.matcher(hash).matches()) {
        throw damaged(hash, owner);
      }
      T value = readChecked(hash, type, owner, progress);
      loaded.values().removeIf(gone -> gone.refersTo(null));
      loaded.put(hash, new WeakReference<>(value));
      return value;
    } catch (NoSuchFileException e) {
      throw new InputException(Message.of("project.file.missing", owner, file(hash)), e);
    } catch (IOException | JacksonException e) {
      throw new InputException(Message.of("project.file.unreadable", owner, file(hash)), e);
    }
  }

  /** Checks the hash while it reads. Whatever damage does to the reading, it is told as damage. */
  private <T> T readChecked(String hash, Class<T> type, String owner, Progress progress)
      throws IOException {
    FutureTask<T> reading = new FutureTask<>(() -> Mappers.Binary.read(file(hash), type, progress));
    FutureTask<String> hashing = new FutureTask<>(() -> hashOf(file(hash)));
    Parallel.forEach(2, task -> (task == 0 ? reading : hashing).run());
    progress.checkCancelled();
    if (!result(hashing).equals(hash)) {
      throw damaged(hash, owner);
    }
    return result(reading);
  }

  private static <T> T result(FutureTask<T> done) throws IOException {
    return switch (done.state() == Future.State.FAILED ? done.exceptionNow() : null) {
      case null -> done.resultNow();
      case IOException e -> throw e;
      case Error e -> throw e;
      case Throwable e -> throw (RuntimeException) e;
    };
  }

  private InputException damaged(String hash, String owner) {
    return InputException.of("project.file.damaged", owner, folder.resolve(hash + EXTENSION));
  }

  /** The hashes of all files. */
  List<String> hashes() {
    return Folders.names(folder).stream()
        .filter(name -> name.endsWith(EXTENSION))
        .map(name -> name.substring(0, name.length() - EXTENSION.length()))
        .filter(HASH.asMatchPredicate())
        .toList();
  }

  /** Deletes the chosen files, and those that a crash left half written. */
  void sweep(Predicate<String> unwanted) throws IOException {
    for (String hash : hashes()) {
      if (unwanted.test(hash)) {
        AtomicFiles.delete(file(hash));
      }
    }
    Folders.sweepTemporaries(folder);
  }

  private Path file(String hash) {
    return folder.resolve(hash + EXTENSION);
  }

  public static String hashOf(Path file) throws IOException {
    MessageDigest digest = sha256();
    try (InputStream in =
        new DigestInputStream(AtomicFiles.retrying(() -> Files.newInputStream(file)), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java has SHA-256", e);
    }
  }
}
