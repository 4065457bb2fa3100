package org.ripplescope.export;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Progress;

/** A figure as Encapsulated PostScript, level 3, all in ASCII. */
final class EpsFormat {
  private EpsFormat() {}

  static void write(Figure figure, OutputStream out, Progress progress) throws IOException {
    PageSize size = Renderer.size(figure);
    EpsFonts fonts = new EpsFonts();
    StringBuilder drawing = new StringBuilder();
    EpsGraphics g =
        new EpsGraphics(new Rectangle2D.Double(0, 0, size.width(), size.height()), fonts, drawing);
    Renderer.draw(figure, Page.vector(g, figure, size, progress));
    g.dispose();
    byte[] bytes =
        String.format(
                Locale.ROOT,
                """
      %%!PS-Adobe-3.0 EPSF-3.0
      %%%%Creator: Ripplescope
      %%%%BoundingBox: 0 0 %1$.0f %2$.0f
      %%%%HiResBoundingBox: 0 0 %3$.3f %4$.3f
      %%%%LanguageLevel: 3
      %%%%DocumentData: Clean7Bit
      %%%%EndComments
      save 16 dict begin
      %5$s%6$s[1 0 0 -1 0 %4$.3f] concat 0 0 %3$.3f %4$.3f rectclip
      %7$send restore showpage
      %%%%EOF
      """,
                Math.ceil(size.width()),
                Math.ceil(size.height()),
                size.width(),
                size.height(),
                PostScript.PROLOG,
                fonts.definitions(),
                drawing)
            .getBytes(StandardCharsets.US_ASCII);
    out.write(bytes, 0, bytes.length);
  }
}
