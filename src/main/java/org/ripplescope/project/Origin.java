package org.ripplescope.project;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a result was computed from, and by what. The platform is kept because floating-point
 * functions can differ between machines.
 *
 * @param references the reference tables that options name
 * @param split in the form of {@code --split}
 * @param truth the reference tables that it was scored against
 */
public record Origin(
    String analysis,
    List<Input> datasets,
    List<Input> references,
    @Nullable String split,
    List<Input> truth,
    long seed,
    String version,
    String platform) {

  /**
   * An entry as it was when the result was computed: its id, its name then, and its file's hash.
   */
  public record Input(String id, String name, String file) {}

  public List<Input> inputs() {
    return Stream.of(datasets, references, truth).flatMap(List::stream).toList();
  }
}
