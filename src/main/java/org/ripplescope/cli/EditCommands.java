package org.ripplescope.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The small commands that tidy a project. */
final class EditCommands {
  private EditCommands() {}

  static List<ProjectCommand> all() {
    return List.of(
        new Rename(),
        new Duplicate(),
        new Delete(),
        new Zone(),
        new Undo(),
        new Redo(),
        new ClearHistory());
  }

  private abstract static class EntryCommand extends ProjectCommand {
    @Parameters(index = "1", paramLabel = "NAME")
    private String name = "";

    abstract Message change(Project project, Entry entry);

    @Override
    public void run() {
      Project project = terminal.open(folder);
      terminal.tell(change(project, project.manifest().named(name)));
    }
  }

  @Command(name = "rename")
  private static final class Rename extends EntryCommand {
    @Parameters(index = "2", paramLabel = "NEW")
    private String newName = "";

    @Override
    Message change(Project project, Entry entry) {
      return Message.of(
          "cli.renamed", entry.name(), Entries.rename(project, entry, newName).name());
    }
  }

  @Command(name = "duplicate")
  private static final class Duplicate extends EntryCommand {
    @Parameters(index = "2", arity = "0..1", paramLabel = "NEW")
    private @Nullable String newName;

    @Override
    Message change(Project project, Entry entry) {
      return Message.of(
          "cli.duplicated", entry.name(), Entries.duplicate(project, entry, newName).name());
    }
  }

  @Command(name = "delete")
  private static final class Delete extends EntryCommand {
    @Option(names = "--with-results")
    private boolean withResults;

    @Override
    Message change(Project project, Entry entry) {
      List<Entry> results = project.manifest().resultsOn(entry);
      Entries.delete(project, entry, withResults ? results : List.of());
      Message deleted = Message.of("cli.deleted", entry.name());
      return results.isEmpty()
          ? deleted
          : Message.of(
              withResults ? "cli.deleted.with" : "cli.deleted.held",
              deleted,
              Manifest.names(results));
    }
  }

  @Command(name = "zone")
  private static final class Zone extends EntryCommand {
    @Parameters(index = "2", paramLabel = "ZONE")
    private String zone = "";

    @Override
    Message change(Project project, Entry entry) {
      Entry moved = Datasets.setZone(project, entry, zone);
      return Message.of(
          "cli.zoned",
          moved.name(),
          moved.as(Content.StoredDataset.class).counts().clock().zoneName());
    }
  }

  @Command(name = "undo")
  private static final class Undo extends ProjectCommand {
    @Override
    public void run() {
      terminal.tell(Message.of("cli.undone", terminal.open(folder).undo()));
    }
  }

  @Command(name = "redo")
  private static final class Redo extends ProjectCommand {
    @Override
    public void run() {
      terminal.tell(Message.of("cli.redone", terminal.open(folder).redo()));
    }
  }

  @Command(name = "clear-history")
  private static final class ClearHistory extends ProjectCommand {
    @Override
    public void run() {
      terminal.open(folder).clearHistory();
      terminal.tell(Message.of("cli.cleared"));
    }
  }
}
