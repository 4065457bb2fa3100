package org.ripplescope.render;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Image;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.DefaultImageHandler;
import org.apache.batik.svggen.DefaultStyleHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Progress;
import org.w3c.dom.Element;

/** A figure as SVG whose labels stay text. */
final class SvgFormat {
  private SvgFormat() {}

  static void write(Figure figure, OutputStream out, Progress progress) throws IOException {
    progress.checkCancelled();
    Sheet size = Sheet.of(figure);
    float width = (float) size.width();
    float height = (float) size.height();
    SVGGraphics2D g =
        new SVGGraphics2D(context(), false) {
          @Override
          public FontMetrics getFontMetrics(Font font) {
            return Lettering.metrics(font);
          }
        };
    Renderer.draw(figure, new Page(g, Style.print(figure), width, height));
    Element root = g.getRoot();
    root.setAttribute("width", width + "pt");
    root.setAttribute("height", height + "pt");
    root.setAttribute("viewBox", "0 0 " + width + " " + height);
    // Batik's own writer names a remote DTD, which some programs try to fetch.
    try {
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(root), new StreamResult(out));
    } catch (TransformerException e) {
      throw new IOException(e);
    }
  }

  private static SVGGeneratorContext context() {
    SVGGeneratorContext context;
    try {
      context =
          SVGGeneratorContext.createDefault(
              DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    context.setComment(null);
    context.setImageHandler(new EmbeddedImages());
    context.setStyleHandler(new PortableFonts());
    return context;
  }

  /** Names fonts of the same metrics for readers who lack ours. */
  private static final class PortableFonts extends DefaultStyleHandler {
    @Override
    @SuppressWarnings("rawtypes") // Batik's own signature is raw.
    public void setStyle(Element element, Map styles, SVGGeneratorContext context) {
      super.setStyle(element, styles, context);
      String family = element.getAttribute("font-family");
      if (!family.isEmpty() && !family.endsWith("sans-serif")) {
        element.setAttribute("font-family", family + ", Arial, Helvetica, sans-serif");
      }
    }
  }

  /** Batik's own encoder needs a further library. */
  private static final class EmbeddedImages extends DefaultImageHandler {
    @Override
    protected void handleHREF(Image image, Element element, SVGGeneratorContext context) {
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      try {
        ImageIO.write((RenderedImage) image, "png", png);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      String data = Base64.getEncoder().encodeToString(png.toByteArray());
      element.setAttributeNS(XLINK_NAMESPACE_URI, "xlink:href", "data:image/png;base64," + data);
    }
  }
}
