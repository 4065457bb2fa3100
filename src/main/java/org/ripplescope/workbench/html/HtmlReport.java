package org.ripplescope.workbench.html;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.export.Destination;
import org.ripplescope.export.pseudonym.PseudonymOptions;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Release;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Samples;

/** The report on some entries of a project: one HTML file that loads nothing and runs nothing. */
public final class HtmlReport {
  public static final String EXTENSION = "html";

  private final Project project;
  private final Manifest manifest;
  private final Pseudonymiser naming;
  private final Commands commands;
  private final Bibliography literature = new Bibliography();
  private int tables;
  private int figures;

  private HtmlReport(Project project, Pseudonymiser naming) {
    this.project = project;
    this.manifest = project.manifest();
    this.naming = naming;
    this.commands = new Commands(project.name(), manifest, naming);
  }

  /**
   * Writes the report on these entries, or on the whole project if there are none.
   *
   * @param withheld is told which columns lost cells, as their tables' captions say too
   */
  public static Path write(
      Project project,
      List<Entry> chosen,
      PseudonymOptions pseudonyms,
      Destination file,
      Consumer<Message> withheld,
      Progress progress) {
    if (!file.extension().matches("html?")) {
      throw InputException.of("dossier.not-html", file);
    }
    List<Entry> entries = chosen.isEmpty() ? project.manifest().entries() : chosen;
    if (entries.isEmpty()) {
      throw InputException.of("dossier.empty");
    }
    Pseudonymiser naming = Pseudonymiser.of(pseudonyms, project, entries, progress);
    String page = new HtmlReport(project, naming).page(entries, progress);
    naming.withheld().ifPresent(withheld);
    return file.write(to -> Files.writeString(to, page));
  }

  private String page(List<Entry> entries, Progress progress) {
    boolean several = entries.size() > 1;
    Html title = Html.text(naming.text(several ? project.name() : entries.getFirst().name()));
    List<Html> sections = new ArrayList<>();
    for (int e = 0; e < entries.size(); e++) {
      Entry entry = entries.get(e);
      progress.stage(Message.of("dossier.stage", entry.name()));
      Html heading =
          several
              ? Html.of(
                  Html.text(naming.text(entry.name())).in("h2"),
                  summary(entry).in("p class=summary"))
              : Html.NONE;
      Html content =
          section(
              entry,
              several ? "h3" : "h2",
              progress.slice(e / (double) entries.size(), (e + 1.0) / entries.size()));
      sections.add(Html.of(heading, content).in("section id=entry" + e));
    }
    Html header =
        Html.of(
            Html.say("dossier.kicker", naming.text(project.name())).in("p class=kicker"),
            title.in("h1"),
            several ? Html.NONE : summary(entries.getFirst()).in("p class=summary"),
            Html.text(naming.text(Samples.description(project, manifest)))
                .ifAnyIn("p class=description"),
            naming.hidesUsers() ? Html.say("dossier.pseudonyms").in("p class=note") : Html.NONE,
            several ? contents(entries) : Html.NONE);
    Html body =
        Html.of(
            header.in("header"),
            Html.of(Html.of(sections), references()).in("main"),
            Html.say("dossier.footer", Release.version()).in("footer"));
    return """
      <!DOCTYPE html>
      <html lang="%s">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      %s<style>
      %s</style>
      </head>
      %s</html>
      """
        .formatted(
            Language.current().locale().toLanguageTag(),
            title.in("title").markup(),
            Bibliography.resource("page.css"),
            body.in("body").markup());
  }

  private Html summary(Entry entry) {
    return Html.say(
        "dossier.summary",
        Content.label(entry.content().getClass()),
        naming.message(Entries.summary(entry)));
  }

  private Html contents(List<Entry> entries) {
    return Html.each(
            IntStream.range(0, entries.size()).boxed(),
            e ->
                Html.of(
                        Html.text(naming.text(entries.get(e).name()))
                            .in("a href=\"#entry" + e + "\""),
                        Html.text(" "),
                        summary(entries.get(e)).in("span class=summary"))
                    .in("li"))
        .in("ol")
        .in("nav");
  }

