package org.ripplescope.ingest.rows;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Ids;
import org.ripplescope.ingest.detect.Fields;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Row;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.Message;

/** The id columns of a table that a spreadsheet has rounded beyond repair. */
final class RoundedIds {
  private final Layout layout;
  private final List<Role> rounded = new ArrayList<>();

  RoundedIds(Layout layout) {
    this.layout = layout;
  }

  /** Throws {@link BadRow} if the row has a long id in such a column. */
  void check(Fields fields) {
    for (Role role : rounded) {
      if (fields.get(role).length() > Ids.SPREADSHEET_DIGITS) {
        throw BadRow.of(
            Cause.ID_DAMAGED,
            "ingest.row.in-column",
            layout.header(role),
            Message.of("ingest.row.id-damaged", fields.get(role)));
      }
    }
  }

  /** Long ids that all end in zeros have been through a spreadsheet. */
  void find() {
    // Formats of cascades have not been through a spreadsheet.
    boolean whole = layout.sheet().form() == Form.CASCADES || layout.sheet().form() == Form.POSTS;
    if (layout.options().is(Setting.IDS, "exact") || layout.isOwnExport() || whole) {
      return;
    }
    boolean rebuilt = layout.has(Role.BID);
    for (Role role :
        List.of(
            Role.ID,
            Role.POST,
            Role.USER,
            Role.PARENT_ID,
            Role.PARENT_USER,
            Role.FOLLOWER,
            Role.FOLLOWEE,
            Role.A,
            Role.B)) {
      boolean own = role == (layout.kind() == TableKind.POSTS ? Role.POST : Role.ID);
      List<String> ids = longIds(role);
      if (ids.isEmpty() || !Ids.lookRounded(own ? ids : ids.stream().distinct().toList())) {
        continue;
      }
      if (!rebuilt) {
        throw new Question.Unanswered(
            layout.ask(
                Setting.IDS,
                Message.of("ingest.ask.ids", layout.header(role), ids.getFirst()),
                List.of("exact")));
      }
      if (!own) {
        rounded.add(role);
      } else if (role == Role.ID && !layout.has(Role.SOURCE_BID)) {
        rounded.add(Role.POST);
      }
    }
    rounded.removeIf(role -> role == Role.POST && layout.has(Role.SOURCE_BID));
  }

  private List<String> longIds(Role role) {
    List<String> ids = new ArrayList<>();
    for (int column : layout.columns(role)) {
      for (Row row : layout.sheet().sample()) {
        if (row.cell(column).length() > Ids.SPREADSHEET_DIGITS) {
          ids.add(row.cell(column).strip());
        }
      }
    }
    return ids;
  }
}
