package org.ripplescope.export;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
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

/** Vector PDF: a figure on one page, or any sheets. */
final class PdfFormat {
  static {
    // PDFBox has no other way to set it. The usual level is very slow on a page full of digits.
    System.setProperty(Filter.SYSPROP_DEFLATELEVEL, "2");
  }

  private PdfFormat() {}

  /** A page, in points, and what is drawn on it. */
  record Sheet(double width, double height, Consumer<Graphics2D> paint) {}

  static void write(Figure figure, OutputStream out, Progress progress) throws IOException {
    PageSize size = Renderer.size(figure);
    Sheet sheet =
        new Sheet(
            size.width(),
            size.height(),
            g -> Renderer.draw(figure, Page.vector(g, figure, size, progress)));
    write(
        StyleSettings.speaking(figure, () -> StyleSettings.title(figure).format()),
        List.of(sheet),
        out);
  }

  static void write(String title, List<Sheet> sheets, OutputStream out) throws IOException {
    try (PDDocument document = new PDDocument();
        PdfFonts fonts = new PdfFonts(document)) {
      for (Sheet sheet : sheets) {
        float width = (float) sheet.width();
        float height = (float) sheet.height();
        PdfBoxGraphics2D g = new PdfGraphics(document, fonts, width, height);
        sheet.paint().accept(g);
        g.dispose();
        PDPage page = new PDPage(new PDRectangle(width, height));
        document.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(document, page)) {
          content.drawForm(g.getXFormObject());
        }
      }
      document.getDocumentInformation().setTitle(title);
      document.getDocumentInformation().setCreator("Ripplescope");
      document.save(out);
    }
  }
}
