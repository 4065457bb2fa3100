package org.ripplescope.workbench.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Pin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Outline;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Release;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Pins;
import org.ripplescope.workbench.Samples;
import org.ripplescope.workbench.Titles;
import org.ripplescope.workbench.document.Document.Block;
import org.ripplescope.workbench.document.Document.Heading;
import org.ripplescope.workbench.document.Document.Paragraph;
import org.ripplescope.workbench.document.Document.Style;

/** Decides what a report says, and in which order: findings, methods, commands, references. */
final class Composer {
  /** The tables and figures that the results of a short report share; each has at least one. */
  private static final int SHORT_EXHIBITS = 10;

  private static final int SHORT_ROWS = 5;

  private final Project project;
  private final Pseudonymiser naming;
  private final boolean complete;
  private final Titles titles;
  private final Exhibits exhibits;
  private final Commands commands;
  private final Bibliography literature = new Bibliography();
  private final List<Block> blocks = new ArrayList<>();

  Composer(Project project, Pseudonymiser naming, boolean complete) {
    this.project = project;
    this.naming = naming;
    this.complete = complete;
    titles = new Titles(naming);
    exhibits = new Exhibits(naming);
    commands = new Commands(project.name(), project.manifest(), naming);
  }

  /** {@code sources} are the entries themselves, and in place of pins those that they came from. */
  Document compose(List<Entry> entries, List<Entry> sources, Progress progress) {
    boolean single = entries.size() == 1 && entries.equals(sources);
    List<String> about =
        new ArrayList<>(
            naming.text(Samples.description(project, commands.manifest())).lines().toList());
    String title =
        single
            ? titles.of(entries.getFirst())
            : about.isEmpty() ? naming.text(project.name()) : about.removeFirst();
    blocks.add(new Heading(1, title));
    add(Style.SUMMARY, String.join("\n", about));
    if (naming.hidesUsers()) {
      add(Style.NOTE, say("dossier.pseudonyms"));
    }
    blocks.add(new Heading(2, say("dossier.findings")));
    for (int s = 0; s < sources.size(); s++) {
      Entry source = sources.get(s);
      progress.stage(Message.of("dossier.stage", source.name()));
      progress.update(s / (double) sources.size());
      if (entries.contains(source) || source.content() instanceof Content.Result) {
        if (!single) {
          blocks.add(new Heading(3, titles.of(source)));
        }
        findings(
            source, entries.contains(source) ? Math.max(1, SHORT_EXHIBITS / sources.size()) : 0);
      }
    }
    entries.stream().filter(entry -> !sources.contains(entry)).forEach(this::pinned);
    methods(sources, single);
    reproduction(sources);
    references();
    return new Document(title, List.copyOf(blocks), say("dossier.footer", Release.version()));
  }

  private void findings(Entry entry, int mostExhibits) {
    Report report = Entries.report(project, entry);
    add(Style.SUMMARY, summary(entry));
    blocks.addAll(exhibits.answer(report.answer()));
    if (complete || report.answer().isEmpty()) {
      blocks.addAll(exhibits.facts(report.facts()));
    }

    for (Item item : Figures.styled(entry, report, chosen(entry, report, mostExhibits), Map.of())) {
      switch (item) {
        case Figure figure -> blocks.add(exhibits.figure(figure));
        case Table table -> {
          boolean roomy =
              complete
                  || mostExhibits == SHORT_EXHIBITS
                  || entry.content() instanceof Content.StoredComparison;
          int rows = roomy || table.rows() <= 2 * SHORT_ROWS ? Pins.usualRows(table) : SHORT_ROWS;
          blocks.add(exhibits.table(table.head(rows), table.rows(), List.of()));
        }
      }
    }
    report.notes().forEach(note -> add(Style.NOTE, naming.message(note).format()));
  }

  private List<Item> chosen(Entry entry, Report report, int most) {
    if (entry.content() instanceof Content.StoredFigure) {
      // Its further items are its panels.
      return report.items().subList(0, 1);
    }
    // A dataset's leading tables are its raw rows, which say less on paper than its figures.
    Outline outline =
        Outline.of(
            report,
            entry.content() instanceof Content.Result ? Entries.highlights(entry) : List.of());
    return complete && most > 0
        ? outline.lines().stream().flatMap(line -> line.versions().stream()).toList()
        : outline.leading().stream().map(Outline.Line::first).limit(most).toList();
  }

