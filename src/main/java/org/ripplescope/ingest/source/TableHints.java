package org.ripplescope.ingest.source;

import java.util.Optional;
import java.util.function.Predicate;
import org.ripplescope.ingest.schema.Setting.Shape;

/**
 * What helps to find the table in a file.
 *
 * @param known whether a header means something
 * @param nested whether the fields of the JSON object at a path should become columns
 * @param headerLine the header's line, {@link #NO_HEADER} or {@link #FIND_HEADER}
 * @param separator empty to find it
 * @param plainFields if above 0, lines have this many fields and no quoting
 * @param shape the one that the user named
 * @param mapped whether the user or a profile says what the columns are
 */
public record TableHints(
    Predicate<String> known,
    Predicate<String> nested,
    int headerLine,
    String separator,
    int plainFields,
    Optional<Shape> shape,
    boolean mapped) {
  public static final int NO_HEADER = 0;
  public static final int FIND_HEADER = -1;
}
