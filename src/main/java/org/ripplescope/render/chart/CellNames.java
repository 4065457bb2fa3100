package org.ripplescope.render.chart;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Heatmap;

/**
 * The names along a side of a heatmap. They turn and shrink so that all have room.
 *
 * @param stride 1, unless even the smallest lettering leaves room for only one name in so many
 */
record CellNames(ChartAxis axis, int stride) {
  /** The room that a line of text takes, in its own size. */
  private static final double LEADING = 1.1;

  /** From the top down, on a side of this length. */
  static CellNames rows(Heatmap.Categories side, Style style, double length, double longest) {
    CellNames names = of(side, style, length, longest, Math.PI / 2, false);
    names.axis.setInverted(true);
    return names;
  }

  /** Level if they fit side by side, else slanted, else upright. */
  static CellNames columns(Heatmap.Categories side, Style style, double length, double longest) {
    double slot = length / Math.max(1, side.size());
    double widest =
        IntStream.range(0, side.size())
            .mapToDouble(i -> style.text(side.names().shown(i), ChartAxis.USUAL_LETTERING).width())
            .max()
            .orElse(0);
    boolean roomy = slot >= style.em(ChartAxis.USUAL_LETTERING * LEADING) * Math.sqrt(2);
    return of(
        side,
        style,
        length,
        longest,
        roomy ? Math.PI / 4 : Math.PI / 2,
        widest > slot - style.em(0.25));
  }

  private static CellNames of(
      Heatmap.Categories side,
      Style style,
      double length,
      double longest,
      double angle,
      boolean turned) {
    double fitting = Math.max(1, length) / Math.max(1, side.size()) / style.em(LEADING);
    int stride = (int) Math.ceil(ChartAxis.SMALLEST_LETTERING / fitting);
    List<Scale.Tick> ticks =
        IntStream.iterate(0, i -> i < side.size(), i -> i + stride)
            .mapToObj(i -> new Scale.Tick(i + 0.5, side.names().shown(i), ""))
            .toList();
    ChartAxis axis =
        new ChartAxis(side.label(), Scale.slots(side.size()), style, _ -> ticks, longest, turned);
    axis.setAxisLineVisible(false);
    return new CellNames(
        axis.lettered(Math.min(ChartAxis.USUAL_LETTERING, fitting * stride), angle), stride);
  }
}
