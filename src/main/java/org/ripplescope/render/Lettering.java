package org.ripplescope.render;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Measures and draws one line of text in a font that has its characters. */
record Lettering(String text, Font font) {
  /** Metrics that do not depend on the device, so every format has the same layout. */
  static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

  /** Liberation Sans has Arial's metrics, and comes with PDFBox, so every system has it. */
  static final String BASE_FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  private static final Font BASE = loadBase();

  /** Line breaks, and characters that XML cannot hold. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]+");

  /** Zero-width marks and emoji variation selectors, which few fonts have. */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\x{200B}\\x{FE0E}\\x{FE0F}\\x{FEFF}]");

  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  static Lettering of(String raw, float size) {
    String text = INVISIBLE.matcher(UNPRINTABLE.matcher(raw).replaceAll(" ")).replaceAll("");
    return new Lettering(text, fontFor(text).deriveFont(size));
  }

  /** The same measures as {@link #METRICS} gives, in the form that JFreeChart asks for. */
  static FontMetrics metrics(Font font) {
    Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    return g.getFontMetrics(font);
  }

  double width() {
    return widthOf(text);
  }

  /** This text, cut short with an ellipsis where it is wider than {@code limit}. */
  Lettering within(double limit) {
    if (width() <= limit) {
      return this;
    }
    String kept =
        GRAPHEME
            .matcher(text)
            .results()
            .map(match -> text.substring(0, match.end()))
            .takeWhile(head -> widthOf(head + "…") <= limit)
            .reduce("", (shorter, longer) -> longer);
    return new Lettering(kept.stripTrailing() + "…", font);
  }

  /** Draws from {@code left}, with capitals and digits centred on {@code middle}. */
  void draw(Graphics2D g, double left, double middle) {
    if (!text.isBlank()) {
      g.setFont(font);
      g.drawString(text, (float) left, (float) (middle + 0.35 * font.getSize2D()));
    }
  }

  private double widthOf(String part) {
    return font.getStringBounds(part, METRICS).getWidth();
  }

  private static Font fontFor(String text) {
    if (BASE.canDisplayUpTo(text) < 0) {
      return BASE;
    }
    return Installed.CHINESE.stream()
        .filter(font -> font.canDisplayUpTo(text) < 0)
        .findFirst()
        .orElse(Installed.COMPOSITE);
  }

  private static Font loadBase() {
    try (InputStream in = PDDocument.class.getResourceAsStream(BASE_FONT)) {
      return Font.createFont(Font.TRUETYPE_FONT, in);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Loaded only when a text needs them, since listing the system's fonts is slow. */
  private static final class Installed {
    /** Java fills this one from several of the system's fonts. */
    static final Font COMPOSITE = new Font(Font.SANS_SERIF, Font.PLAIN, 1);

    static final List<Font> CHINESE =
        Stream.of("Microsoft YaHei", "PingFang SC", "WenQuanYi Micro Hei", "Noto Sans CJK SC")
            .map(family -> new Font(family, Font.PLAIN, 1))
            .filter(font -> font.getFamily(Locale.ROOT).equals(font.getName()))
            .toList();
  }
}