  private String summary(Entry entry) {
    return entry.content() instanceof Content.Result result
        ? Stream.of(
                Stream.of(Studies.named(result.origin().analysis()).question().format()),
                titles.changes(entry).stream(),
                Stream.of(Titles.date(entry)),
                Stream.of(Entries.summary(project, entry))
                    .filter(_ -> result instanceof Content.StoredComparison)
                    .map(line -> naming.message(line).format()))
            .flatMap(part -> part)
            .collect(Collectors.joining(" · "))
        : naming.message(Entries.summary(entry)).format();
  }

  private void pinned(Entry entry) {
    List<Pin> pins = Pins.in(entry);
    if (!pins.isEmpty() && pins.getFirst().heading().isBlank()) {
      blocks.add(new Heading(2, say("dossier.details")));
    }
    for (Pin pin : pins) {
      if (!pin.heading().isBlank()) {
        blocks.add(new Heading(2, naming.text(pin.heading())));
      }
      pin.text().lines().forEach(line -> add(Style.TEXT, naming.text(line)));
      Pin.Copy copy = pin.copy();
      if (copy != null) {
        switch (Pins.item(project, copy)) {
          case Figure figure -> blocks.add(exhibits.figure(figure));
          case Table table ->
              blocks.add(exhibits.table(table.head(pin.rows()), copy.rows(), copy.columns()));
        }
      }
    }
  }

  private void methods(List<Entry> sources, boolean single) {
    MethodsText prose = new MethodsText(commands, literature);
    List<Block> section = new ArrayList<>();
    BiConsumer<String, List<String>> part =
        (heading, paragraphs) -> {
          if (!single && !paragraphs.isEmpty()) {
            section.add(new Heading(3, heading));
          }
          paragraphs.forEach(text -> section.add(new Paragraph(Style.METHODS, text)));
        };
    part.accept(say("dossier.origin"), prose.data(sources));
    sources.forEach(source -> part.accept(titles.of(source), prose.of(source)));
    prose.software(sources).forEach(text -> section.add(new Paragraph(Style.METHODS, text)));
    if (!section.isEmpty()) {
      blocks.add(new Heading(2, say("dossier.methods")));
      blocks.addAll(section);
    }
  }

  private void reproduction(List<Entry> sources) {
    if (sources.isEmpty()) {
      return;
    }
    blocks.add(new Heading(2, say("dossier.commands")));
    add(Style.METHODS, say("dossier.commands.again"));
    sources.stream()
        .flatMap(source -> commands.warnings(source).stream())
        .distinct()
        .forEach(warning -> add(Style.NOTE, warning.format()));
    List<List<String>> lines =
        commands.withPreparation(sources).stream()
            .flatMap(source -> commands.of(source).stream())
            .toList();
    // Most commands need no quotes, and then read the same everywhere.
    List<List<String>> differing =
        lines.stream()
            .filter(line -> !ShellQuoting.POSIX.line(line).equals(ShellQuoting.WINDOWS.line(line)))
            .toList();
    script(ShellQuoting.POSIX, lines);
    if (!differing.isEmpty()) {
      add(Style.SHELL, say("dossier.commands.windows"));
      script(ShellQuoting.WINDOWS, differing);
    }
  }

  private void script(ShellQuoting shell, List<List<String>> lines) {
    blocks.add(
        new Document.Code(
            Names.of(shell), lines.stream().map(shell::line).collect(Collectors.joining("\n"))));
  }

  private void references() {
    List<Bibliography.Work> works = literature.cited();
    if (!works.isEmpty()) {
      blocks.add(new Heading(2, say("dossier.references")));
      for (int w = 0; w < works.size(); w++) {
        add(Style.REFERENCE, "[" + (w + 1) + "] " + works.get(w).reference());
      }
      blocks.add(
          new Document.Code(
              Bibliography.BIBTEX,
              works.stream().map(Bibliography.Work::bibtex).collect(Collectors.joining("\n\n"))));
    }
  }

  private void add(Style style, String text) {
    if (!text.isBlank()) {
      blocks.add(new Paragraph(style, text));
    }
  }

  private static String say(String key, Object... args) {
    return Message.of(key, args).format();
  }
}
