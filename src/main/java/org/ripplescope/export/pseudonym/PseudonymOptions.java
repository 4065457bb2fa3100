package org.ripplescope.export.pseudonym;

import java.util.List;

/**
 * How one export hides its users.
 *
 * @param enabled whether it does at all
 * @param kept further columns that the user vouches for, in any letter case
 */
public record PseudonymOptions(boolean enabled, List<String> kept) {
  public static final PseudonymOptions OFF = of(false);
  public static final PseudonymOptions ON = of(true);

  public PseudonymOptions {
    kept = List.copyOf(kept);
  }

  /** With nothing else chosen. */
  public static PseudonymOptions of(boolean enabled) {
    return new PseudonymOptions(enabled, List.of());
  }

  boolean keeps(String column) {
    return kept.stream().anyMatch(column::equalsIgnoreCase);
  }
}
