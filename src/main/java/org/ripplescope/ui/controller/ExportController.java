package org.ripplescope.ui.controller;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.ripplescope.export.Destination;
import org.ripplescope.export.pseudonym.PseudonymOptions;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.kit.ClipboardText;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.workbench.DatasetFiles;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.document.Documents;

/**
 * Writes tables, figures and reports out of a project. Each method reads the user's choices on the
 * FX thread, and returns the work that is then done off it.
 *
 * @param entry empty for a figure that shows no data of the project, such as a lesson's
 */
public record ExportController(ProjectContext context, Supplier<Optional<Entry>> entry) {
  public static final List<String> REPORT_EXTENSIONS = Documents.EXTENSIONS;

  public Function<Progress, Pseudonymiser> naming() {
    List<Entry> exported = entry.get().stream().toList();
    PseudonymOptions options = exported.isEmpty() ? PseudonymOptions.OFF : pseudonyms();
    return progress -> Pseudonymiser.of(options, context.project(), exported, progress);
  }

  public Function<Progress, Path> write(Item item, Destination target) {
    Function<Progress, Pseudonymiser> naming = naming();
    return progress -> {
      Pseudonymiser used = naming.apply(progress);
      Path written = target.item(used.item(item), progress);
      used.withheld().ifPresent(this::tell);
      return written;
    };
  }

  /** Puts an item on the clipboard: the FX thread is to run what the work returns. */
  public Function<Progress, Runnable> copy(Item item, String extension) {
    Function<Progress, Pseudonymiser> naming = naming();
    return progress -> {
      Map<DataFormat, Object> content =
          ClipboardText.content(naming.apply(progress).item(item), extension, progress);
      return () -> {
        Clipboard.getSystemClipboard().setContent(content);
        context.session().succeed("export.copied");
      };
    };
  }

  /** The formats that hold the whole entry; none if it goes into a folder, item by item. */
  public List<String> wholeFormats() {
    return DatasetFiles.extensions(entry.get().orElseThrow());
  }

  public Function<Progress, Path> writeAll(Report report, Destination target) {
    Entry exported = entry.get().orElseThrow();
    boolean itemByItem = wholeFormats().isEmpty();
    Function<Progress, Pseudonymiser> chosen = naming();
    return progress -> {
      Pseudonymiser naming = chosen.apply(progress);
      if (itemByItem) {
        target.folder(naming.report(Figures.styled(exported, report)).items(), progress);
      } else {
        DatasetFiles.write(context.project(), exported, naming, target, progress);
      }
      naming.withheld().ifPresent(this::tell);
      return target.path();
    };
  }

  /** The report on these entries, or with none on the whole project. */
  public Function<Progress, Path> writeReport(
      List<Entry> entries, boolean complete, Destination target) {
    Documents.Scope scope =
        new Documents.Scope(
            entries.isEmpty() ? Documents.everything(context.manifest(), complete) : entries,
            complete);
    PseudonymOptions options = pseudonyms();
    return progress ->
        Documents.write(context.project(), scope, options, target, this::tell, progress);
  }

  private PseudonymOptions pseudonyms() {
    Session session = context.session();
    List<String> kept =
        Stream.of(session.keptColumns().get().split("[,，、]", -1))
            .map(String::strip)
            .filter(column -> !column.isEmpty())
            .toList();
    return session.pseudonyms().get()
        ? new PseudonymOptions(true, kept, session.shortCodes().get())
        : PseudonymOptions.OFF;
  }

  /** From any thread. */
  private void tell(Message withheld) {
    Workers.later(() -> context.session().tell(Notice.Level.WARNING, withheld));
  }
}
