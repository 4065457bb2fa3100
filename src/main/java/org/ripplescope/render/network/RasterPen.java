package org.ripplescope.render.network;

import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Draws a large network straight into the pixels of an image. Edges are Wu's smooth lines: threads
 * count how often each pixel is covered, and the sum is turned into colour once, so the order of
 * the edges does not matter.
 */
final class RasterPen implements Pen {
  /** The count that one line adds to a pixel that it covers fully. */
  private static final int FULL = 16;

  private static final int MOST_THREADS = 4;
  private static final int BAND = 32;

  private final NetworkDrawing drawing;
  private final int[] pixels;
  private final int stride;
  private final double density;
  private final Style style;
  private final Progress progress;

  /** How many lines side by side make one edge; more than one only at a high resolution. */
  private final int strands;

  private final int left;
  private final int top;
  private final int width;
  private final int height;

  RasterPen(NetworkDrawing drawing, BufferedImage image, Page page) {
    this.drawing = drawing;
    density = page.g.getTransform().getScaleX();
    style = page.style;
    progress = page.progress;
    strands = Math.max(1, (int) (drawing.hairline() * density / 1.5));
    pixels = Page.pixels(image);
    stride = image.getWidth();
    left = (int) Math.ceil(drawing.area.getX() * density);
    top = (int) Math.ceil(drawing.area.getY() * density);
    width = Math.clamp((long) (drawing.area.getWidth() * density), 0, Math.max(0, stride - left));
    height =
        Math.clamp(
            (long) (drawing.area.getHeight() * density), 0, Math.max(0, image.getHeight() - top));
  }

  @Override
  public void edges(NetworkDrawing.Lines lines) {
    int[] edges = lines.edges();
    if (width < 3 || height < 3) {
      return;
    }
    int threads = Math.min(MOST_THREADS, Parallel.threads());
    int dash = lines.dashed() ? Math.max(2, (int) (style.em(0.35) * density)) : 0;
    List<char[]> counts =
        Parallel.map(
            threads,
            thread -> {
              char[] count = new char[width * height];
              for (int i = thread; i < edges.length; i += threads) {
                if (i % 1024 < threads) {
                  progress.checkCancelled();
                }
                cover(count, drawing.scene.source[edges[i]], drawing.scene.target[edges[i]], dash);
              }
              return count;
            });
    int[] opacity = opacities(lines.colour().getAlpha() / 255.0);
    int colour = lines.colour().getRGB();
    char[][] parts = counts.toArray(char[][]::new);
    Parallel.forEach(
        Math.ceilDiv(height, BAND),
        band -> {
          for (int y = band * BAND; y < Math.min(height, (band + 1) * BAND); y++) {
            shade(y, parts, opacity, colour);
          }
        });
  }

  @Override
  public void nodes(int[] nodes) {
    int background = style.theme().background().getRGB();
    double rim = style.em(0.06) * density;
    for (int i = nodes.length - 1; i >= 0; i--) {
      int node = nodes[i];
      double radius = drawing.radius(node) * density;
      if (drawing.radius(node) > style.em(0.2)) {
        disc(x(node), y(node), radius + rim / 2, background);
        radius -= rim / 2;
      }
      disc(x(node), y(node), radius, drawing.colour(node).getRGB());
    }
  }

  /** In pixels of the area, with whole numbers at their centres. */
  private double x(int node) {
    return drawing.x[node] * density - left - 0.5;
  }

  private double y(int node) {
    return drawing.y[node] * density - top - 0.5;
  }

  /** The opacity, out of 256, of each count. */
  private int[] opacities(double ofOneEdge) {
    double perCount =
        Math.log1p(-Math.min(ofOneEdge, 0.9)) * drawing.hairline() * density / strands / FULL;
    int[] opacity = new int[(int) Math.min(Character.MAX_VALUE, 2 - 6 / perCount)];
    Arrays.setAll(opacity, count -> (int) Math.round(-256 * Math.expm1(count * perCount)));
    return opacity;
  }

