package org.ripplescope.report;

import java.util.List;

/** Figures side by side, lettered (a), (b), (c). None of them has panels itself. */
public record Panels(List<Figure> figures) implements Plot {
  /** One for each letter. */
  public static final int MOST = 26;

  public Panels {
    figures = List.copyOf(figures);
  }

  public static String letter(int index) {
    return "(" + (char) ('a' + index) + ")";
  }
}
