package org.ripplescope.ingest.rows;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.detect.ColumnSample;
import org.ripplescope.ingest.detect.Fields;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.Quirks;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Row;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Looks at what a table gave before it is stored, and asks where that cannot be what was meant. */
final class OutcomeChecks {
  /** With fewer rows, a share says nothing. */
  private static final int ENOUGH_ROWS = 10;

  /** A cell of JSON this long holds rows of its own. */
  private static final int LONG_JSON = 2000;

  private static final List<Role> IDS =
      List.of(
          Role.USER,
          Role.NAME,
          Role.ID,
          Role.POST,
          Role.PARENT_USER,
          Role.PARENT_ID,
          Role.FOLLOWER,
          Role.FOLLOWEE);

  private final Layout layout;
  private final Sheet sheet;
  private final boolean active;

  OutcomeChecks(Layout layout) {
    this.layout = layout;
    sheet = layout.sheet();
    active = layout.asksWhenInDoubt() && layout.kind().reference().isEmpty();
  }

  /** A profile's rules may take an id out of JSON, so this judges the values after them. */
  void checkIds(Fields fields, Quirks quirks) {
    Map<Role, Integer> json = new EnumMap<>(Role.class);
    List<Row> rows =
        active ? sheet.sample().subList(0, Math.min(50, sheet.sample().size())) : List.of();
    for (Row row : rows) {
      try {
        fields.load(row);
        quirks.undo(fields);
      } catch (BadRow e) {
        continue;
      }
      for (Role role : IDS) {
        String value = fields.get(role);
        if (ColumnSample.isJson(value)
            && json.merge(role, 1, Integer::sum) >= Math.min(3, rows.size())) {
          throw ask(
              Message.of("ingest.doubt.json", layout.header(role), BadRow.excerpt(value)),
              Proposal.of(Role.FURTHER, layout.header(role)));
        }
      }
    }
  }

  void check(ImportReport.Table table) {
    if (!active || table.kept() + table.duplicates() == 0) {
      return;
    }
    long clashes = count(table, Set.of(Cause.ID_CONFLICT));
    if ((table.duplicates() + clashes) * 2 > table.rows() && !layout.has(Trait.REPEATS)) {
      checkKey(table, clashes);
    }
    if (table.rows() >= ENOUGH_ROWS
        && count(table, Set.of(Cause.TIME_INCOMPLETE)) * 2 > table.rows()) {
      throw new Question.Unanswered(
          layout.ask(Setting.COLLECTED, Message.of("ingest.ask.collected"), List.of()));
    }
    Set<Cause> faults =
        EnumSet.complementOf(EnumSet.of(Cause.OTHER_TYPE, Cause.SELF_FOLLOW, Cause.NO_POLARITY));
    if (sheet.form() == Sheet.Form.EDGES) {
      // The format says which column is the weight.
      faults.remove(Cause.NO_TIE);
    }
    if (table.rows() >= ENOUGH_ROWS
        && count(table, faults) * 2 > table.rows()
        && !layout.options().is(Setting.BAD_ROWS, "skip")
        && !layout.has(Trait.POST_IN_NAME)) {
      ImportReport.Skipped first =
          table.skipped().stream()
              .filter(row -> faults.contains(row.cause()))
              .findFirst()
              .orElseThrow();
      throw ask(
          Message.of(
              "ingest.doubt.skipped",
              table.skipped().size(),
              table.rows(),
              Integer.toString(first.line()),
              first.detail()));
    }
    if (layout.profile().isEmpty() && table.rows() < ENOUGH_ROWS) {
      checkUnread();
    }
  }

  /** Crawls repeat whole rows, but rows that differ under one id mean that it is not theirs. */
  private void checkKey(ImportReport.Table table, long clashes) {
    Role role =
        switch (layout.kind()) {
          case USERS -> Role.USER;
          case POSTS -> Role.POST;
          default -> Role.ID;
        };
    if (!layout.has(role)) {
      return;
    }
    int column = layout.columns(role).getFirst();
    List<Row> rows =
        sheet.sample().stream()
            .filter(row -> !row.embedded() && !row.cell(column).isBlank())
            .toList();
    long ids = rows.stream().map(row -> row.cell(column)).distinct().count();
    long different = rows.stream().map(this::lasting).distinct().count();
    if (different < 2 * ids || different < 3) {
      return;
    }
    String header = layout.header(role);
    Message text =
        Message.of("ingest.doubt.duplicates", table.duplicates() + clashes, table.rows(), header);
    Proposal interactions = Proposal.of(TableKind.INTERACTIONS);
    throw switch (layout.kind()) {
      case USERS -> ask(text, interactions);
      case INTERACTIONS -> ask(text, Proposal.of(Role.FURTHER, header));
      default -> ask(text, interactions.with(Role.POST, header));
    };
  }

  /** A row's cells, but for a crawler's counts and clocks, which change from visit to visit. */
  private List<String> lasting(Row row) {
    return IntStream.range(0, sheet.width())
        .mapToObj(
            c ->
                layout.isExport()
                        && Numbers.isNumber(row.cell(c))
                        && !layout.columns(Role.ID).contains(c)
                        && !layout.columns(Role.POST).contains(c)
                    ? ""
                    : row.cell(c))
        .toList();
  }

  private void checkUnread() {
    for (int c = 0; c < sheet.width(); c++) {
      if (layout.role(c) == Role.FURTHER
          && !layout.columns(Role.FURTHER).contains(c)
          && sheet.values(c).stream()
              .anyMatch(cell -> cell.length() > LONG_JSON && ColumnSample.isJson(cell))) {
        throw ask(Message.of("ingest.doubt.unread", sheet.sample().size(), sheet.columnName(c)));
      }
    }
  }

  private static long count(ImportReport.Table table, Set<Cause> causes) {
    return table.skipped().stream().filter(row -> causes.contains(row.cause())).count();
  }

  private InputException ask(Message text, Proposal... remedies) {
    return Question.among(
        sheet.name(),
        text,
        Stream.concat(
                Stream.of(remedies), Stream.of(Proposal.AS_IT_IS, Proposal.of(TableKind.SKIP)))
            .toList());
  }
}
