package org.ripplescope.workbench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Ints;
import org.ripplescope.project.Content;
import org.ripplescope.project.Edit;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Pin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** The tables, figures and words that the user gathers for a report. */
public final class Pins {
  /** The most rows that a pin keeps; more belong in a file of their own. */
  public static final int MOST_ROWS = 200;

  private static final int SHOWN_WHOLE = 40;
  private static final int SHOWN_HEAD = 15;
  private static final String NAME = "report";

  /**
   * A table or figure to pin, as it should appear.
   *
   * @param columns those of a table that should show; none for all
   */
  public record Pick(Entry source, Item item, List<String> columns) {}

  private Pins() {}

  /** The entry that takes new pins. Any further ones are the user's duplicates of it. */
  public static Optional<Entry> of(Manifest manifest) {
    return manifest.ofKind(Content.StoredPins.class).stream().findFirst();
  }

  public static List<Pin> in(Entry entry) {
    return entry.as(Content.StoredPins.class).pins();
  }

  /**
   * The entries that its pins came from, as far as they are still there; of any other kind, itself.
   */
  public static List<Entry> sources(Manifest manifest, Entry entry) {
    return entry.content() instanceof Content.StoredPins pins
        ? pins.copies().flatMap(copy -> manifest.withId(copy.source()).stream()).distinct().toList()
        : List.of(entry);
  }

  /** A short table shows whole, and a long one by its first rows. */
  public static int usualRows(Table table) {
    return table.rows() <= SHOWN_WHOLE ? table.rows() : SHOWN_HEAD;
  }

  /**
   * Adds a pin, with only words if there is no {@code pick}, and returns the entry that has it.
   *
   * @param report null for the project's own, which is made if need be
   * @param place counts from 1; null for the end
   * @param finish gives the pin its words
   */
  public static Entry add(
      Project project,
      @Nullable Entry report,
      @Nullable Pick pick,
      @Nullable Integer place,
      UnaryOperator<Pin> finish) {
    return project.change(
        Message.of("pins.change.add"),
        edit -> {
          Entry entry =
              report != null
                  ? Entries.current(edit, report)
                  : of(edit.state())
                      .orElseGet(() -> edit.add(NAME, new Content.StoredPins(List.of())));
          List<Pin> pins = new ArrayList<>(in(entry));
          Pin pin = pick == null ? new Pin(Entry.newId(), "", "", 0, null) : copied(edit, pick);
          pins.add(
              index(place == null ? pins.size() + 1 : place, pins.size() + 1),
              checked(finish.apply(pin)));
          return edit.replace(entry.withContent(new Content.StoredPins(pins)));
        });
  }

  /** Changes a pin. Changes to the same pin in a row are one step, so that typing is. */
  public static Entry revise(Project project, Entry report, Pin pin, UnaryOperator<Pin> change) {
    return project.amend(
        Message.of(
            "pins.change.edit", in(report).stream().map(Pin::id).toList().indexOf(pin.id()) + 1),
        edit ->
            rearranged(
                edit,
                report,
                pins ->
                    pins.replaceAll(
                        each -> each.id().equals(pin.id()) ? checked(change.apply(each)) : each)));
  }

  /** The place counts from 1. */
  public static Entry move(Project project, Entry report, Pin pin, int place) {
    return project.change(
        Message.of("pins.change.move"),
        edit ->
            rearranged(
                edit,
                report,
                pins -> {
                  int to = index(place, pins.size());
                  int from = pins.stream().map(Pin::id).toList().indexOf(pin.id());
                  if (from >= 0) {
                    pins.add(to, pins.remove(from));
                  }
                }));
  }

  public static Entry remove(Project project, Entry report, Pin pin) {
    return project.change(
        Message.of("pins.change.remove"),
        edit ->
            rearranged(edit, report, pins -> pins.removeIf(each -> each.id().equals(pin.id()))));
  }

  /** The pin at a place that counts from 1. */
  public static Pin at(Entry report, int place) {
    return in(report).get(index(place, in(report).size()));
  }

  public static Item item(Project project, Pin.Copy copy) {
    return project.read(copy.file(), Report.class, NAME).items().getFirst();
  }

  /** A row for each pin. */
  public static Table table(Project project, Entry report) {
    List<Pin> pins = in(report);
    Manifest manifest = project.manifest();
    IntFunction<Optional<Pin.Copy>> copy = p -> Optional.ofNullable(pins.get(p).copy());
    return Table.over("pins.column", pins.size())
        .count("place", p -> p + 1)
        .text(
            "item",
            Column.Role.KEYWORD,
            p -> copy.apply(p).map(kept -> item(project, kept).name()).orElse(""))
        .text(
            "entry",
            Column.Role.TEXT,
            p ->
                copy.apply(p)
                    .flatMap(kept -> manifest.withId(kept.source()))
                    .map(Entry::name)
                    .orElse(""))
        .text("heading", Column.Role.TEXT, p -> pins.get(p).heading())
        .text("text", Column.Role.TEXT, p -> pins.get(p).text())
        .build("pins", Message.of("pins.title"), Message.NONE);
  }

  private static Entry rearranged(Edit edit, Entry report, Consumer<List<Pin>> change) {
    Entry entry = Entries.current(edit, report);
    List<Pin> pins = new ArrayList<>(in(entry));
    change.accept(pins);
    return edit.replace(entry.withContent(new Content.StoredPins(pins)));
  }

  private static int index(int place, int places) {
    if (place < 1 || place > places) {
      throw InputException.of("pins.no-place", place, places);
    }
    return place - 1;
  }

  private static Pin checked(Pin pin) {
    Pin.Copy copy = pin.copy();
    boolean hasRows = copy != null && copy.rows() > 0;
    if (hasRows ? pin.rows() < 1 || pin.rows() > MOST_ROWS : pin.rows() != 0) {
      throw InputException.of(hasRows ? "pins.rows.range" : "pins.rows.none", MOST_ROWS);
    }
    return pin;
  }

  private static Pin copied(Edit edit, Pick pick) throws IOException {
    Item kept = pick.item();
    int whole = 0;
    int shown = 0;
    if (kept instanceof Table table) {
      List<String> names = table.columns().stream().map(Column::name).toList();
      for (String column : pick.columns()) {
        if (!names.contains(column)) {
          throw InputException.of(
              "export.no-column", table.name(), column, String.join(", ", names));
        }
      }
      whole = table.rows();
      shown = usualRows(table);
      kept = table.with(table.head(MOST_ROWS).columns().stream().map(Pins::compact).toList());
    } else if (!pick.columns().isEmpty()) {
      throw InputException.of("export.not-a-table");
    }
    Entry source = pick.source();
    return new Pin(
        Entry.newId(),
        "",
        "",
        shown,
        new Pin.Copy(
            edit.put(Report.of(kept)), source.id(), source.datasets(), whole, pick.columns()));
  }

  /** A few rows of a column of text still refer to all the texts of their dataset. */
  private static Column compact(Column column) {
    if (!(column instanceof Column.Text text)) {
      return column;
    }
    Ints codes = text.codes();
    int[] used =
        IntStream.range(0, codes.size())
            .filter(codes::has)
            .map(codes::get)
            .distinct()
            .sorted()
            .toArray();
    return new Column.Text(
        text.header(),
        text.values().select(used),
        Ints.generate(
            codes.size(),
            row -> codes.has(row) ? Arrays.binarySearch(used, codes.get(row)) : Ints.MISSING));
  }
}
