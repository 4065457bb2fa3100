package org.ripplescope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.render.Examples;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Poppler, librsvg, Ghostscript and libtiff, which share no code with us, must read in a file what
 * the PNG shows.
 */
class OtherReadersTest {
  /** Pixels to a font size: labels then have the same detail in every preset, even shrunk ones. */
  private static final int FONT_PIXELS = 20;

  /**
   * Pixels without a counterpart that one block may have; renderers differ at the edges of shapes.
   */
  private static final int TOLERANCE = 12;

  private static final int BLOCK = 32;

  private static Path fontConfig;

  @TempDir Path folder;

  static List<Figure> kinds() {
    List<Figure> kinds = new ArrayList<>(Examples.ordinary());
    List<Figure> panels = Stream.of(0, 4, 6, 8, 9).map(kinds::get).toList();
    kinds.add(Examples.styled(Examples.figure("panels", new Panels(panels)), "size=two-column"));
    kinds.add(
        Examples.styled(
            Examples.figure("greys", new Panels(panels.subList(0, 2))),
            "size=slide",
            "palette=greyscale"));
    return kinds.stream().map(OtherReadersTest::small).toList();
  }

  private static Figure small(Figure figure) {
    return Examples.styled(
        figure, "dpi=" + Math.round(72 * FONT_PIXELS / Renderer.size(figure).fontSize()));
  }

  private static String dpi(Figure figure) {
    return StyleSettings.get(figure, StyleSettings.DPI).toString();
  }

