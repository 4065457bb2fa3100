package org.ripplescope.render.chart;

import java.awt.geom.Line2D;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.util.ShapeUtils;
import org.ripplescope.data.Doubles;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;

/** What a box has beyond a bar with whiskers: its median, and the values beyond them. */
record BoxPainter(Bars.Series series, Bars.Boxes boxes) {
  /** Every value that the axis has to cover. */
  DoubleStream values() {
    return Stream.of(boxes.lower(), boxes.upper(), boxes.outliers())
        .flatMapToDouble(Doubles::stream);
  }

  Message reading(int row) {
    return Message.of(
        "render.box",
        Column.Numbers.readable(series.values().get(row)),
        Column.Numbers.readable(boxes.lower().get(row)),
        Column.Numbers.readable(boxes.upper().get(row)),
        boxes.rows().get(row));
  }

  /** {@code middle} gives the position of each category's box among the names. */
  void add(XYPlot plot, Page page, Legend.Key key, IntToDoubleFunction middle, double thickness) {
    Plots.layer(
        plot,
        panel -> {
          page.g.setStroke(page.style.line(0.16));
          for (int row = 0; row < series.values().size(); row++) {
            double x = panel.placeAcross(series.values().get(row));
            double centre = middle.applyAsDouble(row);
            double width =
                panel.placeAcross(boxes.upper().get(row))
                    - panel.placeAcross(boxes.lower().get(row));
            // A box without length is nothing but its median.
            page.g.setPaint(
                width < page.style.em(0.4) ? key.colour() : Palette.inkOn(key.colour()));
            if (!Double.isNaN(x)) {
              page.g.draw(
                  new Line2D.Double(
                      x, panel.y(centre - thickness / 2), x, panel.y(centre + thickness / 2)));
            }
          }
          page.g.setPaint(Palette.translucent(key.colour(), 0.7));
          for (int i = 0; i < boxes.outliers().size(); i++) {
            double x = panel.placeAcross(boxes.outliers().get(i));
            if (!Double.isNaN(x)) {
              page.g.fill(
                  ShapeUtils.createTranslatedShape(
                      Palette.marker(0, page.style.em(0.16)),
                      x,
                      panel.y(middle.applyAsDouble(boxes.owners().get(i)))));
            }
          }
        });
  }
}
