package org.ripplescope.project;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.ripplescope.task.InputException;

/**
 * One thing in a project.
 *
 * @param id stays the same through renaming and appending
 * @param name what the user calls it; distinct in the project in any letter case
 */
public record Entry(String id, String name, Instant created, Content content) {
  public static Entry of(String name, Content content) {
    return new Entry(newId(), name, Instant.now().truncatedTo(ChronoUnit.SECONDS), content);
  }

  /** A random id. */
  public static String newId() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  public Entry withName(String other) {
    return new Entry(id, other, created, content);
  }

  public Entry withContent(Content other) {
    return new Entry(id, name, created, other);
  }

  /** The content, which must be of this kind. */
  public <C extends Content> C as(Class<C> kind) {
    if (!kind.isInstance(content)) {
      throw InputException.of(
          "project.entry.wrong-kind", name, Content.label(content.getClass()), Content.label(kind));
    }
    return kind.cast(content);
  }
}
