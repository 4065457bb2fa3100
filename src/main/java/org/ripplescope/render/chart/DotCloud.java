package org.ripplescope.render.chart;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.ripplescope.render.page.Page;

/**
 * Draws a great many points as one image of small dots, more opaque where more of them overlap.
 * Where series overlap their colours mix by their counts, so that none hides another.
 */
final class DotCloud {
  /** Of a dot, in pixels of the image and in font sizes. */
  private static final int RADIUS = 3;

  private static final double RADIUS_EMS = 0.12;
  private static final double MOST_PIXELS = 3e6;
  private static final int SHADES = 12;

  private record Dots(Trace trace, Color colour) {}

  private final List<Dots> series = new ArrayList<>();

  boolean isEmpty() {
    return series.isEmpty();
  }

  void add(Trace trace, Color colour) {
    series.add(new Dots(trace, colour));
  }

  void paint(PlotArea panel, Page page) {
    Rectangle2D area = panel.area();
    double pixel =
        Math.max(
            page.style.em(RADIUS_EMS) / RADIUS,
            Math.sqrt(Math.abs(area.getWidth() * area.getHeight()) / MOST_PIXELS));
    int width = Math.max(0, (int) (area.getWidth() / pixel)) + 2 * RADIUS + 1;
    int height = Math.max(0, (int) (area.getHeight() / pixel)) + 2 * RADIUS + 1;
    // The sums of red, green and blue, and the number of dots, over each pixel.
    float[] sums = new float[4 * width * height];
    for (Dots dots : series) {
      page.progress.checkCancelled();
      spread(centres(dots.trace(), panel, width, height), width, dots.colour(), sums);
    }
    float most = 4;
    for (int p = 3; p < sums.length; p += 4) {
      most = Math.max(most, sums[p]);
    }
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    int[] pixels = Page.pixels(image);
    for (int p = 0; p < pixels.length; p++) {
      float count = sums[4 * p + 3];
      if (count > 0) {
        // A few shades compress far better than 256.
        double shade = Math.rint(SHADES * Math.log(count) / Math.log(most)) / SHADES;
        pixels[p] = (int) (90 + 165 * shade);
        for (int channel = 0; channel < 3; channel++) {
          pixels[p] = pixels[p] << 8 | Math.round(sums[4 * p + channel] / count);
        }
      }
    }
    double margin = (RADIUS + 0.5) * pixel;
    page.g.drawImage(
        image,
        new AffineTransform(pixel, 0, 0, pixel, area.getX() - margin, area.getY() - margin),
        null);
  }

  /** How many points fall on each pixel. */
  private static int[] centres(Trace trace, PlotArea panel, int width, int height) {
    int[] counts = new int[width * height];
    for (int i = 0; i < trace.size(); i++) {
      double across = panel.across().scale().fraction(trace.x()[i]);
      double down = 1 - panel.up().scale().fraction(trace.y()[i]);
      if (across >= 0 && across <= 1 && down >= 0 && down <= 1) {
        int row = RADIUS + (int) Math.rint(down * (height - 2 * RADIUS - 1));
        counts[row * width + RADIUS + (int) Math.rint(across * (width - 2 * RADIUS - 1))]++;
      }
    }
    return counts;
  }

  private static void spread(int[] centres, int width, Color colour, float[] sums) {
    int[] cover = new int[centres.length];
    for (int p = 0; p < centres.length; p++) {
      for (int down = -RADIUS; centres[p] > 0 && down <= RADIUS; down++) {
        int reach = (int) Math.sqrt(RADIUS * RADIUS + 1 - down * down);
        for (int q = p + down * width - reach; q <= p + down * width + reach; q++) {
          cover[q] += centres[p];
        }
      }
    }
    for (int p = 0; p < cover.length; p++) {
      sums[4 * p] += (float) cover[p] * colour.getRed();
      sums[4 * p + 1] += (float) cover[p] * colour.getGreen();
      sums[4 * p + 2] += (float) cover[p] * colour.getBlue();
      sums[4 * p + 3] += (float) cover[p];
    }
  }
}
