package org.ripplescope.ingest.detect;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.source.Source;

/**
 * The columns that the user wants from the name of a table's file or folder, such as a label that
 * only the folders give.
 *
 * @param values by header
 */
record NameColumns(SequencedMap<String, String> values) {
  static NameColumns of(String table, String folder, ImportOptions options) {
    SequencedMap<String, String> values = new LinkedHashMap<>();
    String file = Source.baseName(Source.withoutPart(table));
    options
        .get(Setting.FILE_COLUMN)
        .ifPresent(header -> values.put(header, file.replaceFirst("(?<=.)\\.\\w{1,7}$", "")));
    options.get(Setting.FOLDER_COLUMN).ifPresent(header -> values.put(header, folder));
    return new NameColumns(values);
  }

  /** The layout with these columns after the file's own. */
  Layout addTo(Layout layout) {
    Layout wider = layout;
    for (Map.Entry<String, String> column : values.entrySet()) {
      wider = wider.withConstant(column.getKey(), column.getValue());
    }
    return wider;
  }

  /** Whether one of them can stand for a column that such a table needs. */
  boolean supplies(List<Role> any) {
    return values.keySet().stream()
        .flatMap(header -> Role.find(header).stream())
        .anyMatch(any::contains);
  }
}
