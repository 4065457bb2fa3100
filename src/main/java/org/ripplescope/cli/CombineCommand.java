package org.ripplescope.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.workbench.Combinations;
import org.ripplescope.workbench.Figures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "combine")
final class CombineCommand extends FigureCommand {
  @Parameters(index = "1", paramLabel = "FIGURE")
  private String name = "";

  @Parameters(index = "2..*", paramLabel = "PANEL")
  private List<String> sources = new ArrayList<>();

  @Option(names = "--append")
  private boolean append;

  @Option(names = "--keep", paramLabel = "LETTERS", split = ",")
  private List<String> kept = new ArrayList<>();

  @Option(names = "--set-panel", paramLabel = "KEY=VALUE")
  private Map<String, String> panelSettings = new LinkedHashMap<>();

  @Override
  public void run() {
    if (sources.size() % 2 != 0) {
      throw InputException.of("panels.error.pairs");
    }
    Project project = terminal.open(folder);
    Manifest manifest = project.manifest();
    Entry existing = append || !kept.isEmpty() ? manifest.named(name) : null;
    if (existing == null && manifest.find(name).filter(Entry::isCombined).isPresent()) {
      throw InputException.of("panels.error.taken", name);
    }
    List<Combinations.Pick> picks =
        new ArrayList<>(existing == null ? List.of() : kept(project, existing));
    for (int s = 0; s < sources.size(); s += 2) {
      Entry source = manifest.named(sources.get(s));
      Report report = report(project, source);
      Styling styling = new Styling(report.tables());
      Figure stored = Figures.stored(source, figure(report, sources.get(s + 1)), styling);
      picks.add(Combinations.Pick.of(styling.dressed(styling.with(stored, panelSettings)), source));
    }
    Entry entry = Combinations.save(project, existing, name, picks, settings);
    List<Content.StoredFigure.Part> parts = entry.as(Content.StoredFigure.class).panels();
    terminal.print(entry);
    terminal.printAligned(
        IntStream.range(0, parts.size())
            .mapToObj(p -> List.of(Panels.letter(p), parts.get(p).name(), parts.get(p).source()))
            .toList());
  }

  /** The panels that stay, in their new order. */
  private List<Combinations.Pick> kept(Project project, Entry existing) {
    List<String> letters =
        IntStream.range(0, existing.as(Content.StoredFigure.class).panels().size())
            .mapToObj(Panels::letter)
            .toList();
    List<Combinations.Pick> all = Combinations.picks(project, existing);
    List<Combinations.Pick> picks = new ArrayList<>();
    for (String letter : kept) {
      int place = letters.indexOf("(" + letter.strip().toLowerCase(Locale.ROOT) + ")");
      if (place < 0) {
        throw InputException.of("panels.error.letter", letter, String.join(", ", letters));
      }
      picks.add(all.get(place));
    }
    return kept.isEmpty() ? all : picks;
  }
}
