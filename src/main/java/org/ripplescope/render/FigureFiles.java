package org.ripplescope.render;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ripplescope.report.Figure;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Writes a figure as PDF, SVG or PNG. */
public final class FigureFiles {
  /** The formats, as file extensions without the dot. */
  public static final List<String> EXTENSIONS = List.of("pdf", "svg", "png");

  /** 160 mm in points: the text width of an A4 page. */
  private static final int WIDTH = 454;

  private static final int DOTS_PER_INCH = 300;

  private FigureFiles() {}

  /** Writes in the format of the file's extension. A failure to draw leaves the file as it was. */
  public static void write(Figure figure, Path file) {
    String name = String.valueOf(file.getFileName());
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    Style style = Style.PRINT;
    int height = (int) Renderer.height(figure, style, WIDTH);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      switch (name.contains(".") ? extension : "") {
        case "pdf" -> PdfFormat.write(figure, style, WIDTH, height, bytes);
        case "svg" -> SvgFormat.write(figure, style, WIDTH, height, bytes);
        case "png" -> PngFormat.write(figure, style, WIDTH, height, DOTS_PER_INCH, bytes);
        default -> throw InputException.of("render.unknown-format", name);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    try {
      Files.write(file, bytes.toByteArray());
    } catch (IOException e) {
      throw new InputException(Message.of("render.cannot-write", file), e);
    }
  }
}
