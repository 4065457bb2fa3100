package org.ripplescope.cli;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.export.pseudonym.PseudonymOptions;
import org.ripplescope.task.InputException;
import picocli.CommandLine.Option;

/** The options of every command whose output can hide its users. */
final class PseudonymFlags {
  @Option(names = "--pseudonyms")
  private boolean pseudonyms;

  @Option(names = "--keep", split = ",", paramLabel = "COLUMN")
  private List<String> kept = new ArrayList<>();

  @Option(names = "--short-codes")
  private boolean shortCodes;

  PseudonymOptions options() {
    boolean enabled = pseudonyms || shortCodes;
    // Whoever names the columns to keep expects the others to be hidden.
    if (!kept.isEmpty() && !enabled) {
      throw InputException.of("export.pseudonyms.keep-alone");
    }
    return new PseudonymOptions(enabled, kept.stream().map(String::strip).toList(), shortCodes);
  }
}
