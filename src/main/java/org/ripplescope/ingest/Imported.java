package org.ripplescope.ingest;

import org.ripplescope.data.Dataset;

/** What an import gives. */
public record Imported(Dataset dataset) {}