  /** Gives librsvg the font that the SVG names first, which the system need not have. */
  @BeforeAll
  static void lendTheBuiltInFont(@TempDir Path fonts) throws IOException {
    try (InputStream font = PDDocument.class.getResourceAsStream(Fonts.BUILT_IN_FILE)) {
      Files.copy(font, fonts.resolve("built-in.ttf"));
    }
    fontConfig =
        Files.writeString(
            fonts.resolve("fonts.conf"),
            "<fontconfig><cachedir>%s</cachedir><dir>%s</dir><include>/etc/fonts/fonts.conf</include></fontconfig>"
                .formatted(fonts, fonts));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("kinds")
  void pdfAndSvgMatchThePngAndALostLabelWouldShow(Figure figure) throws Exception {
    BufferedImage png = FigureFiles.image(figure, Progress.NONE);
    assertThat(mismatch(png, fromPdf(figure)))
        .as(figure.name() + ".pdf")
        .isLessThanOrEqualTo(TOLERANCE);
    String svg = svg(figure);
    assertThat(mismatch(png, fromSvg(svg, dpi(figure))))
        .as(figure.name() + ".svg")
        .isLessThanOrEqualTo(TOLERANCE);
    String lessOneLabel = svg.replaceFirst("(?s)(.*)<text [^>]*>[^<]*</text>", "$1");
    assertThat(mismatch(png, fromSvg(lessOneLabel, dpi(figure))))
        .as(figure.name() + " less its last label")
        .isGreaterThan(TOLERANCE);
  }

  @Test
  void ghostscriptDrawsAnEpsAsThePngAndLibtiffReadsTheSamePixels() throws Exception {
    List<Figure> panels = new ArrayList<>(Examples.ordinary().subList(0, 10));
    panels.add(
        Examples.figure(
            "cloud",
            Examples.chart(
                Examples.series(Message.NONE, Chart.Mark.POINTS, 5000, i -> Math.sin(i * i)))));
    Figure figure =
        small(
            Examples.styled(
                Examples.figure("all", new Panels(panels)), "size=two-column", "title=影响力 🔥"));
    BufferedImage png = FigureFiles.image(figure, Progress.NONE);
    assertThat(mismatch(png, fromEps(figure))).isLessThanOrEqualTo(TOLERANCE);
    FigureFiles.write(figure, folder.resolve("in.tif"), Progress.NONE);
    run("tiffcp", "-c", "none", "in.tif", "out.tif");
    BufferedImage tiff = ImageIO.read(folder.resolve("out.tif").toFile());
    assertThat(Arrays.mismatch(rgb(tiff), rgb(png))).isNegative();
    run("sh", "-c", "tiffinfo in.tif > out.txt");
    assertThat(folder.resolve("out.txt")).content().contains("LZW", dpi(figure) + " pixels/inch");
  }

  @Test
  void anEpsHidesNoLineUnderABandAndKeepsAnyTextAsText() throws Exception {
    String title = "影响力) show (\\ %%EOF";
    Chart crossing =
        Examples.chart(
            Examples.series(Message.NONE, Chart.Mark.LINE, 9, i -> 4 + i / 4.0),
            Examples.series(Message.NONE, Chart.Mark.ERROR_BAND, 9, _ -> 5));
    Figure figure =
        small(
            Examples.styled(
                Examples.figure("bands", crossing), "size=one-column", "title=" + title));
    BufferedImage eps = fromEps(figure);
    assertThat(mismatch(FigureFiles.image(figure, Progress.NONE), eps))
        .isLessThanOrEqualTo(TOLERANCE);
    assertThat(mismatch(FigureFiles.image(Examples.styled(figure, "hide=#1"), Progress.NONE), eps))
        .isGreaterThan(TOLERANCE);
    run("ps2pdf", "-dEPSCrop", "in.eps", "out.pdf");
    run("pdftotext", "-enc", "UTF-8", "out.pdf", "out.txt");
    assertThat(Files.readString(folder.resolve("out.txt")).replaceAll("\\s", ""))
        .contains(title.replace(" ", ""));
  }

  private BufferedImage fromEps(Figure figure) throws Exception {
    FigureFiles.write(figure, folder.resolve("in.eps"), Progress.NONE);
    run(
        "gs",
        "-q",
        "-dEPSCrop",
        "-sDEVICE=png16m",
        "-dTextAlphaBits=4",
        "-dGraphicsAlphaBits=4",
        "-r" + dpi(figure),
        "-o",
        "out.png",
        "in.eps");
    return ImageIO.read(folder.resolve("out.png").toFile());
  }

  private static int[] rgb(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  @Test
  void aLostLegendWouldShow() throws Exception {
    Figure lines = Examples.styled(kinds().getFirst(), "legend=top-right");
    BufferedImage png = FigureFiles.image(lines, Progress.NONE);
    assertThat(mismatch(png, fromPdf(lines))).isLessThanOrEqualTo(TOLERANCE);
    assertThat(mismatch(png, fromPdf(Examples.styled(lines, "legend=none"))))
        .isGreaterThan(TOLERANCE);
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("kinds")
  void aSearchFindsChineseUprightAndTurned(Figure figure) throws Exception {
    assumeTrue(Fonts.having("影").isPresent(), "needs a font with Chinese");
    boolean axes = StyleSettings.of(figure.plot()).contains(StyleSettings.Y.label());
    Figure chinese =
        axes
            ? Examples.styled(figure, "title=影响力 2024", "y-label=转发数")
            : Examples.styled(figure, "title=影响力 2024");
    assertThat(words(chinese)).contains("影响力2024", axes ? "转发数" : "人民日报");
  }

  @Test
  void emojiAreDrawnAndFoundWhateverKindOfFontHasThem() throws Exception {
    // Symbola has the first as an outline; only a colour font has the others.
    for (String emoji : List.of("🔥", "🥹", "🇨🇳", "👍🏽")) {
      assumeTrue(Fonts.having(emoji).isPresent(), "needs a font with " + emoji);
      Figure bars = small(Examples.figure("emoji", Examples.bars(2, 1, false)));
      Figure figure = Examples.styled(bars, "title=热 " + emoji);
      BufferedImage png = FigureFiles.image(figure, Progress.NONE);
      // U+0378 is no character, and so is drawn as a box.
      for (String wrong : List.of("\u0378", "")) {
        assertThat(
                mismatch(
                    png,
                    FigureFiles.image(Examples.styled(bars, "title=热 " + wrong), Progress.NONE)))
            .as(emoji)
            .isGreaterThan(TOLERANCE);
      }
      assertThat(mismatch(png, fromPdf(figure))).as(emoji).isLessThanOrEqualTo(TOLERANCE);
      assertThat(words(figure)).contains("热" + emoji);
      assertThat(svg(figure)).containsAnyOf(emoji, "&#" + emoji.codePointAt(0) + ";");
    }
  }

  @Test
  void aChosenFontIsEmbeddedOrElseOutlinedAndStillFound() throws Exception {
    for (boolean embeddable : new boolean[] {true, false}) {
      Optional<String> family =
          Fonts.families().stream()
              .filter(
                  name ->
                      !name.equals(Fonts.usual())
                          && Fonts.named(name).orElseThrow().trueType == embeddable)
              .findFirst();
      assumeTrue(family.isPresent(), "needs a TrueType and a PostScript font");
      Figure figure = Examples.styled(kinds().getFirst(), "font=" + family.get());
      BufferedImage png = FigureFiles.image(figure, Progress.NONE);
      assertThat(mismatch(png, FigureFiles.image(kinds().getFirst(), Progress.NONE)))
          .isGreaterThan(TOLERANCE);
      assertThat(mismatch(png, fromPdf(figure))).as(family.get()).isLessThanOrEqualTo(TOLERANCE);
      assertThat(words(figure)).contains("Training", "Loss");
    }
  }

  private static String svg(Figure figure) {
    return new String(FigureFiles.bytes(figure, "svg", Progress.NONE), StandardCharsets.UTF_8);
  }

  private BufferedImage fromPdf(Figure figure) throws Exception {
    FigureFiles.write(figure, folder.resolve("in.pdf"), Progress.NONE);
    run("pdftoppm", "-r", dpi(figure), "-png", "-singlefile", "in.pdf", "out");
    return ImageIO.read(folder.resolve("out.png").toFile());
  }

  private BufferedImage fromSvg(String svg, String dpi) throws Exception {
    Files.writeString(folder.resolve("in.svg"), svg);
    run("rsvg-convert", "-d", dpi, "-p", dpi, "-b", "white", "-o", "out.png", "in.svg");
    return ImageIO.read(folder.resolve("out.png").toFile());
  }

  private String words(Figure figure) throws Exception {
    FigureFiles.write(figure, folder.resolve("in.pdf"), Progress.NONE);
    run("pdftotext", "-enc", "UTF-8", "in.pdf", "out.txt");
    return Files.readString(folder.resolve("out.txt")).replaceAll("\\s", "");
  }

  private void run(String... command) throws InterruptedException {
    try {
      ProcessBuilder program = new ProcessBuilder(command).directory(folder.toFile()).inheritIO();
      program.environment().put("FONTCONFIG_FILE", fontConfig.toString());
      assertThat(program.start().waitFor()).isZero();
    } catch (IOException absent) {
      abort("needs " + command[0]);
    }
  }

  /**
   * The most pixels in any block of either image whose colour the other lacks around that place.
   */
  private static int mismatch(BufferedImage a, BufferedImage b) {
    assertThat(b.getWidth()).isCloseTo(a.getWidth(), within(1));
    assertThat(b.getHeight()).isCloseTo(a.getHeight(), within(1));
    int width = Math.min(a.getWidth(), b.getWidth());
    int height = Math.min(a.getHeight(), b.getHeight());
    int[] one = a.getRGB(0, 0, width, height, null, 0, width);
    int[] other = b.getRGB(0, 0, width, height, null, 0, width);
    int[] blocks = new int[(width / BLOCK + 1) * (height / BLOCK + 1)];
    for (int y = 2; y < height - 2; y++) {
      for (int x = 2; x < width - 2; x++) {
        int at = y * width + x;
        if (one[at] != other[at]
            && (alien(one[at], other, at, width) || alien(other[at], one, at, width))) {
          blocks[y / BLOCK * (width / BLOCK + 1) + x / BLOCK]++;
        }
      }
    }
    return Arrays.stream(blocks).max().orElseThrow();
  }

  /** Whether a colour lies far outside the range of those within two pixels of {@code at}. */
  private static boolean alien(int colour, int[] image, int at, int width) {
    for (int shift = 0; shift < 24; shift += 8) {
      int least = 255;
      int most = 0;
      for (int near = 0; near < 25; near++) {
        int channel = image[at + (near / 5 - 2) * width + near % 5 - 2] >> shift & 255;
        least = Math.min(least, channel);
        most = Math.max(most, channel);
      }
      int own = colour >> shift & 255;
      if (own < least - 80 || own > most + 80) {
        return true;
      }
    }
    return false;
  }
}
