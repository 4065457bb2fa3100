package org.ripplescope.render;

import de.rototor.pdfbox.graphics2d.IPdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.awt.FontMetrics;
import java.io.IOException;
import java.text.AttributedCharacterIterator;
import java.text.CharacterIterator;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.util.Matrix;

/**
 * Writes a label as searchable text, changing font within it where needed. A label with a character
 * that no embeddable font has is left to be drawn as outlines.
 */
final class PdfText implements IPdfBoxGraphics2DFontTextDrawer {
  private record Run(PDFont font, StringBuilder text) {}

  private final PdfFonts fonts;

  PdfText(PdfFonts fonts) {
    this.fonts = fonts;
  }

  @Override
  public boolean canDrawText(AttributedCharacterIterator characters, IFontTextDrawerEnv env) {
    String text = text(characters);
    return env.getFont().canDisplayUpTo(text) < 0
        && text.codePoints().allMatch(c -> fonts.with(c).isPresent());
  }

  @Override
  public void drawText(AttributedCharacterIterator characters, IFontTextDrawerEnv env)
      throws IOException {
    String text = text(characters);
    List<Run> runs = new ArrayList<>();
    for (int c : text.codePoints().toArray()) {
      PDFont font = fonts.with(c).orElseThrow();
      if (runs.isEmpty() || !runs.getLast().font().equals(font)) {
        runs.add(new Run(font, new StringBuilder()));
      }
      runs.getLast().text().appendCodePoint(c);
    }
    float size = env.getFont().getSize2D();
    float natural = 0;
    for (Run run : runs) {
      natural += run.font().getStringWidth(run.text().toString()) * size / 1000;
    }
    // The layout measured the label in Java's font, which may be another.
    float measured = (float) new Lettering(text, env.getFont()).width();
    PDPageContentStream content = env.getContentStream();
    content.beginText();
    content.setTextMatrix(Matrix.getScaleInstance(natural > measured ? measured / natural : 1, -1));
    for (Run run : runs) {
      content.setFont(run.font(), size);
      content.showText(run.text().toString());
    }
    content.endText();
  }

  @Override
  public FontMetrics getFontMetrics(Font font, IFontTextDrawerEnv env) {
    return Lettering.metrics(font);
  }

  private static String text(CharacterIterator characters) {
    StringBuilder text = new StringBuilder();
    for (char c = characters.first(); c != CharacterIterator.DONE; c = characters.next()) {
      text.append(c);
    }
    characters.first();
    return text.toString();
  }
}
