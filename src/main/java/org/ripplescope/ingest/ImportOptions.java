package org.ripplescope.ingest;

/** What the user has said about the files. */
public record ImportOptions() {
  public static final ImportOptions DEFAULTS = new ImportOptions();
}
