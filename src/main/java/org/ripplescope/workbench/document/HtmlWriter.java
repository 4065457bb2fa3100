package org.ripplescope.workbench.document;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Language;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Writes a document as one HTML file that loads nothing and runs nothing. */
final class HtmlWriter {
  private static final int LONGEST_UNWRAPPED = 24;

  /** A browser is slow to draw a larger drawing, so it goes in as pixels. */
  private static final int LARGEST_SVG = 1_000_000;

  private static final int RASTER_DPI = 200;
  private static final Pattern TAG = Pattern.compile("<[^>]*>");

  private HtmlWriter() {}

  static byte[] bytes(Document document, Progress progress) {
    List<Document.Block> blocks = document.blocks();
    Markup main =
        Markup.of(
            Parallel.map(blocks.size(), b -> block(blocks.get(b), b, progress.quiet()), progress));
    return """
      <!DOCTYPE html>
      <html lang="%s">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      %s<style>
      %s</style>
      </head>
      %s</html>
      """
        .formatted(
            Language.current().locale().toLanguageTag(),
            Markup.text(document.title()).in("title").markup(),
            Bibliography.resource("page.css"),
            Markup.of(main.in("main"), Markup.text(document.footer()).in("footer"))
                .in("body")
                .markup())
        .getBytes(StandardCharsets.UTF_8);
  }

  private static Markup block(Document.Block block, int place, Progress progress) {
    return switch (block) {
      case Document.Heading(int level, String text) -> Markup.text(text).in("h" + level);
      case Document.Paragraph(Document.Style style, String text) ->
          Markup.text(text).in("p class=" + Names.of(style));
      case Document.Code(String kind, String text) when kind.equals(Bibliography.BIBTEX) ->
          Markup.of(Markup.text("BibTeX").in("summary"), Markup.text(text).in("pre class=" + kind))
              .in("details");
      case Document.Code(String kind, String text) -> Markup.text(text).in("pre class=" + kind);
      case Document.Grid grid -> table(grid);
      case Document.Picture(Document.Caption caption, Figure figure) ->
          Markup.of(drawing(figure, place, progress), caption(caption)).in("figure class=drawing");
    };
  }

  private static Markup table(Document.Grid grid) {
    Markup body =
        Markup.each(
                IntStream.range(0, grid.rows()).boxed(),
                row -> Markup.each(grid.columns().stream(), column -> cell(column, row)).in("tr"))
            .in("tbody");
    Document.Caption caption = grid.caption();
    if (caption == null) {
      return body.in("table class=numbers");
    }
    Markup head =
        Markup.each(
            grid.columns().stream(),
            column ->
                Markup.text(column.heading())
                    .explained(column.help())
                    .in(column.numeric() ? "th class=number" : "th"));
    // The page chooses the size of the type by this.
    int letters = grid.columns().stream().mapToInt(Document.GridColumn::letters).sum();
    return Markup.of(
            caption(caption),
            Markup.of(head.in("tr").in("thead"), body)
                .in("table style=\"--letters: " + letters + "\"")
                .in("div class=scrolls"))
        .in("figure");
  }

  private static Markup cell(Document.GridColumn column, int row) {
    String text = column.cells().get(row);
    return (column.bold().contains(row) ? Markup.text(text).in("b") : Markup.text(text))
        .in(
            column.numeric()
                ? "td class=number"
                : text.length() > LONGEST_UNWRAPPED ? "td class=long" : "td");
  }

  private static Markup drawing(Figure figure, int place, Progress progress) {
    byte[] bytes = FigureFiles.bytes(figure, "svg", progress);
    if (bytes.length > LARGEST_SVG) {
      return new Markup(
          "<img alt=\"%s\" src=\"data:image/png;base64,%s\">"
              .formatted(
                  Markup.text(figure.title().format()).markup(),
                  Base64.getEncoder().encodeToString(Exhibits.png(figure, RASTER_DPI, progress))));
    }
    // The drawings of a page share one set of ids, so each gets a prefix.
    String prefix = "figure" + place + "-";
    String svg = new String(bytes, StandardCharsets.UTF_8);
    return new Markup(
        TAG.matcher(svg.substring(svg.indexOf("<svg")))
            .replaceAll(
                tag ->
                    Matcher.quoteReplacement(
                        tag.group()
                            .replace(" id=\"", " id=\"" + prefix)
                            .replace("url(#", "url(#" + prefix))));
  }

  private static Markup caption(Document.Caption caption) {
    return Markup.of(Markup.text(caption.title()).in("b"), Markup.text(" " + caption.text()))
        .in("figcaption");
  }
}
