package org.ripplescope.export.pseudonym;

import java.util.List;

/**
 * How one export hides its users.
 *
 * @param enabled whether it does at all
 * @param kept further columns that the user vouches for, in any letter case
 * @param shortCodes whether users are U1, U2 and so on as they appear, which holds for this export
 *     alone
 */
public record PseudonymOptions(boolean enabled, List<String> kept, boolean shortCodes) {
  public static final PseudonymOptions OFF = of(false);
  public static final PseudonymOptions ON = of(true);

  public PseudonymOptions {
    kept = List.copyOf(kept);
  }

  /** With nothing else chosen. */
  public static PseudonymOptions of(boolean enabled) {
    return new PseudonymOptions(enabled, List.of(), false);
  }

  boolean keeps(String column) {
    return kept.stream().anyMatch(column::equalsIgnoreCase);
  }
}
