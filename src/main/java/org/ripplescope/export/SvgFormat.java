package org.ripplescope.export;

import java.awt.Image;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.DOMGroupManager;
import org.apache.batik.svggen.DefaultImageHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.font.Typeface;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Progress;
import org.w3c.dom.Element;

/** A figure as SVG whose labels stay text. */
final class SvgFormat {
  private SvgFormat() {}

  static void write(Figure figure, OutputStream out, Progress progress) throws IOException {

    PageSize size = Renderer.size(figure);
    float width = (float) size.width();
    float height = (float) size.height();
    SVGGraphics2D g = new SvgGraphics();
    Renderer.draw(figure, Page.vector(g, figure, size, progress));
    Element root = g.getRoot();
    root.setAttribute("width", width + "pt");
    root.setAttribute("height", height + "pt");
    // Labels were measured without it.
    root.setAttribute("style", "font-kerning: none");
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

    return context;
  }

  /** Writes each label as one text element, which names its fonts and those of the same metrics. */
  private static final class SvgGraphics extends SVGGraphics2D implements TextRenderer.Typesetter {
    SvgGraphics() {
      super(context(), false);
    }

    @Override
    public void set(TextRenderer line, double left, double baseline) {
      Stream<String> main =
          line.main().equals(Fonts.BUILT_IN)
              ? Stream.of(Fonts.usual(), "Arial", "Helvetica", "Nimbus Sans")
              : Stream.of(line.main().family());
      String families =
          Stream.concat(
                  main,
                  line.runs().stream()
                      .map(TextRenderer.Run::face)
                      .filter(face -> face.pictures == null)
                      .map(Typeface::family))
              .distinct()
              .map(family -> "'" + family.replaceAll("['\\\\]", "") + "', ")
              .collect(Collectors.joining("", "", "sans-serif"));
      Element text = getDOMFactory().createElementNS(SVG_NAMESPACE_URI, "text");
      text.setAttribute("x", generatorCtx.doubleString(left));
      text.setAttribute("y", generatorCtx.doubleString(baseline));
      text.setAttribute("font-family", families);
      text.setAttribute("font-size", generatorCtx.doubleString(line.size()));
      text.setAttributeNS(XML_NAMESPACE_URI, "xml:space", "preserve");
      text.setTextContent(line.text());
      domGroupManager.addElement(text, DOMGroupManager.FILL);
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
