package org.ripplescope.export;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The characters of an EPS file, as Type 3 fonts of their outlines, so that no reader needs our
 * fonts. Text is written as hexadecimal codes, which nothing in it can break out of.
 */
final class EpsFonts {
  static final FontRenderContext METRICS = new FontRenderContext(null, true, true);
  private static final float UNITS = 1000;
  private static final int CODES = 256;

  private record Glyph(Font face, int character) {}

  /** A font under construction. Its glyphs are of one face, so their names differ. */
  private record Subset(int number, List<Glyph> glyphs) {}

  private record Code(int font, int code) {}

  private final List<Subset> subsets = new ArrayList<>();
  private final Map<Font, Subset> open = new HashMap<>();
  private final Map<Glyph, Code> codes = new HashMap<>();

  /** Shows text from the current point, on a page whose y runs down. */
  String show(String text, Font font) {
    StringBuilder out = new StringBuilder();
    int current = -1;
    for (int character : text.codePoints().toArray()) {
      Code code = codes.computeIfAbsent(new Glyph(font.deriveFont(UNITS), character), this::add);
      if (code.font() != current) {
        out.append(current < 0 ? "" : "> show\n")
            .append(
                "/Ripplescope"
                    + code.font()
                    + " ["
                    + PostScript.numbers(font.getSize2D(), 0, 0, -font.getSize2D(), 0, 0)
                    + "] selectfont <");
        current = code.font();
      } else if (out.length() - out.lastIndexOf("\n") > 200) {
        out.append('\n');
      }
      out.append(String.format(Locale.ROOT, "%02x", code.code()));
    }
    return current < 0 ? "" : out.append("> show\n").toString();
  }

  /**
   * The fonts that the text so far needs. Glyphs are named by Unicode, so that a search finds them.
   */
  String definitions() {
    StringBuilder out = new StringBuilder();
    for (Subset subset : subsets) {
      out.append("/Ripplescope" + subset.number() + " <<\n")
          .append("/FontType 3 /FontMatrix [0.001 0 0 0.001 0 0] /FontBBox [0 -250 1000 900]\n")
          .append("/BuildGlyph { exch /CharProcs get exch get exec }\n/Encoding [\n");
      subset.glyphs().forEach(glyph -> out.append(name(glyph)).append('\n'));
      out.append(
          (CODES - subset.glyphs().size())
              + " { /.notdef } repeat ]\n/CharProcs << /.notdef { 0 0 0 0 0 0 setcachedevice }\n");
      for (Glyph glyph : subset.glyphs()) {
        GlyphVector outline =
            glyph.face().createGlyphVector(METRICS, Character.toString(glyph.character()));
        Rectangle2D box = outline.getVisualBounds();
        out.append(name(glyph) + " {\n")
            .append(
                PostScript.numbers(
                    outline.getLogicalBounds().getWidth(),
                    0,
                    box.getMinX(),
                    -box.getMaxY(),
                    box.getMaxX(),
                    -box.getMinY()))
            .append("setcachedevice\n")
            .append(
                PostScript.inside(
                    AffineTransform.getScaleInstance(1, -1)
                        .createTransformedShape(outline.getOutline()),
                    "fill"))
            .append("}\n");
      }
      out.append(">> >> definefont pop\n");
    }
    return out.toString();
  }

  private Code add(Glyph glyph) {
    Subset subset = open.get(glyph.face());
    if (subset == null || subset.glyphs().size() == CODES) {
      subset = new Subset(subsets.size(), new ArrayList<>());
      subsets.add(subset);
      open.put(glyph.face(), subset);
    }
    subset.glyphs().add(glyph);
    return new Code(subset.number(), subset.glyphs().size() - 1);
  }

  private static String name(Glyph glyph) {
    return String.format(
        Locale.ROOT,
        Character.isBmpCodePoint(glyph.character()) ? "/uni%04X" : "/u%X",
        glyph.character());
  }
}
