package org.ripplescope.export;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.filter.Filter;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Progress;

/** A figure as a one-page vector PDF. */
final class PdfFormat {
  static {
    // PDFBox has no other way to set it. The usual level is very slow on a page full of digits.
    System.setProperty(Filter.SYSPROP_DEFLATELEVEL, "2");
  }

  private PdfFormat() {}

  static void write(Figure figure, OutputStream out, Progress progress) throws IOException {

    PageSize size = Renderer.size(figure);
    float width = (float) size.width();
    float height = (float) size.height();
    try (PDDocument document = new PDDocument();
        PdfFonts fonts = new PdfFonts(document)) {
      PdfBoxGraphics2D g = new PdfGraphics(document, fonts, width, height);
      Renderer.draw(figure, Page.vector(g, figure, size, progress));
      g.dispose();
      PDPage sheet = new PDPage(new PDRectangle(width, height));
      document.addPage(sheet);
      try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
        content.drawForm(g.getXFormObject());
      }
      document.getDocumentInformation().setTitle(StyleSettings.title(figure).format());
      document.getDocumentInformation().setCreator("Ripplescope");
      document.save(out);
    }
  }
}
