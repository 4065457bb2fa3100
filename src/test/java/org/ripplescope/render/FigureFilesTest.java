package org.ripplescope.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.ripplescope.task.Message.text;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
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
  void everyKindLooksTheSameAsPdfAndAsPng() throws Exception {
    for (Figure figure : Examples.ordinary()) {
      BufferedImage png = ImageIO.read(write(figure, "png").toFile());
      try (PDDocument pdf = pdf(figure)) {
        BufferedImage printed = new PDFRenderer(pdf).renderImageWithDPI(0, 300);
        assertThat(difference(png, printed)).as(figure.name()).isLessThan(0.2);
      }
      assertThat(svg(figure).getElementsByTagName("text").getLength()).isGreaterThan(5);
    }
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

  /** The difference in ink between blocks of 16 by 16 pixels, as a share of all the ink. */
  private static double difference(BufferedImage a, BufferedImage b) {
    double apart = 0;
    double all = 0;
    for (int y = 0; y + 16 < a.getHeight(); y += 16) {
      for (int x = 0; x + 16 < a.getWidth(); x += 16) {
        apart += Math.abs(ink(a, x, y) - ink(b, x, y));
        all += ink(a, x, y);
      }
    }
    return apart / all;
  }

  private static int ink(BufferedImage image, int x, int y) {
    return Arrays.stream(image.getRGB(x, y, 16, 16, null, 0, 16))
        .map(rgb -> 255 - (rgb >> 8 & 255))
        .sum();
  }
}
