package org.ripplescope.ingest.rows;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.ImportReport.Skipped;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.detect.Fields;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.Quirks;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.draft.Draft;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.Setting.Direction;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Row;
import org.ripplescope.ingest.source.Rows;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Reads one table into the draft and accounts for its rows.
 *
 * <p>A row that is read correctly but holds nothing to keep is skipped. A row that cannot be read
 * refuses the file, unless a crawler wrote it: crawls break off and nobody can repair them.
 */
final class TableLoader {
  private static final Pattern NUMBER_IN_NAME =
      Pattern.compile("(?s).*(?<!\\d)(\\d{5,})\\D*?(\\(\\d+\\))?\\.\\w+|\\d+_\\w+?_(\\w+)\\.json");

  private final Layout layout;
  private final Sheet sheet;
  private final Draft draft;
  private final Fields fields;
  private final Values values;
  private final Quirks quirks;
  private final Map<Role, String> supplied = new EnumMap<>(Role.class);

  private final List<Skipped> skipped = new ArrayList<>();
  private final RowShape shape;
  private final RoundedIds rounding;
  private final boolean flipped;

  /**
   * The ids that so far came only inside other rows, and are no duplicates when their own comes.
   */
  private final Set<String> embedded = new HashSet<>();

  /** The keys of {@link #supplied}, which every row goes through. */
  private Role[] suppliedRoles = {};

  private int kept;
  private int duplicates;

  TableLoader(Layout layout, Draft draft, RatingScales scales) {
    this.layout = layout;
    this.draft = draft;
    sheet = layout.sheet();
    fields = new Fields(layout);
    values = new Values(layout, fields, draft, scales);
    quirks = new Quirks(layout);
    flipped = layout.kind() == TableKind.INTERACTIONS && layout.direction() == Direction.FLIPPED;
    shape = new RowShape(layout);
    rounding = new RoundedIds(layout);
  }

  Values values() {
    return values;
  }

  List<Skipped> skipped() {
    return skipped;
  }

  /**
   * @param reference where the rows go if this is a reference table
   */
  ImportReport.Table load(Rows rows, Supplier<ReferenceRows> reference, Progress progress) {
    layout
        .obstacle()
        .filter(obstacle -> !sheet.sample().isEmpty())
        .ifPresent(
            obstacle -> {
              if (obstacle instanceof Question.Unanswered open
                  && (open.question().setting() == Setting.AS
                      || !open.question().proposals().isEmpty())) {
                // Broken rows may be why the kind is unclear, and are the more useful thing to say.
                sheet.sample().forEach(row -> accept(row, () -> true));
              }
              throw obstacle;
            });
    supplyFromName();
    suppliedRoles = supplied.keySet().toArray(suppliedRoles);
    OutcomeChecks checks = new OutcomeChecks(layout);
    checks.checkIds(fields, quirks);
    rounding.find();
    RowReader reader = reader(reference);
    int firstInteraction = draft.interactions().size();
    int firstToken = draft.tokens().size();
    rows.scan(
        row -> {
          if ((kept + duplicates) % 4096 == 0) {
            progress.checkCancelled();
          }
          accept(row, reader);
          return true;
        });
    if (draft.interactions().repeatEarlierRows(firstInteraction, sheet.form() == Form.CASCADES)
        || draft.tokens().repeatEarlierRows(firstToken)) {
      throw Source.refusal(sheet.name(), Message.of("ingest.table.copy"));
    }
    ImportReport.Table table =
        new ImportReport.Table(
            sheet.name(),
            layout.format(),
            layout.kind(),
            sheet.header().line(),
            kept,
            duplicates,
            skipped);
    checks.check(table);
    return table;
  }

  private RowReader reader(Supplier<ReferenceRows> reference) {
    FurtherCells further = new FurtherCells(layout, fields);
    return switch (layout.kind()) {
      case USERS -> new NetworkRows(layout, values, further, draft)::user;
      case FOLLOWS -> new NetworkRows(layout, values, further, draft)::follow;
      case TOKENS -> new NetworkRows(layout, values, further, draft)::token;
      case POSTS -> new MessageRows(layout, values, further, draft)::post;
      case INTERACTIONS -> new MessageRows(layout, values, further, draft)::interaction;
      case TIMELINE -> new MessageRows(layout, values, further, draft)::timeline;
      default -> reference.get().reader(layout, fields, values, further);
    };
  }

