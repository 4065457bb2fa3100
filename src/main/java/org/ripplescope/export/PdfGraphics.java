package org.ripplescope.export;

import de.rototor.pdfbox.graphics2d.IPdfBoxGraphics2DFontTextDrawer;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Font;
import java.awt.FontMetrics;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.AttributedCharacterIterator;
import java.util.HexFormat;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.render.font.TextRenderer;

/**
 * Graphics that write text in embedded fonts. What no font can be embedded for is drawn as outlines
 * or a picture, over an invisible stand-in that a search still finds.
 */
final class PdfGraphics extends PdfBoxGraphics2D implements TextRenderer.Typesetter {
  private static final TextRenderer.Run STAND_IN = new TextRenderer.Run(Fonts.BUILT_IN, "?");

  private final PdfFonts fonts;

  /** What the next string becomes; null leaves it to the library, which draws outlines. */
  private @Nullable Writing next;

  private interface Writing {
    void to(PDPageContentStream content) throws IOException;
  }

  PdfGraphics(PDDocument document, PdfFonts fonts, float width, float height) throws IOException {
    super(document, width, height);
    this.fonts = fonts;
    setFontTextDrawer(new Drawer());
  }

  @Override
  public void set(TextRenderer line, double left, double baseline) {
    line.forEachRun(
        left,
        (run, x) -> {
          // A PDF does not join Arabic letters or place accents by itself.
          boolean shaped =
              Font.textRequiresLayout(run.text().toCharArray(), 0, run.text().length());
          PDFont font = fonts.of(run).filter(_ -> !shaped).orElse(null);
          if (font == null) {
            run.paint(this, line.size(), x, baseline);
          }
          next =
              font == null
                  ? content -> standIn(content, run, line.size())
                  : content -> show(content, font, line.size(), 1, run.text());
          drawString(run.text(), (float) x, (float) baseline);
          next = null;
        });
  }

  // Readers such as Poppler find the meaning only in an inline dictionary, which PDFBox cannot
  // write.
  @SuppressWarnings("deprecation")
  private void standIn(PDPageContentStream content, TextRenderer.Run run, float size)
      throws IOException {
    String meaning = HexFormat.of().formatHex(run.text().getBytes(StandardCharsets.UTF_16));
    content.appendRawCommands("/Span <</ActualText <" + meaning + ">>> BDC\n");
    content.setRenderingMode(RenderingMode.NEITHER);
    double stretch = run.face().width(run.text()) / STAND_IN.face().width(STAND_IN.text());
    show(
        content,
        fonts.of(STAND_IN).orElseThrow(),
        size,
        (float) Math.max(0.01, stretch),
        STAND_IN.text());
    content.endMarkedContent();
  }

  private static void show(
      PDPageContentStream content, PDFont font, float size, float stretch, String text)
      throws IOException {
    content.beginText();
    content.setTextMatrix(Matrix.getScaleInstance(stretch, -1));
    content.setFont(font, size);
    content.showText(text);
    content.endText();
  }

  /** The library's way into the content stream, with the clip and transform in place. */
  private final class Drawer implements IPdfBoxGraphics2DFontTextDrawer {
    @Override
    public boolean canDrawText(AttributedCharacterIterator characters, IFontTextDrawerEnv env) {
      return next != null;
    }

    @Override
    public void drawText(AttributedCharacterIterator characters, IFontTextDrawerEnv env)
        throws IOException {
      env.applyPaint(env.getPaint(), null);
      Objects.requireNonNull(next).to(env.getContentStream());
    }

    @Override
    public FontMetrics getFontMetrics(Font font, IFontTextDrawerEnv env) {
      return env.getCalculationGraphics().getFontMetrics(font);
    }
  }
}