  private void shade(int y, char[][] counts, int[] opacity, int colour) {
    int[] sums = new int[width];
    for (char[] part : counts) {
      for (int x = 0; x < width; x++) {
        sums[x] += part[y * width + x];
      }
    }
    int line = (top + y) * stride + left;
    for (int x = 0; x < width; x++) {
      if (sums[x] != 0) {
        pixels[line + x] =
            blend(pixels[line + x], colour, opacity[Math.min(sums[x], opacity.length - 1)]);
      }
    }
  }

  private void cover(char[] count, int from, int to, int dash) {
    boolean flat = Math.abs(x(to) - x(from)) >= Math.abs(y(to) - y(from));
    for (int strand = 0; strand < strands; strand++) {
      double aside = strand - (strands - 1) / 2.0;
      if (flat) {
        walk(count, x(from), y(from) + aside, x(to), y(to) + aside, true, dash);
      } else {
        walk(count, y(from), x(from) + aside, y(to), x(to) + aside, false, dash);
      }
    }
  }

  /** Steps along u, the axis on which the line is longer, and shares each step between two v. */
  private void walk(
      char[] count, double u0, double v0, double u1, double v1, boolean flat, int dash) {
    int uStep = flat ? 1 : width;
    int vStep = flat ? width : 1;
    double vEnd = (flat ? height : width) - 1.25;
    double slope = u0 == u1 ? 0 : (v1 - v0) / (u1 - u0);
    double low = Math.max(0, Math.min(u0, u1));
    double high = Math.min((flat ? width : height) - 1, Math.max(u0, u1));
    if (slope != 0) {
      double enters = u0 + (0.25 - v0) / slope;
      double leaves = u0 + (vEnd - v0) / slope;
      low = Math.max(low, Math.min(enters, leaves));
      high = Math.min(high, Math.max(enters, leaves));
    } else if (v0 < 0.25 || v0 > vEnd) {
      return;
    }
    int first = (int) Math.ceil(low);
    int last = (int) Math.floor(high);
    // 16 bits of fraction; the quarter-pixel margins above absorb the rounding of the slope.
    int v = (int) ((v0 + (first - u0) * slope) * 65536);
    int rise = (int) Math.round(slope * 65536);
    int run = dash == 0 ? Integer.MAX_VALUE / 4 : dash;
    for (int u = first; u <= last; u += 2 * run) {
      dash(
          count,
          u * uStep,
          uStep,
          vStep,
          Math.min(run, last - u + 1),
          v + (u - first) * rise,
          rise);
    }
  }

  private static void dash(char[] count, int at, int uStep, int vStep, int steps, int v, int rise) {
    for (int step = 0; step < steps; step++, at += uStep, v += rise) {
      int near = at + (v >> 16) * vStep;
      int share = (v >> 12) & (FULL - 1);
      count[near] = (char) Math.min(Character.MAX_VALUE, count[near] + FULL - share);
      count[near + vStep] = (char) Math.min(Character.MAX_VALUE, count[near + vStep] + share);
    }
  }

  private void disc(double centreX, double centreY, double radius, int colour) {
    double reach = radius + 0.5;
    int fromX = Math.max(0, (int) Math.ceil(centreX - reach));
    int toX = Math.min(width - 1, (int) Math.floor(centreX + reach));
    int toY = Math.min(height - 1, (int) Math.floor(centreY + reach));
    for (int y = Math.max(0, (int) Math.ceil(centreY - reach)); y <= toY; y++) {
      for (int x = fromX; x <= toX; x++) {
        int opacity = (int) (256 * (reach - Point2D.distance(x, y, centreX, centreY)));
        int at = (top + y) * stride + left + x;
        pixels[at] = blend(pixels[at], colour, Math.max(0, Math.min(256, opacity)));
      }
    }
  }

  /** Premultiplied {@code under} with an opaque colour laid over it, two channels at a time. */
  private static int blend(int under, int colour, int opacity) {
    int rest = 256 - opacity;
    int redBlue = ((under & 0xff00ff) * rest + (colour & 0xff00ff) * opacity) >>> 8;
    int alphaGreen =
        ((under >>> 8) & 0xff00ff) * rest + (((colour >>> 8) & 0xff) | 0xff0000) * opacity;
    return (redBlue & 0xff00ff) | (alphaGreen & 0xff00ff00);
  }
}
