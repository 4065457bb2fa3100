package org.ripplescope.workbench.document;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Writes a document as WordprocessingML (ECMA-376): styled paragraphs, real tables and pictures.
 * Word insists on the schema's order of elements, which the templates here follow.
 */
final class DocxWriter {
  /** A4 less margins of 2 cm, in twentieths of a point. */
  private static final int TEXT_WIDTH = 9638;

  private static final double TALLEST_PICTURE_POINTS = 620;
  private static final int EMU_PER_POINT = 12_700;
  private static final int DPI = 300;
  private static final int ROWS_KEPT_TOGETHER = 8;

  /** In half points. */
  private static final int LARGEST_TYPE = 18;

  private static final int SMALLEST_TYPE = 14;

  /** The width of a letter, in twentieths of a point for each half point of its type. */
  private static final double LETTER = 5.4;

  private static final String RELATIONSHIPS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private DocxWriter() {}

  static byte[] bytes(Document document, Progress progress) {
    List<Document.Block> blocks = document.blocks();
    Map<Integer, byte[]> pictures = new ConcurrentSkipListMap<>();
    Markup body =
        Markup.of(
            Parallel.map(
                blocks.size(),
                b -> {
                  if (blocks.get(b) instanceof Document.Picture picture) {
                    pictures.put(b, Exhibits.png(picture.figure(), DPI, progress.quiet()));
                  }
                  return block(blocks.get(b), b);
                },
                progress));
    String links =
        pictures.keySet().stream()
            .map(
                b ->
                    "<Relationship Id=\"figure%s\" Type=\"%s/image\" Target=\"media/figure%s.png\"/>"
                        .formatted(b, RELATIONSHIPS, b))
            .collect(Collectors.joining());
    Map<String, byte[]> parts = new LinkedHashMap<>();
    parts.put("[Content_Types].xml", part("types"));
    parts.put("_rels/.rels", part("package"));
    parts.put("word/document.xml", part("document", body.markup()));
    parts.put("word/_rels/document.xml.rels", part("links", links));
    parts.put("word/styles.xml", part("styles"));
    parts.put("word/settings.xml", part("settings"));
    parts.put("word/footer.xml", part("footer", run(document.footer(), false).markup()));
    pictures.forEach((b, png) -> parts.put("word/media/figure" + b + ".png", png));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static byte[] part(String name, Object... content) {
    return template(name, content).getBytes(StandardCharsets.UTF_8);
  }

  private static String template(String name, Object... content) {
    return Bibliography.resource("docx/" + name + ".xml").formatted(content);
  }

  private static Markup block(Document.Block block, int place) {
    return switch (block) {
      case Document.Heading(int level, String text) ->
          paragraph(level == 1 ? "Title" : "Heading" + (level - 1), "", run(text, false));
      case Document.Paragraph(Document.Style style, String text) ->
          paragraph(Names.of(style), "", run(text, false));
      // Pages of it would be in a reader's way; the references above it say the same.
      case Document.Code(String kind, String _) when kind.equals(Bibliography.BIBTEX) ->
          Markup.NONE;
      case Document.Code(String _, String text) -> paragraph("code", "", run(text, false));
      case Document.Grid grid -> tables(grid);
      case Document.Picture(Document.Caption caption, Figure figure) ->
          Markup.of(picture(figure, place), caption(caption, ""));
    };
  }

  private static Markup picture(Figure figure, int place) {
    PageSize size = Renderer.size(figure);
    double scale =
        Math.min(
            1, Math.min(TEXT_WIDTH / 20.0 / size.width(), TALLEST_PICTURE_POINTS / size.height()));
    return new Markup(
        template(
            "picture",
            place,
            Math.round(size.width() * scale * EMU_PER_POINT),
            Math.round(size.height() * scale * EMU_PER_POINT),
            Markup.text(figure.title().format()).markup()));
  }

  private static Markup caption(Document.Caption caption, String properties) {
    return paragraph(
        "Caption",
        properties,
        Markup.of(run(caption.title(), true), run(" " + caption.text(), false)));
  }

  /** A table that is too wide for the page comes in parts, each with the first column. */
  private static Markup tables(Document.Grid grid) {
    List<Markup> parts = new ArrayList<>();
    Document.Caption caption = grid.caption();
    if (caption != null) {
      parts.add(caption(caption, "<w:keepNext/>"));
    }
    int type =
        Math.clamp(
            (int) (TEXT_WIDTH / LETTER / letters(grid.columns())),
            caption == null ? LARGEST_TYPE - 1 : SMALLEST_TYPE,
            LARGEST_TYPE);
    List<Document.GridColumn> part = new ArrayList<>();
    for (Document.GridColumn column : grid.columns()) {
      if (caption != null
          && part.size() > 1
          && (letters(part) + column.letters()) * LETTER * SMALLEST_TYPE > TEXT_WIDTH) {
        parts.add(table(part, caption != null, type));
        part.subList(1, part.size()).clear();
      }
      part.add(column);
    }
    parts.add(table(part, caption != null, type));
    return Markup.of(parts);
  }

  private static int letters(List<Document.GridColumn> columns) {
    return columns.stream().mapToInt(Document.GridColumn::letters).sum();
  }

  private static Markup table(List<Document.GridColumn> columns, boolean headed, int type) {
    int letters = letters(columns);
    int whole = (int) Math.min(TEXT_WIDTH, 1.3 * letters * LETTER * type);
    // A number must not wrap, so where room is short the text gives way.
    int numbers = letters(columns.stream().filter(Document.GridColumn::numeric).toList());
    double numberLetter =
        Math.max(whole / (double) letters, Math.min(1.15 * LETTER * type, 0.5 * whole / numbers));
    double textLetter = (whole - numbers * numberLetter) / Math.max(1, letters - numbers);
    ToIntFunction<Document.GridColumn> width =
        column -> (int) (column.letters() * (column.numeric() ? numberLetter : textLetter));
    int rows = columns.getFirst().cells().size();
    Markup grid =
        Markup.each(
            columns.stream(),
            column -> new Markup("<w:gridCol w:w=\"" + width.applyAsInt(column) + "\"/>"));
    Markup lines =
        Markup.each(
            IntStream.range(headed ? -1 : 0, rows).boxed(),
            row ->
                Markup.of(
                        new Markup("<w:cantSplit/>" + (row < 0 ? "<w:tblHeader/>" : ""))
                            .in("w:trPr"),
                        Markup.each(
                            columns.stream(),
                            column -> cell(column, row, width.applyAsInt(column), type)))
                    .in("w:tr"));
    return new Markup(template("table", whole, headed ? 1 : 0, grid.markup(), lines.markup()));
  }

  /** Row -1 is the heading. */
  private static Markup cell(Document.GridColumn column, int row, int width, int type) {
    String text = row < 0 ? column.heading() : column.cells().get(row);
    String properties =
        (row < Math.min(ROWS_KEPT_TOGETHER, column.cells().size() - 1) ? "<w:keepNext/>" : "")
            + (column.numeric() ? "<w:jc w:val=\"right\"/>" : "");
    String look =
        (row < 0 || column.bold().contains(row) ? "<w:b/>" : "") + "<w:sz w:val=\"" + type + "\"/>";
    return Markup.of(
            new Markup("<w:tcW w:w=\"" + width + "\" w:type=\"dxa\"/>").in("w:tcPr"),
            paragraph("cell", properties, run(text, look)))
        .in("w:tc");
  }

  private static Markup paragraph(String style, String properties, Markup runs) {
    return Markup.of(
            new Markup("<w:pStyle w:val=\"" + style + "\"/>" + properties).in("w:pPr"), runs)
        .in("w:p");
  }

  private static Markup run(String text, boolean bold) {
    return run(text, bold ? "<w:b/>" : "");
  }

  private static Markup run(String text, String look) {
    String lines =
        text.lines()
            .map(line -> Markup.text(line).in("w:t xml:space=\"preserve\"").markup())
            .collect(Collectors.joining("<w:br/>"));
    return Markup.of(new Markup(look).ifAnyIn("w:rPr"), new Markup(lines)).in("w:r");
  }
}
