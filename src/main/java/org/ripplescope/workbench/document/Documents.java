package org.ripplescope.workbench.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.export.Destination;
import org.ripplescope.export.pseudonym.PseudonymOptions;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Pins;

/** Writes the report on a project, or on some of its entries. */
public final class Documents {
  public static final List<String> EXTENSIONS = List.of("html", "docx");

  /**
   * What to report on.
   *
   * @param entries with none, what is pinned, or else the whole project
   * @param complete whether every table and figure goes in, and not only the main ones
   */
  public record Scope(List<Entry> entries, boolean complete) {}

  private Documents() {}

  /**
   * Writes in the format of the file's extension.
   *
   * @param withheld is told which columns lost cells, as their tables' captions say too
   */
  public static Path write(
      Project project,
      Scope scope,
      PseudonymOptions pseudonyms,
      Destination file,
      Consumer<Message> withheld,
      Progress progress) {
    if (!file.extension().matches("html?|docx")) {
      throw InputException.of("dossier.format", file.path());
    }
    Manifest manifest = project.manifest();
    List<Entry> entries =
        !scope.entries().isEmpty()
            ? scope.entries()
            : Pins.of(manifest)
                .filter(pinned -> !scope.complete() && !Pins.in(pinned).isEmpty())
                .map(List::of)
                .orElseGet(() -> everything(manifest, scope.complete()));
    if (entries.isEmpty()) {
      throw InputException.of("dossier.empty");
    }
    List<Entry> sources =
        entries.stream()
            .flatMap(entry -> Pins.sources(manifest, entry).stream())
            .distinct()
            .toList();
    Pseudonymiser naming =
        Pseudonymiser.of(
            pseudonyms,
            project,
            Stream.concat(entries.stream(), sources.stream()).toList(),
            progress);
    Document document =
        new Composer(project, naming, scope.complete())
            .compose(entries, sources, progress.slice(0, 0.3));
    naming.withheld().ifPresent(withheld);
    progress.stage(Message.of("dossier.stage.drawing"));
    byte[] bytes =
        file.extension().equals("docx")
            ? DocxWriter.bytes(document, progress.slice(0.3, 1))
            : HtmlWriter.bytes(document, progress.slice(0.3, 1));
    return file.write(to -> Files.write(to, bytes));
  }

  /**
   * What was found comes first. A short report has the data only in its methods, if it has results.
   */
  public static List<Entry> everything(Manifest manifest, boolean complete) {
    Map<Boolean, List<Entry>> isData =
        manifest.entries().stream()
            .filter(entry -> !(entry.content() instanceof Content.StoredPins))
            .collect(
                Collectors.partitioningBy(
                    entry ->
                        entry.content() instanceof Content.StoredDataset
                            || entry.content() instanceof Content.StoredReference));
    List<Entry> all = new ArrayList<>(isData.getOrDefault(false, List.of()));
    if (complete || all.isEmpty()) {
      all.addAll(isData.getOrDefault(true, List.of()));
    }
    return all;
  }
}
