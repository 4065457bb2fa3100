package org.ripplescope.chart;

import java.util.List;
import java.util.Optional;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;

/** What the user can say about a chart. The command and the dialog both come from here. */
public final class ChartOptions {
  public static final Option<Kind> KIND = Option.choice("chart.kind", Kind.AUTO);
  public static final Option<String> X = Option.text("chart.x", "");
  public static final Option<String> Y = Option.text("chart.y", "");
  public static final Option<String> GROUP = Option.text("chart.group", "");
  public static final Option<String> PANELS = Option.text("chart.panels", "");
  public static final Option<Summary> SUMMARY = Option.choice("chart.summary", Summary.AUTO);
  public static final Option<String> WHERE = Option.text("chart.where", "");
  public static final Option<String> TEXT = Option.text("chart.text", "");
  public static final Option<Integer> TOP = Option.whole("chart.top", 20, 1, 200);
  public static final Option<Optional<Integer>> BINS =
      Option.auto("chart.bins", new Domain.Whole(1, 500));
  public static final Option<Period> STEP = Option.choice("chart.step", Period.AUTO);
  public static final Option<Boolean> FIT = Option.flag("chart.fit", true);
  public static final Option<Spacing> X_SCALE = Option.choice("chart.x-scale", Spacing.AUTO);
  public static final Option<Spacing> Y_SCALE = Option.choice("chart.y-scale", Spacing.AUTO);

  public static final List<Option<?>> ALL =
      List.of(
          KIND, X, Y, GROUP, PANELS, SUMMARY, WHERE, TEXT, TOP, BINS, STEP, FIT, X_SCALE, Y_SCALE);

  private ChartOptions() {}

  /** What is drawn. */
  public enum Kind {
    AUTO,
    BARS,
    LINE,
    AREA,
    SCATTER,
    HISTOGRAM,
    CCDF,
    BOX,
    HEATMAP;

    /** The options beyond the columns and the selection that change a chart of this kind. */
    public List<Option<?>> refinements() {
      return switch (this) {
        case AUTO -> List.of();
        case BARS -> List.of(SUMMARY, TOP, STEP, BINS, Y_SCALE);
        case LINE, AREA, HISTOGRAM -> List.of(SUMMARY, STEP, BINS, X_SCALE, Y_SCALE);
        case SCATTER -> List.of(FIT, X_SCALE, Y_SCALE);
        case CCDF -> List.of(X_SCALE, Y_SCALE);
        case BOX -> List.of(TOP, STEP, BINS, Y_SCALE);
        case HEATMAP -> List.of(SUMMARY, TOP, STEP, BINS, X_SCALE, Y_SCALE);
      };
    }
  }

  /** Whether a column is binned, fitted and drawn by its values or by their logarithms. */
  public enum Spacing {
    AUTO,
    LINEAR,
    LOG
  }
}
