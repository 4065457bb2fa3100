package org.ripplescope.workbench.html;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.render.font.TextWidth;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Tables and figures as parts of a page. */
record HtmlItems(Pseudonymiser naming, Progress progress) {
  /** A table of up to this many rows is shown whole; of a longer one, the first {@link #HEAD}. */
  private static final int WHOLE = 40;

  private static final int HEAD = 15;
  private static final int LONGEST_CELL = 200;
  private static final int LONGEST_UNWRAPPED = 24;

  /** A browser is slow to draw a larger drawing, so it goes in as pixels. */
  private static final int LARGEST_SVG = 1_000_000;

  private static final String RASTER_DPI = "200";
  private static final Pattern TAG = Pattern.compile("<[^>]*>");

  Html table(Table whole, int number) {
    boolean cut = whole.rows() > WHOLE;
    Table table = naming.table(cut ? whole.head(HEAD) : whole);
    Html head =
        Html.each(
            table.columns().stream(),
            c ->
                Html.text(c.heading())
                    .explained(c.help())
                    .in(c instanceof Column.Numbers ? "th class=number" : "th"));
    Html body =
        Html.each(
            IntStream.range(0, table.rows()).boxed(),
            row -> Html.each(table.columns().stream(), column -> cell(column, row)).in("tr"));
    return Html.of(
            caption(Message.of("dossier.table", number), table.title(), table.caption()),
            Html.of(head.in("tr").in("thead"), body.in("tbody"))
                .in("table style=\"--letters: " + width(table) + "\"")
                .in("div class=scrolls"),
            cut
                ? Html.say("dossier.table.cut", HEAD, whole.rows(), whole.name()).in("p class=cut")
                : Html.NONE)
        .in("figure");
  }

  /** About how many letters a row takes, by which the page chooses the size of its type. */
  private static int width(Table table) {
    int letters = 0;
    for (Column column : table.columns()) {
      Stream<String> cells =
          Stream.concat(
              Stream.of(column.heading().format()),
              IntStream.range(0, table.rows()).mapToObj(column::display));
      int widest = cells.mapToInt(TextWidth::cells).max().orElse(0);
      letters += Math.min(widest, 2 * LONGEST_UNWRAPPED) + 2;
    }
    return letters;
  }

  private static Html cell(Column column, int row) {
    String text = column.display(row);
    if (column instanceof Column.Numbers) {
      return (column.isBold(row) ? Html.text(text).in("b") : Html.text(text)).in("td class=number");
    }
    return Html.text(TextWidth.shortened(text, LONGEST_CELL))
        .in(text.length() > LONGEST_UNWRAPPED ? "td class=long" : "td");
  }

  Html figure(Figure real, int number) {
    Figure figure = naming.figure(real);
    byte[] svg = FigureFiles.bytes(figure, "svg", progress);
    Html drawing =
        svg.length > LARGEST_SVG
            ? raster(figure)
            : inline(new String(svg, StandardCharsets.UTF_8), number);
    return Html.of(
            drawing,
            caption(Message.of("dossier.figure", number), figure.title(), figure.caption()))
        .in("figure class=drawing");
  }

  /** The drawings of a page share one set of ids, so each gets a prefix. */
  private static Html inline(String svg, int number) {
    String prefix = "figure" + number + "-";
    return new Html(
        TAG.matcher(svg.substring(svg.indexOf("<svg")))
            .replaceAll(
                tag ->
                    Matcher.quoteReplacement(
                        tag.group()
                            .replace(" id=\"", " id=\"" + prefix)
                            .replace("url(#", "url(#" + prefix))));
  }

  private Html raster(Figure figure) {
    Map<String, String> style = new HashMap<>(figure.style());
    style.put(StyleSettings.DPI.name(), RASTER_DPI);
    String png =
        Base64.getEncoder()
            .encodeToString(FigureFiles.bytes(figure.withStyle(style), "png", progress));
    return new Html(
        "<img alt=\"%s\" src=\"data:image/png;base64,%s\">"
            .formatted(Html.text(figure.title()).markup(), png));
  }

  private static Html caption(Message number, Message title, Message caption) {
    return Html.of(
            Html.of(
                    Html.text(number).in("span class=label"),
                    Html.text(" "),
                    title.format().isEmpty() ? Html.NONE : Html.say("dossier.sentence", title))
                .in("b"),
            Html.text(" "),
            Html.text(caption))
        .in("figcaption");
  }
}
