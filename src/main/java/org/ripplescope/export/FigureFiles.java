package org.ripplescope.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Writes a figure as PDF, SVG, PNG, EPS or TIFF, in the figure's own style. */
public final class FigureFiles {
  /** The formats, as file extensions without the dot. */
  public static final List<String> EXTENSIONS = List.of("pdf", "svg", "png", "eps", "tiff", "tif");

  /** Those that a folder of exports gets. */
  public static final List<String> USUAL = EXTENSIONS.subList(0, 3);

  private FigureFiles() {}

  /** Writes in the format of the file's extension. A failure to draw leaves the file as it was. */
  public static void write(Figure figure, Path file, Progress progress) {
    String name = String.valueOf(file.getFileName());
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    if (!name.contains(".") || !EXTENSIONS.contains(extension)) {
      throw InputException.of("render.unknown-format", name);
    }
    byte[] bytes = bytes(figure, extension, progress);
    try {
      Files.write(file, bytes);
    } catch (IOException e) {
      throw new InputException(Message.of("render.cannot-write", file), e);
    }
  }

  /** The content of a file in one of the {@link #EXTENSIONS}; that of an SVG is UTF-8. */
  public static byte[] bytes(Figure figure, String extension, Progress progress) {
    // PDFBox compresses a whole page in one call, which takes seconds for a huge network.
    return Parallel.abandonable(
        Parallel.threads(), () -> encode(figure, extension, progress), progress);
  }

  private static byte[] encode(Figure figure, String extension, Progress progress) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // Encoding a huge figure takes as long as drawing it.
    OutputStream out =
        new FilterOutputStream(bytes) {
          @Override
          public void write(byte[] block, int from, int length) {
            progress.checkCancelled();
            bytes.write(block, from, length);
          }
        };
    try {
      switch (extension) {
        case "pdf" -> PdfFormat.write(figure, out, progress);
        case "svg" -> SvgFormat.write(figure, out, progress);
        case "png" -> PngFormat.write(figure, out, progress);
        case "eps" -> EpsFormat.write(figure, out, progress);
        case "tiff", "tif" -> TiffFormat.write(figure, out, progress);
        default -> throw new IllegalArgumentException(extension);
      }
    } catch (IOException e) {
      progress.checkCancelled();
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The figure as pixels, at the resolution that its style asks for. */
  public static BufferedImage image(Figure figure, Progress progress) {
    PageSize sheet = Renderer.size(figure);
    double density = PageSize.density(StyleSettings.get(figure, StyleSettings.DPI));
    BufferedImage image =
        new BufferedImage(
            (int) Math.round(sheet.width() * density),
            (int) Math.round(sheet.height() * density),
            BufferedImage.TYPE_INT_RGB);
    Renderer.draw(figure, Page.printed(image, density, figure, sheet, true, progress));
    return image;
  }
}
