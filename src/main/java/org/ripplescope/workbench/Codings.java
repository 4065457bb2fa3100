package org.ripplescope.workbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Lineage;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.study.coding.Categories;
import org.ripplescope.study.coding.Coder;
import org.ripplescope.study.coding.Codes;
import org.ripplescope.study.coding.Coding;
import org.ripplescope.study.coding.CodingReport;
import org.ripplescope.study.coding.CodingStudy;
import org.ripplescope.study.coding.Documents;
import org.ripplescope.study.coding.LabelSheet;
import org.ripplescope.study.coding.LabelledDataset;
import org.ripplescope.study.coding.Sample;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Release;

/**
 * Labelling the sample of a run of the coding study. The labels are a reference table, and each
 * change stores the run's report anew in the same step, so Undo takes both back.
 */
public final class Codings {
  /** While a page shows a sample, every label finds it here. */
  private static final Map<Sample, Design> DRAWN = Collections.synchronizedMap(new WeakHashMap<>());

  private record Design(String dataset, Documents.Scope scope, long seed) {}

  private Codings() {}

  /** The run's sample, with its labels as they are now. */
  public static Coding open(Project project, Entry entry, Progress progress) {
    Manifest manifest = project.manifest();
    Content.StoredRun run = stored(current(manifest, entry));
    return coding(project, manifest, run, sample(project, run, progress));
  }

  /** Stores one label as one step; a missing category takes it back. */
  public static Entry label(Project project, Entry entry, Coder coder, String item, int category) {
    return change(
        project,
        entry,
        Message.of("coding.change." + Names.of(coder), entry.name()),
        coding -> {
          int document = coding.sample().documents().find(item);
          if (document == Ints.MISSING) {
            throw InputException.of("coding.table.other-data");
          }
          return coding.codes().with(coder, Map.of(document, category));
        },
        Progress.NONE);
  }

  /** Stores the labels of a {@link LabelSheet} as one step. */
  public static Entry read(
      Project project, Entry entry, Path file, boolean second, boolean replace, Progress progress) {
    String name = String.valueOf(file.getFileName());
    Collection<Reference> tables =
        Importer.read(List.of(file), ImportOptions.DEFAULTS.as(TableKind.TABLE), progress.quiet())
            .references()
            .values();
    Extras table = tables.stream().findFirst().map(Reference::table).orElse(Extras.NONE);
    Entry changed =
        change(
            project,
            entry,
            Message.of("coding.change.file", name),
            new LabelSheet(name, table, second, replace)::addTo,
            progress);
    project.addOriginals(List.of(file));
    return changed;
  }

  /** Stores a copy of the run's dataset in which every text has its category. */
  public static Entry labelRest(
      Project project, Entry entry, String name, String column, Progress progress) {
    Manifest manifest = project.manifest();
    manifest.checkFree(name);
    Origin.Input input = stored(entry).origin().datasets().getFirst();
    Entry source =
        manifest
            .withId(input.id())
            .orElseThrow(() -> InputException.of("workbench.input.deleted", input.name()));
    Content.StoredDataset stored = source.as(Content.StoredDataset.class);
    if (!stored.file().equals(input.file())) {
      throw InputException.of("coding.rest.changed", source.name());
    }
    Coding coding = open(project, entry, progress.slice(0, 0.3));
    LabelledDataset labelled = LabelledDataset.of(coding, column.strip(), progress.slice(0.3, 1));
    List<Message> steps = new ArrayList<>(stored.steps());
    steps.add(Message.of("workbench.step.derived", source.name()));
    steps.add(labelled.step());
    Lineage before = stored.lineage();
    Lineage lineage =
        new Lineage(
            null,
            before.generated(),
            before.labelled() || coding.categories().isSentiment(),
            before.originals());
    return Datasets.add(project, name, progress.after(labelled.data()), steps, lineage);
  }

  /** Corrects the sentiment of a text of a dataset, in a coding that is made for it if need be. */
  public static Entry correct(Project project, Origin.Input dataset, String item, int sentiment) {
    Manifest manifest = project.manifest();
    Entry entry =
        ofSentiment(manifest, dataset)
            .orElseGet(
                () -> {
                  String name =
                      manifest
                          .withId(dataset.id())
                          .orElseThrow(
                              () -> InputException.of("workbench.input.deleted", dataset.name()))
                          .name();
                  return Runs.run(
                      project, Request.of(CodingStudy.ID, Map.of(), name), null, Progress.NONE);
                });
    return label(project, entry, Coder.CORRECTION, item, sentiment);
  }

