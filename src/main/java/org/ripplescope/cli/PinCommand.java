package org.ripplescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.Exports;
import org.ripplescope.export.TableFiles;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Pin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Item;
import org.ripplescope.report.Outline;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Pins;
import org.ripplescope.workbench.Runs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds a pin to the report, or changes one; either way it then lists them. */
@Command(name = "pin")
final class PinCommand extends ProjectCommand {
  @Parameters(index = "1", arity = "0..1", paramLabel = "NAME")
  private @Nullable String name;

  @Parameters(index = "2", arity = "0..1", paramLabel = "ITEM")
  private @Nullable String item;

  @Option(names = "--about", paramLabel = "ID")
  private @Nullable String subject;

  @Option(names = "--where", paramLabel = "CONDITION")
  private String where = "";

  @Option(names = "--search", paramLabel = "WORDS")
  private String search = "";

  @Option(names = "--rows", paramLabel = "N")
  private @Nullable Integer rows;

  @Option(names = "--columns", split = ",", paramLabel = "COLUMN")
  private List<String> columns = new ArrayList<>();

  @Option(names = "--heading", paramLabel = "TEXT")
  private @Nullable String heading;

  @Option(names = "--text", paramLabel = "TEXT")
  private @Nullable String text;

  @Option(names = "--at", paramLabel = "PLACE")
  private @Nullable Integer place;

  @Option(names = "--change", paramLabel = "PLACE")
  private @Nullable Integer changed;

  @Option(names = "--remove", paramLabel = "PLACE")
  private @Nullable Integer removed;

  @Override
  public void run() {
    Project project = terminal.open(folder);
    boolean revises = heading != null || text != null || rows != null;
    boolean picks = subject != null || !where.isEmpty() || !search.isEmpty() || !columns.isEmpty();
    if ((name == null && picks)
        || (name != null && changed != null)
        || (removed != null && (name != null || changed != null || place != null || revises))
        || (place != null && name == null && changed == null && !revises)) {
      throw InputException.of("pins.usage");
    }
    if (removed != null) {
      Pins.remove(project, report(project), Pins.at(report(project), removed));
    } else if (changed != null) {
      Pin pin = Pins.at(report(project), changed);
      if (place != null) {
        Pins.move(project, report(project), pin, place);
      }
      if (revises) {
        Pins.revise(project, report(project), pin, this::revised);
      }
    } else if (name != null || revises) {
      Pins.add(
          project,
          null,
          name == null ? null : pick(project, project.manifest().named(name)),
          place,
          this::revised);
    }
    TableFiles.write(Pins.table(project, report(project)), ',', terminal.out());
  }

  private static Entry report(Project project) {
    return Pins.of(project.manifest()).orElseThrow(() -> InputException.of("pins.none"));
  }

  private Pin revised(Pin pin) {
    return pin.withWords(
            Objects.requireNonNullElse(heading, pin.heading()),
            Objects.requireNonNullElse(text, pin.text()))
        .withRows(Objects.requireNonNullElse(rows, pin.rows()));
  }

  private Pins.Pick pick(Project project, Entry entry) {
    String about = subject;
    Report report =
        about == null
            ? Entries.report(project, entry)
            : terminal.track(progress -> Runs.open(project, entry).about(about, progress));
    Item plain =
        item != null
            ? Exports.find(report, item)
            : Outline.of(report, Entries.highlights(entry))
                .main()
                .orElseThrow(() -> InputException.of("pins.usage"))
                .first();
    Item styled = Figures.styled(entry, report, List.of(plain), Map.of()).getFirst();
    Selection selection = Selection.of(where, search);
    if (selection.isAll()) {
      return new Pins.Pick(entry, styled, columns);
    }
    if (!(styled instanceof Table table)) {
      throw InputException.of("export.not-a-table");
    }
    Message caption =
        Message.of(
            "dossier.then", table.caption(), Message.of("pins.selected", selection.describe()));
    return new Pins.Pick(
        entry,
        new Table(
            table.name(), table.title(), caption, table.select(selection.rows(table)).columns()),
        columns);
  }
}
