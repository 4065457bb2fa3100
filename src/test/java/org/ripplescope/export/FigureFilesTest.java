package org.ripplescope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.ripplescope.task.Message.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.render.Examples;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Figure;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class FigureFilesTest {
  @TempDir Path folder;

  @Test
  void pdfTextIsSearchableUprightOrTurned() throws IOException {
    try (PDDocument pdf = pdf(Examples.figure("rates", Examples.heatmap(20)))) {
      assertThat(words(pdf))
          .contains("Exampleofrates", "AliceFisher", "Sender", "Transmissionrate", "Дмитрий");
    }
  }

  @Test
  void pdfEmbedsChinese() throws IOException {
    assumeTrue(
        Fonts.having("人").filter(face -> face.trueType).isPresent(),
        "needs a TrueType font with Chinese");
    try (PDDocument pdf = pdf(Examples.figure("names", Examples.bars(6, 1, false)))) {
      // 一, 人, 大 and 用 share their glyphs with radicals, which a search would not match.
      assertThat(words(pdf)).contains("人民日报", "一个大人用的名字", "头条新闻News");
    }
  }

  @Test
  void svgKeepsHostileLabelsAsText() throws Exception {
    Texts names = Texts.of("<script>x()</script>", "a & \"b\" ]]>", "nul\0bell\7\nline", "微博 😀");
    Bars bars =
        new Bars(
            names,
            names,
            Axis.linear(text("</text><!--")),
            List.of(new Bars.Series(Message.NONE, Doubles.of(1, 2, 3, 4), Doubles.missing(4))),
            false);
    Document svg = svg(Examples.figure("hostile", bars));
    NodeList texts = svg.getElementsByTagName("text");
    assertThat(IntStream.range(0, texts.getLength()).mapToObj(i -> texts.item(i).getTextContent()))
        .contains(names.get(0), names.get(1), "nul bell line", names.get(3), "</text><!--");
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    assertThat(svg.getDoctype()).isNull();
  }

  @Test
  void filesHaveTheSizeAndResolutionThatWereAskedFor() throws Exception {
    Figure figure =
        Examples.styled(
            Examples.figure("bars", Examples.bars(3, 1, false)),
            "unit=in",
            "width=3.5",
            "height=50.8mm",
            "dpi=600");
    try (PDDocument pdf = pdf(figure)) {
      assertThat(pdf.getPage(0).getMediaBox().toString()).isEqualTo("[0.0,0.0,252.0,144.0]");
    }
    assertThat(svg(figure).getDocumentElement().getAttribute("width")).isEqualTo("252.0pt");
    byte[] png = FigureFiles.bytes(figure, "png", Progress.NONE);
    ByteBuffer numbers = ByteBuffer.wrap(png);
    assertThat(List.of(numbers.getInt(16), numbers.getInt(20))).containsExactly(2100, 1200);
    int resolution = new String(png, StandardCharsets.ISO_8859_1).indexOf("pHYs") + 4;
    assertThat(numbers.getInt(resolution) * 0.0254).isCloseTo(600, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pdf", "svg", "png"})
  void aCancelledExportStopsWhileDrawingAndWritesNothing(String extension) {
    Figure figure = Examples.figure("large", Examples.cascade(3000));

    Progress impatient =
        new Progress() {
          @Override
          public void checkCancelled() {
            if (StackWalker.getInstance()
                .walk(calls -> calls.anyMatch(call -> call.getClassName().endsWith("Pen")))) {
              throw new CancellationException();
            }
          }
        };
    assertThatThrownBy(
            () -> FigureFiles.write(figure, folder.resolve("large." + extension), impatient))
        .isInstanceOf(CancellationException.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void refusesAnUnknownFormatAndAMissingFolder() {
    Figure figure = Examples.figure("bars", Examples.bars(2, 1, false));
    assertThatThrownBy(() -> write(figure, "gif"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("bars.gif");
    assertThatThrownBy(
            () -> FigureFiles.write(figure, folder.resolve("absent/bars.SVG"), Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Cannot write");
    assertThat(folder).isEmptyDirectory();
  }

  private Path write(Figure figure, String extension) {
    Path file = folder.resolve(figure.name() + "." + extension);
    FigureFiles.write(figure, file, Progress.NONE);
    return file;
  }

  private PDDocument pdf(Figure figure) throws IOException {
    return Loader.loadPDF(write(figure, "pdf").toFile());
  }

  private Document svg(Figure figure) throws Exception {
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(write(figure, "svg").toFile());
  }

  private static String words(PDDocument pdf) throws IOException {
    return new PDFTextStripper().getText(pdf).replaceAll("\\s", "");
  }
}
