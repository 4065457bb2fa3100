package org.ripplescope.project;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the program needs to know of how a dataset came to be.
 *
 * @param prepared null unless the last step was a preparation
 * @param generated null unless the data goes back to a generator
 * @param labelled whether the program gave some of its sentiment labels
 * @param originals the names of files that were imported before {@link Originals} were noted
 */
public record Lineage(
    @Nullable Prepared prepared,
    @Nullable Generated generated,
    boolean labelled,
    List<String> originals) {
  public static final Lineage IMPORTED = new Lineage(null, null, false, List.of());

  /** The dataset that it was prepared from, and the settings that were given. */
  public record Prepared(Origin.Input source, Map<String, String> settings) {}

  /**
   * What was generated beside it, as the ids of entries.
   *
   * @param query the topic on which leaders were planted; empty for none
   * @param answers the tables to score against
   */
  public record Generated(
      String query, @Nullable String second, @Nullable String anchors, List<String> answers) {}

  /** After rows were appended, which no preparation would give. */
  public Lineage appended() {
    return new Lineage(null, generated, labelled, originals);
  }
}
