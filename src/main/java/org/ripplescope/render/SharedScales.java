package org.ripplescope.render;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.StyleSettings.AxisSettings;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;

/** Gives panels the same range on the axes and colour scales that they share. */
final class SharedScales {
  private SharedScales() {}

  /** Each panel's range grows to cover those of the panels whose scale is of the same kind. */
  static List<Figure> of(List<Figure> panels, Page page) {
    List<AxisSettings> shared =
        StyleSettings.AXES.stream()
            .filter(which -> StyleSettings.shares(page.figure(), which.share()))
            .toList();
    if (shared.isEmpty()) {
      return panels;
    }
    List<Map<AxisSettings, Axis>> own = panels.stream().map(panel -> measure(panel, page)).toList();
    return IntStream.range(0, panels.size())
        .mapToObj(
            p -> {
              Figure panel = panels.get(p);
              Map<String, String> style = new HashMap<>(panel.style());
              for (AxisSettings which : shared) {
                Axis axis = own.get(p).get(which);
                if (axis != null) {
                  List<Axis> alike = alike(axis, own, which);
                  style.put(
                      which.min().name(),
                      bound(alike.stream().mapToDouble(Axis::min).min().orElseThrow()));
                  style.put(
                      which.max().name(),
                      bound(alike.stream().mapToDouble(Axis::max).max().orElseThrow()));
                }
              }
              return panel.withStyle(style);
            })
        .toList();
  }

  private static List<Axis> alike(
      Axis axis, List<Map<AxisSettings, Axis>> panels, AxisSettings which) {
    List<Axis> alike = new ArrayList<>();
    for (Map<AxisSettings, Axis> scales : panels) {
      Axis other = scales.get(which);
      if (other != null
          && other.logarithmic() == axis.logarithmic()
          && (other.clock() == null) == (axis.clock() == null)) {
        alike.add(other);
      }
    }
    return alike;
  }

  /** Only its painter knows what a plot's whiskers, stacks and margins need, so it draws unseen. */
  private static Map<AxisSettings, Axis> measure(Figure panel, Page page) {
    if (panel.plot() instanceof Network) {
      return Map.of();
    }
    Page unseen =
        Page.on(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), 1, page.style, true)
            .part(
                new Rectangle2D.Double(9, 9, page.style.em(20), page.style.em(16)),
                page.style.titled(false));
    Renderer.draw(panel, "", unseen);
    Map<AxisSettings, Axis> scales = new HashMap<>(unseen.scales());
    // The bins of a heatmap are its data.
    scales.keySet().removeIf(which -> !StyleSettings.of(panel.plot()).contains(which.min()));
    return scales;
  }

  private static String bound(double value) {
    return Double.toString(Math.clamp(value, -StyleSettings.LARGEST, StyleSettings.LARGEST));
  }
}
