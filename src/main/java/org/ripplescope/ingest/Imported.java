package org.ripplescope.ingest;

import java.util.Map;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;

/**
 * What an import gives.
 *
 * @param dataset empty if the files held only reference tables
 * @param references by the name of their file
 */
public record Imported(Dataset dataset, Map<String, Reference> references, ImportReport report) {
  /** Whether any table went into the dataset. */
  public boolean hasDataset() {
    return report.tables().stream().anyMatch(table -> table.kind().reference().isEmpty());
  }
}