  private void accept(Row row, RowReader reader) {
    try {
      shape.check(row);
      fields.load(row);
      adjust();
      String id = fields.get(layout.kind() == TableKind.POSTS ? Role.POST : Role.ID);
      if (row.embedded()) {
        // A source that was deleted has no author, and is only referred to.
        if (!(fields.get(Role.USER) + fields.get(Role.NAME)).isEmpty() && reader.read()) {
          embedded.add(id);
        }
      } else if (reader.read() || embedded.remove(id)) {
        kept++;
      } else {
        duplicates++;
      }
    } catch (BadRow e) {
      if (row.embedded()) {
        return;
      }
      if (e.reason().unreadable() && !tolerates(e.reason(), row)) {
        throw Source.refusal(sheet.name(), row.line(), e.detail());
      }
      skipped.add(new Skipped(row.line(), e.reason(), e.detail()));
    }
  }

  private boolean tolerates(Cause cause, Row row) {
    if (layout.options().get(Setting.BAD_ROWS).isPresent()) {
      return layout.options().is(Setting.BAD_ROWS, "skip");
    }
    if (cause == Cause.ID_DAMAGED) {
      // The rows that escaped rounding are a biased part, unless most ids can be rebuilt.
      return layout.has(Role.BID);
    }
    return layout.isExport() || (row.damage() != null && sheet.form() == Form.CASCADES);
  }

  private void adjust() {
    for (Role role : suppliedRoles) {
      if (fields.get(role).isEmpty() && !fields.row().embedded()) {
        fields.set(role, Objects.requireNonNull(supplied.get(role)));
      }
    }
    quirks.undo(fields);
    if (flipped) {
      String user = fields.get(Role.USER);
      fields.set(Role.USER, fields.get(Role.PARENT_USER));
      fields.set(Role.PARENT_USER, user);
    }
    rounding.check(fields);
  }

  /** Values that hold for every row and stand in no column. */
  private void supplyFromName() {
    String file = Source.baseName(Source.withoutPart(sheet.name()));
    layout.profile().ifPresent(profile -> supplied.putAll(profile.valuesInName(sheet.name())));
    if (layout.has(Trait.POST_IN_NAME)) {
      supplied.put(Role.POST, file.substring(0, file.lastIndexOf('.')));
    }
    if (layout.kind() == TableKind.INTERACTIONS && !layout.has(Role.POST)) {
      layout.options().get(Setting.POST).ifPresent(post -> supplied.put(Role.POST, post));
    }
    if (layout.has(Role.USER) || layout.has(Role.NAME) || supplied.containsKey(Role.USER)) {
      return;
    }
    if (layout.has(Trait.AUTHOR_ASKED)) {
      Role owner =
          layout.kind() != TableKind.FOLLOWS
              ? Role.USER
              : layout.has(Role.FOLLOWER) ? Role.FOLLOWEE : Role.FOLLOWER;
      Question whose =
          layout.ask(Setting.AUTHOR, Message.of("ingest.ask.owner", layout.format()), List.of());
      supplied.put(
          owner,
          layout.options().get(Setting.AUTHOR).orElseThrow(() -> new Question.Unanswered(whose)));
      return;
    }
    layout.options().get(Setting.AUTHOR).ifPresent(author -> supplied.put(Role.USER, author));
    if (layout.has(Trait.AUTHOR_IN_NAME) && !supplied.containsKey(Role.USER)) {
      Matcher number = NUMBER_IN_NAME.matcher(file);
      if (!number.matches()) {
        throw new Question.Unanswered(
            layout.ask(Setting.AUTHOR, Message.of("ingest.ask.author"), List.of()));
      }
      supplied.put(Role.USER, number.group(number.group(1) == null ? 3 : 1));
    }
  }
}
