package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/** Figures of several panels, which a project keeps as entries of their own. */
public final class Combinations {
  /** The name of the whole figure among the items of its entry. */
  public static final String WHOLE = "figure";

  private Combinations() {}

  /** The whole figure, then each panel by itself. */
  static Report report(Project project, Entry entry) {
    List<Content.StoredFigure.Part> parts = entry.as(Content.StoredFigure.class).panels();
    List<Figure> panels = new ArrayList<>();
    for (Content.StoredFigure.Part part : parts) {
      Figure kept = project.read(part.file(), Figure.class, entry.name());
      panels.add(
          new Figure(
              part.name(),
              kept.title(),
              Message.of("panels.from", Panels.letter(panels.size()), part.source()),
              kept.plot()));
    }
    Figure whole = new Figure(WHOLE, Message.NONE, Message.NONE, new Panels(panels));
    return Report.of(Stream.concat(Stream.of(whole), panels.stream()).toArray(Item[]::new));
  }
}
