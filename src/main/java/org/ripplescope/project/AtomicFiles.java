package org.ripplescope.project;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Writes files so that a crash or a full disk leaves the old content or the new, never a part. */
public final class AtomicFiles {
  static final String TEMPORARY_PREFIX = ".writing-";
  private static final int ATTEMPTS = 40;
  private static final Duration PAUSE = Duration.ofMillis(50);

  private AtomicFiles() {}

  /** Fills a file. */
  public interface Content {
    void writeTo(Path file) throws IOException;
  }

  /** Replaces {@code target} by what {@code content} writes to a file with the same extension. */
  public static void replace(Path target, Content content) throws IOException {
    Path temporary = temporaryBeside(target);
    try {
      content.writeTo(temporary);
      publish(temporary, target);
    } finally {
      delete(temporary);
    }
  }

  static Path temporaryBeside(Path target) {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return target.resolveSibling(TEMPORARY_PREFIX + unique + "-" + target.getFileName());
  }

  /** Puts a finished file on the disk and then in its place. */
  static void publish(Path temporary, Path target) throws IOException {
    try (FileChannel file = retrying(() -> FileChannel.open(temporary, StandardOpenOption.WRITE))) {
      file.force(true);
    }
    retrying(() -> Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE));
    try (FileChannel folder = FileChannel.open(target.toAbsolutePath().getParent())) {
      folder.force(true);
    } catch (IOException unsupported) {
      // Windows and some network drives cannot sync a folder.
    }
  }

  /** Deletes a file if it exists. */
  static void delete(Path file) throws IOException {
    retrying(() -> Files.deleteIfExists(file));
  }

  /** Something done with a file. */
  interface Access<T> {
    T run() throws IOException;
  }

  /**
   * Waits up to two seconds for a reader or a virus scanner to let go of a file. Windows reports
   * that as access denied or as a sharing violation, which has no exception of its own.
   */
  static <T> T retrying(Access<T> access) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return access.run();
      } catch (FileSystemException e) {
        boolean held =
            e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        if (!held || attempt == ATTEMPTS) {
          throw e;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  /** Says in the user's terms why nothing could be written at {@code place}. */
  public static InputException failure(Path place, IOException e) {
    Message cause =
        switch (e) {
          case AccessDeniedException _ -> Message.of("project.write.denied");
          case NoSuchFileException _ -> Message.of("project.write.no-folder");
          case FileAlreadyExistsException _ -> Message.of("project.write.not-folder");
          case FileSystemException f when f.getReason() != null -> Message.text(f.getReason());
          default -> Message.text(String.valueOf(e.getMessage()));
        };
    return new InputException(Message.of("project.write.failed", place, cause), e);
  }
}