  private Html section(Entry entry, String heading, Progress progress) {
    Report report = Figures.report(project, entry);
    Report words = naming.report(report.withItems(List.of()));
    List<String> prose = new MethodsText(commands, literature).of(entry);
    boolean result = entry.content() instanceof Content.Result;
    // A combined figure's panels are its further items.
    List<Item> items =
        entry.content() instanceof Content.StoredFigure
            ? report.items().subList(0, 1)
            : report.items();
    return Html.of(
        answer(words.answer()),
        Html.each(words.facts().stream(), HtmlReport::fact).ifAnyIn("dl"),
        Html.each(words.notes().stream(), note -> Html.text(note).in("p class=note")),
        prose.isEmpty()
            ? Html.NONE
            : Html.say(result ? "dossier.methods" : "dossier.origin").in(heading),
        Html.each(prose.stream(), paragraph -> Html.text(paragraph).in("p class=methods")),
        Html.say(result ? "dossier.results" : "dossier.contents").in(heading),
        exhibits(items, progress),
        Html.say("dossier.commands").in(heading),
        reproduction(entry));
  }

  private static Html answer(Answer answer) {
    return Html.of(
        Html.each(answer.doubts().stream(), doubt -> Html.text(doubt).in("p class=doubt")),
        Html.text(answer.finding()).ifAnyIn("p class=finding"),
        Html.each(answer.headlines().stream(), HtmlReport::headline).ifAnyIn("dl class=headlines"));
  }

  private static Html headline(Headline headline) {
    return Html.of(
            Html.text(headline.label()).explained(headline.help()).in("dt"),
            Html.text(headline.value()).in("dd"),
            Html.each(headline.details().stream(), line -> Html.text(line).in("dd class=detail")))
        .in("div");
  }

  private static Html fact(Report.Fact fact) {
    return Html.of(
            Html.text(fact.label()).explained(fact.help()).in("dt"),
            Html.text(fact.value()).in("dd"))
        .in("div");
  }

  private Html exhibits(List<Item> items, Progress progress) {
    HtmlItems exhibits = new HtmlItems(naming, progress.quiet());
    List<Supplier<Html>> parts = new ArrayList<>();
    for (Item item : items) {
      int number = item instanceof Table ? ++tables : ++figures;
      parts.add(
          () ->
              switch (item) {
                case Table table -> exhibits.table(table, number);
                case Figure figure -> exhibits.figure(figure, number);
              });
    }
    AtomicInteger done = new AtomicInteger();
    List<Html> drawn =
        Parallel.map(
            parts.size(),
            p -> {
              Html part = parts.get(p).get();
              progress.update(done.incrementAndGet() / (double) parts.size());
              return part;
            });
    return Html.of(drawn);
  }

  private Html reproduction(Entry entry) {
    List<List<String>> lines = commands.of(entry);
    // Most commands need no quotes, and then read the same everywhere.
    boolean same = script(ShellQuoting.POSIX, lines).equals(script(ShellQuoting.WINDOWS, lines));
    return Html.of(
        Html.say(lines.size() > 1 ? "dossier.commands.again" : "dossier.commands.stored").in("p"),
        Html.each(
            commands.warnings(entry).stream(), warning -> Html.text(warning).in("p class=note")),
        Html.each(
            same ? Stream.of(ShellQuoting.POSIX) : Stream.of(ShellQuoting.values()),
            shell ->
                Html.of(
                    same ? Html.NONE : Html.text(shell.title()).in("p class=shell"),
                    Html.text(script(shell, lines)).in("pre class=" + Names.of(shell)))));
  }

  private static String script(ShellQuoting shell, List<List<String>> lines) {
    return lines.stream().map(shell::line).collect(Collectors.joining("\n"));
  }

  private Html references() {
    List<Bibliography.Work> works = literature.cited();
    if (works.isEmpty()) {
      return Html.NONE;
    }
    return Html.of(
            Html.say("dossier.references").in("h2"),
            Html.each(works.stream(), work -> Html.text(work.reference()).in("li"))
                .in("ol class=references"),
            Html.say("dossier.bibtex").in("h3"),
            Html.text(
                    works.stream()
                        .map(Bibliography.Work::bibtex)
                        .collect(Collectors.joining("\n\n")))
                .in("pre class=bibtex"))
        .in("section");
  }
}