  /** The corrected sentiments of a dataset's interactions, by row. */
  public static Map<Integer, Integer> corrections(
      Project project, Origin.Input input, Dataset data) {
    Manifest manifest = project.manifest();
    return ofSentiment(manifest, input)
        .flatMap(entry -> table(manifest, stored(entry)))
        .map(table -> Codes.corrections(read(project, table), new Documents(data)))
        .orElse(Map.of());
  }

  /** The latest coding of sentiment on this dataset, or on one with the same rows. */
  private static Optional<Entry> ofSentiment(Manifest manifest, Origin.Input dataset) {
    Function<Origin.Input, Optional<Counts>> counts =
        input ->
            manifest
                .withId(input.id())
                .map(entry -> entry.as(Content.StoredDataset.class).counts());
    return manifest.ofKind(Content.StoredRun.class).reversed().stream()
        .filter(
            entry -> {
              Content.StoredRun run = entry.as(Content.StoredRun.class);
              return run.origin().analysis().equals(CodingStudy.ID)
                  && categories(run).isSentiment()
                  && counts.apply(run.origin().datasets().getFirst()).equals(counts.apply(dataset))
                  && (run.origin().references().isEmpty() || table(manifest, run).isPresent());
            })
        .findFirst();
  }

  private static Entry change(
      Project project,
      Entry entry,
      Message step,
      Function<Coding, Codes> change,
      Progress progress) {
    Sample sample = sample(project, stored(entry), progress);
    return project.change(
        step,
        edit -> {
          Entry current = Entries.current(edit, entry);
          Content.StoredRun run = stored(current);
          Coding before = coding(project, edit.state(), run, sample);
          Coding after = before.with(change.apply(before));
          Reference labels = after.codes().table(sample.documents(), after.categories());
          Content.StoredReference content =
              new Content.StoredReference(edit.put(labels), labels.type(), labels.size());
          Entry table =
              table(edit.state(), run)
                  .map(old -> edit.replace(old.withContent(content)))
                  .orElseGet(() -> edit.add(current.name() + "-labels", content));
          Origin old = run.origin();
          Origin origin =
              new Origin(
                  old.analysis(),
                  old.datasets(),
                  List.of(new Origin.Input(table.id(), table.name(), content.file())),
                  null,
                  List.of(),
                  old.seed(),
                  Release.version(),
                  Release.platform());
          Report report = CodingReport.of(after, run.options().get(CodingStudy.SIZE), progress);
          return edit.replace(
              current.withContent(
                  new Content.StoredRun(
                      origin,
                      run.method(),
                      run.options().with(CodingStudy.LABELS, table.name()),
                      run.seconds(),
                      run.scores(),
                      edit.put(report),
                      null)));
        });
  }

  private static Coding coding(
      Project project, Manifest manifest, Content.StoredRun run, Sample sample) {
    Categories categories = categories(run);
    if (run.origin().references().isEmpty()) {
      return new Coding(sample, categories, Codes.NONE);
    }
    Entry table =
        table(manifest, run)
            .orElseThrow(
                () ->
                    InputException.of(
                        "workbench.input.deleted", run.origin().references().getFirst().name()));
    return new Coding(
        sample, categories, Codes.read(read(project, table), sample.documents(), categories));
  }

  private static Sample sample(Project project, Content.StoredRun run, Progress progress) {
    Origin origin = run.origin();
    Design design =
        new Design(
            origin.datasets().getFirst().file(),
            run.options().get(CodingStudy.TEXTS),
            origin.seed());
    synchronized (DRAWN) {
      for (Map.Entry<Sample, Design> drawn : DRAWN.entrySet()) {
        if (drawn.getValue().equals(design)) {
          return drawn.getKey();
        }
      }
    }
    Dataset data = Origins.inputs(project, origin.datasets(), List.of(), progress).dataset();
    Sample sample = Sample.draw(data, design.scope(), design.seed(), progress);
    DRAWN.put(sample, design);
    return sample;
  }

  private static Categories categories(Content.StoredRun run) {
    return Categories.parse(run.options().get(CodingStudy.CATEGORIES));
  }

  private static Optional<Entry> table(Manifest manifest, Content.StoredRun run) {
    return run.origin().references().stream()
        .findFirst()
        .flatMap(input -> manifest.withId(input.id()));
  }

  private static Reference read(Project project, Entry table) {
    return project.read(
        table.as(Content.StoredReference.class).file(), Reference.class, table.name());
  }

  private static Entry current(Manifest manifest, Entry entry) {
    return manifest
        .withId(entry.id())
        .orElseThrow(() -> InputException.of("workbench.entry.gone", entry.name()));
  }

  private static Content.StoredRun stored(Entry entry) {
    Content.StoredRun run = entry.as(Content.StoredRun.class);
    if (!run.origin().analysis().equals(CodingStudy.ID)) {
      throw InputException.of("coding.not-a-coding", entry.name());
    }
    return run;
  }
}
