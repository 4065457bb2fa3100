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

  PseudonymOptions options() {
    // Whoever names the columns to keep expects the others to be hidden.
    if (!kept.isEmpty() && !pseudonyms) {
      throw InputException.of("export.pseudonyms.keep-alone");
    }
    return new PseudonymOptions(pseudonyms, kept.stream().map(String::strip).toList());
  }
}
