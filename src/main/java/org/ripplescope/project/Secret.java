package org.ripplescope.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The random bytes behind a project's pseudonyms. They have a file of their own, so that no undo
 * and no sweep can change a pseudonym.
 */
record Secret(Path file) {
  private static final int BYTES = 32;

  /** A damaged secret is never replaced: that would silently change every pseudonym. */
  Optional<byte[]> read() {
    try {
      String text = Files.readString(file, StandardCharsets.ISO_8859_1).strip();
      if (!text.matches("\\p{XDigit}{" + 2 * BYTES + "}")) {
        throw InputException.of("export.secret.damaged", file);
      }
      return Optional.of(HexFormat.of().parseHex(text));
    } catch (NoSuchFileException none) {
      return Optional.empty();
    } catch (IOException e) {
      throw new InputException(Message.of("export.secret.damaged", file), e);
    }
  }

  /** Only safe while holding the project's lock. */
  byte[] readOrCreate() throws IOException {
    Optional<byte[]> known = read();
    if (known.isPresent()) {
      return known.get();
    }
    byte[] bytes = new byte[BYTES];
    new SecureRandom().nextBytes(bytes);
    AtomicFiles.replace(file, to -> Files.writeString(to, HexFormat.of().formatHex(bytes) + "\n"));
    return bytes;
  }
}
