package org.ripplescope.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.IntUnaryOperator;
import java.util.zip.DeflaterOutputStream;
import org.apache.xmlgraphics.util.io.ASCII85OutputStream;

/** Spells shapes, colours and images in PostScript. */
final class PostScript {
  /** The short names that the rest uses. */
  static final String PROLOG =
      "/m /moveto load def /l /lineto load def /c /curveto load def /h /closepath load def\n";

  private PostScript() {}

  static String path(Shape shape) {
    StringBuilder out = new StringBuilder();
    double[] p = new double[6];
    double x = 0;
    double y = 0;
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int last =
          switch (path.currentSegment(p)) {
            case PathIterator.SEG_MOVETO -> append(out, "m", p[0], p[1]);
            case PathIterator.SEG_LINETO -> append(out, "l", p[0], p[1]);
            case PathIterator.SEG_CUBICTO -> append(out, "c", p);
            case PathIterator.SEG_QUADTO -> {
              append(
                  out,
                  "c",
                  (x + 2 * p[0]) / 3,
                  (y + 2 * p[1]) / 3,
                  (p[2] + 2 * p[0]) / 3,
                  (p[3] + 2 * p[1]) / 3,
                  p[2],
                  p[3]);
              yield 4;
            }
            default -> append(out, "h");
          };
      if (last > 0) {
        x = p[last - 2];
        y = p[last - 1];
      }
    }
    return out.toString();
  }

  /** The path, then {@code fill} or {@code clip} by its own winding rule. */
  static String inside(Shape shape, String operator) {
    boolean evenOdd = shape.getPathIterator(null).getWindingRule() == PathIterator.WIND_EVEN_ODD;
    return path(shape) + (evenOdd ? "eo" : "") + operator + " newpath\n";
  }

  /** The settings of a pen that is {@code scale} times as large. */
  static String pen(BasicStroke stroke, double scale) {
    StringBuilder out = new StringBuilder("[");
    for (float dash : stroke.getDashArray() == null ? new float[0] : stroke.getDashArray()) {
      out.append(numbers(scale * dash));
    }
    return out.append("] ")
        .append(numbers(scale * stroke.getDashPhase()))
        .append("setdash ")
        .append(numbers(scale * stroke.getLineWidth()))
        .append("setlinewidth ")
        .append(stroke.getEndCap())
        .append(" setlinecap ")
        .append(stroke.getLineJoin())
        .append(" setlinejoin\n")
        .toString();
  }

  static String colour(int rgb) {
    Color colour = new Color(rgb);
    return numbers(colour.getRed() / 255.0, colour.getGreen() / 255.0, colour.getBlue() / 255.0)
        + "setrgbcolor\n";
  }

  static String concat(AffineTransform transform) {
    double[] matrix = new double[6];
    transform.getMatrix(matrix);
    StringBuilder out = new StringBuilder("[");
    for (double entry : matrix) {
      out.append((float) entry).append(' ');
    }
    return out.append("] concat\n").toString();
  }

  /**
   * One unit to a pixel, each in the colour that {@code opaque} makes of it. Clear ones are left
   * out.
   */
  static String image(BufferedImage image, IntUnaryOperator opaque) {
    int clear = 0xff00fe;
    int width = image.getWidth();
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (OutputStream data = new DeflaterOutputStream(new ASCII85OutputStream(text))) {
      byte[] line = new byte[3 * width];
      for (int y = 0; y < image.getHeight(); y++) {
        int[] pixels = image.getRGB(0, y, width, 1, null, 0, width);
        for (int b = 0; b < line.length; b++) {
          int pixel = pixels[b / 3];
          int rgb = (pixel >>> 24) == 0 ? clear : opaque.applyAsInt(pixel);
          line[b] = (byte) (rgb >> (8 * (2 - b % 3)));
        }
        data.write(line);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // A line that started with a percent sign could pass for a comment on the document's structure.
    return """
        /DeviceRGB setcolorspace
        { /Data currentfile /ASCII85Decode filter def
        << /ImageType 4 /MaskColor [255 0 254] /Width %s /Height %s /BitsPerComponent 8
        /Decode [0 1 0 1 0 1] /ImageMatrix [1 0 0 1 0 0] /DataSource Data /FlateDecode filter >> image
        Data flushfile } exec
        %s
        """
        .formatted(
            width,
            image.getHeight(),
            (" " + text.toString(StandardCharsets.US_ASCII)).replace("\n", "\n "));
  }

  /** Each to three decimals, and followed by a space. */
  static String numbers(double... values) {
    StringBuilder out = new StringBuilder();
    for (double value : values) {
      // A bar can run far beyond a narrowed axis, and beyond what an interpreter can hold.
      out.append(Math.round(Math.clamp(value, -1e6, 1e6) * 1000) / 1000.0).append(' ');
    }
    return out.toString();
  }

  private static int append(StringBuilder out, String operator, double... values) {
    out.append(numbers(values)).append(operator).append('\n');
    return values.length;
  }
}
