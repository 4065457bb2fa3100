package org.ripplescope.report;

import java.util.List;
import java.util.Objects;

/** Figures side by side, lettered (a), (b), (c). None of them has panels itself. */
public record Panels(List<Figure> figures, Kind kind) implements Plot {
  /** One for each letter. */
  public static final int MOST = 26;

  /** How the panels belong together. */
  public enum Kind {
    /** Each has its own style. */
    ASSORTED,
    /** One chart of different rows. They share their scales, and are styled as one. */
    MULTIPLES
  }

  public Panels {
    figures = List.copyOf(figures);
    // Older files have none.
    kind = Objects.requireNonNullElse(kind, Kind.ASSORTED);
  }

  public Panels(List<Figure> figures) {
    this(figures, Kind.ASSORTED);
  }

  public static Panels multiples(List<Figure> figures) {
    return new Panels(figures, Kind.MULTIPLES);
  }

  /** The plot that stands for all of some small multiples; any other plot stands for itself. */
  public static Plot typical(Plot plot) {
    return plot instanceof Panels panels && panels.kind == Kind.MULTIPLES
        ? panels.figures.getFirst().plot()
        : plot;
  }

  public Panels with(List<Figure> others) {
    return new Panels(others, kind);
  }

  public static String letter(int index) {
    return "(" + (char) ('a' + index) + ")";
  }
}
