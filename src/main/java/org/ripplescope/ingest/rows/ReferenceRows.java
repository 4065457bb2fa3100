package org.ripplescope.ingest.rows;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.Fields;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Collects one reference table. Files with the same columns are stacked, and files with different
 * ones are put side by side.
 */
final class ReferenceRows {
  private final Reference.Type type;
  private final Map<String, Texts.Builder> columns = new LinkedHashMap<>();

  ReferenceRows(Reference.Type type) {
    this.type = type;
  }

  RowReader reader(Layout layout, Fields fields, Values row, FurtherCells further) {
    List<Role> roles = layout.kind().roles().stream().filter(layout::has).toList();
    List<FurtherCells.Column> others =
        further.columns().stream()
            .filter(column -> column.named() || !layout.sheet().values(column.index()).isEmpty())
            .toList();
    return () -> {
      Map<String, String> cells = new LinkedHashMap<>();
      for (Role role : roles) {
        String value = value(row, role);
        if (value.isEmpty() && type.columns().contains(role.header())) {
          throw layout.lacking(Cause.NO_ID, role);
        }
        cells.put(role.header(), value);
      }
      others.forEach(column -> cells.put(column.name(), fields.row().cell(column.index())));
      cells.forEach(
          (name, value) -> columns.computeIfAbsent(name, _ -> new Texts.Builder()).add(value));
      return true;
    };
  }

  private static String value(Values row, Role role) {
    return switch (role) {
      case A, B, USER -> row.id(role);
      case GAIN -> Clock.RELATIVE.format(row.number(role));
      case POLARITY -> {
        int word = Keywords.SENTIMENTS.code(row.word(role));
        yield Clock.RELATIVE.format(word == Ints.MISSING ? row.number(role) : 1 - word);
      }
      case LABEL -> {
        if (Keywords.key(row.word(role)).equals("surprise")) {
          throw BadRow.of(Cause.NO_POLARITY, "ingest.row.no-polarity", row.word(role));
        }
        yield Sentiment.of(row.sentiment(role)).map(Names::of).orElse("");
      }
      default -> row.word(role);
    };
  }

  Reference build(String name) {
    if (!columns.keySet().containsAll(type.columns())
        || columns.values().stream().map(Texts.Builder::size).distinct().count() != 1) {
      throw Source.refusal(
          name, Message.of("ingest.table.unaligned", String.join(", ", type.columns())));
    }
    Map<String, Texts> built = new LinkedHashMap<>();
    columns.forEach((header, column) -> built.put(header, column.build()));
    return new Reference(type, new Extras(built));
  }
}
