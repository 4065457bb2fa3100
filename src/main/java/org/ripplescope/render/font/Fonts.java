package org.ripplescope.render.font;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.apache.pdfbox.pdmodel.PDDocument;

/** The fonts that figures can use. The system's are opened only as characters need them. */
public final class Fonts {
  /** Liberation Sans has Arial's metrics, and comes with PDFBox, so every system has it. */
  public static final String BUILT_IN_FILE =
      "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  public static final Typeface BUILT_IN = loadBuiltIn();

  /** How the files of plain sans-serif fonts for Chinese, emoji and other scripts begin. */
  private static final List<String> PREFERRED =
      List.of(
          "msyh.",
          "wqy-microhei",
          "stheiti light",
          "simhei",
          "arial unicode",
          "droidsansfallback",
          "seguiemj",
          "seguisym",
          "segoeui.",
          "dejavusans.",
          "symbola",
          "notosanscjk-regular");

  private static final Pattern VARIANT =
      Pattern.compile("(?i)bold|italic|oblique|light|thin|black|medium|condensed");

  private static final Map<File, List<Typeface>> OPENED = new ConcurrentHashMap<>();
  private static final Map<String, Optional<Typeface>> BY_FAMILY = new ConcurrentHashMap<>();
  private static final Map<String, Optional<Typeface>> BY_CHARACTER = new ConcurrentHashMap<>();

  private Fonts() {}

  /** The name of the font that a figure has unless its style names another. */
  public static String usual() {
    return BUILT_IN.family();
  }

  /** The families that can write a figure's numbers, by name. Slow the first time. */
  public static List<String> families() {
    return Stream.concat(Stream.of(BUILT_IN), installed())
        .filter(Fonts::writesNumbers)
        .map(Typeface::family)
        .distinct()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  /** The regular face of a family, named in any letter case, in English or Chinese. */
  public static Optional<Typeface> named(String family) {
    if (family.isEmpty() || family.equalsIgnoreCase(usual())) {
      return Optional.of(BUILT_IN);
    }
    return BY_FAMILY.computeIfAbsent(
        family,
        _ ->
            installed()
                .filter(
                    face ->
                        face.family().equalsIgnoreCase(family)
                            || face.font.getFamily(Locale.SIMPLIFIED_CHINESE).equals(family))
                .filter(Fonts::writesNumbers)
                .min(
                    Comparator.comparingLong(
                        face ->
                            VARIANT
                                .matcher(face.font.getFontName(Locale.ROOT))
                                .results()
                                .count())));
  }

  /**
   * A face that has this character, or sequence that reads as one. A face that a PDF can embed
   * comes first, except that only a font of pictures joins a flag or a family into one emoji.
   */
  public static Optional<Typeface> having(String grapheme) {
    if (BUILT_IN.has(grapheme)) {
      return Optional.of(BUILT_IN);
    }
    return BY_CHARACTER.computeIfAbsent(
        grapheme,
        _ -> {
          boolean sequence = grapheme.codePointCount(0, grapheme.length()) > 1;
          return Stream.<Predicate<Typeface>>of(
                  face -> sequence && face.pictures != null, face -> face.trueType, _ -> true)
              .flatMap(
                  kind ->
                      installed()
                          .filter(kind)
                          .filter(face -> face.has(grapheme))
                          .findFirst()
                          .stream())
              .findFirst();
        });
  }

  static Stream<Typeface> installed() {
    return Installed.FILES.stream()
        .flatMap(file -> OPENED.computeIfAbsent(file, Typeface::in).stream());
  }

  private static boolean writesNumbers(Typeface face) {
    return face.pictures == null && face.has("0123456789Aa");
  }

  private static Typeface loadBuiltIn() {
    try (InputStream in = PDDocument.class.getResourceAsStream(BUILT_IN_FILE)) {
      return new Typeface(Font.createFont(Font.TRUETYPE_FONT, in));
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException(e);
    }
  }

  private static final class Installed {
    static final List<File> FILES =
        new FontFileFinder()
            .find().stream()
                .map(File::new)
                // macOS has a font that claims every character, and draws each as a box.
                .filter(
                    file ->
                        name(file).matches(".*[.](ttf|ttc|otf)")
                            && !name(file).startsWith("lastresort"))
                .sorted(
                    Comparator.comparingInt(Installed::rank)
                        .thenComparing(file -> VARIANT.matcher(name(file)).find())
                        .thenComparing(File::getName))
                .toList();

    private static int rank(File file) {
      return (int) PREFERRED.stream().takeWhile(start -> !name(file).startsWith(start)).count();
    }

    private static String name(File file) {
      return file.getName().toLowerCase(Locale.ROOT);
    }
  }
}
