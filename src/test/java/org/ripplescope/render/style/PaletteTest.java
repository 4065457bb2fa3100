package org.ripplescope.render.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ripplescope.task.Message.text;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.data.Sentiment;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.render.Examples;
import org.ripplescope.render.page.Page;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What the palettes' names promise, computed in CIELAB. */
class PaletteTest {
  /**
   * Normal vision, then protanopia, deuteranopia and tritanopia (Machado et al., 2009), on linear
   * RGB.
   */
  private static final double[][] VISIONS = {
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998},
    {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881},
    {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900}
  };

  /** Several times the least difference that can be seen, which is about 2.3. */
  private static final double DISTINCT = 12;

  @Test
  void seriesThatShareAPatternDifferInColourForEveryKindOfVision() {
    for (int count = 2; count <= 11; count++) {
      List<Color> colours = Palette.colours(labels(count), style(Scheme.COLOUR_BLIND));
      for (int from = 0; from < count; from += Palette.PLAIN_COLOURS) {
        assertThat(closest(colours.subList(from, Math.min(count, from + Palette.PLAIN_COLOURS))))
            .isGreaterThan(DISTINCT);
      }
    }
    assertThat(
            closest(
                Palette.colours(
                    Stream.of(Sentiment.values()).map(Sentiment::label).toList(),
                    style(Scheme.COLOUR_BLIND))))
        .isGreaterThan(DISTINCT);
    // The measure can fail: this red and this green are one colour in deuteranopia.
    assertThat(closest(List.of(new Color(0xd62728), new Color(0x2ca02c)))).isLessThan(DISTINCT);
  }

  @ParameterizedTest
  @EnumSource(names = {"GREYSCALE", "VIRIDIS", "CIVIDIS", "MAGMA"})
  void aRampRisesEvenlyInLightnessAndItsSeriesStayApart(Scheme scheme) {
    double[] lightness =
        IntStream.rangeClosed(0, 10)
            .mapToDouble(i -> lab(scheme.ramp.at(i / 10.0), VISIONS[0])[0])
            .toArray();
    // Magma was made even in CAM02-UCS and starts at black, where CIELAB differs from that most.
    double slack = scheme == Scheme.MAGMA ? 6 : 3;
    for (int i = 0; i <= 10; i++) {
      assertThat(lightness[i])
          .isCloseTo(lightness[0] + i * (lightness[10] - lightness[0]) / 10, within(slack));
    }
    assertThat(lightness[10] - lightness[0]).isGreaterThan(70);
    Style style = style(scheme);
    assertThat(closest(Palette.colours(labels(Palette.PLAIN_SHADES), style)))
        .isGreaterThan(DISTINCT);
    List<Color> many = Palette.colours(labels(20), style);
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(
                    s ->
                        List.of(many.get(s), Palette.stroke(Palette.pattern(s, 20, style), style))))
        .doesNotHaveDuplicates();
    assertThat(
            IntStream.range(0, 5)
                .mapToObj(s -> Palette.stroke(Palette.pattern(s, 5, style), style)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aGreyscaleFigureOfAnyKindHasNoColour() {
    for (Figure figure : Examples.ordinary()) {
      int[] pixels =
          Page.pixels(
              FigureFiles.image(
                  Examples.styled(figure, "palette=greyscale", "dpi=72"), Progress.NONE));
      assertThat(
              Arrays.stream(pixels)
                  .filter(rgb -> (rgb & 0xffffff) != (rgb & 255) * 0x010101)
                  .count())
          .as(figure.name())
          .isZero();
    }
  }

  private static Style style(Scheme scheme) {
    return new Style(Theme.LIGHT, 9, true, "", scheme, SeriesLook.NONE);
  }

  private static List<Message> labels(int count) {
    return IntStream.range(0, count).mapToObj(s -> text("series " + s)).toList();
  }

  /** The least distance between two of the colours, in any vision. */
  private static double closest(List<Color> colours) {
    double least = Double.POSITIVE_INFINITY;
    for (double[] vision : VISIONS) {
      for (int i = 0; i < colours.size(); i++) {
        for (int j = 0; j < i; j++) {
          double[] a = lab(colours.get(i), vision);
          double[] b = lab(colours.get(j), vision);
          least = Math.min(least, Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2])));
        }
      }
    }
    return least;
  }

  private static double[] lab(Color colour, double[] vision) {
    double[] linear =
        IntStream.of(colour.getRed(), colour.getGreen(), colour.getBlue())
            .mapToDouble(c -> c / 255.0)
            .map(c -> c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4))
            .toArray();
    double[] seen = Arrays.stream(times(vision, linear)).map(c -> Math.clamp(c, 0, 1)).toArray();
    // From sRGB to XYZ, over the white of D65.
    double[] f =
        Arrays.stream(
                times(
                    new double[] {
                      0.43395, 0.37621, 0.18984, 0.21267, 0.71515, 0.07218, 0.01776, 0.10947,
                      0.87277
                    },
                    seen))
            .map(t -> t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116.0)
            .toArray();
    return new double[] {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
  }

  private static double[] times(double[] matrix, double[] v) {
    return IntStream.range(0, 3)
        .mapToDouble(
            r -> matrix[3 * r] * v[0] + matrix[3 * r + 1] * v[1] + matrix[3 * r + 2] * v[2])
        .toArray();
  }
}
