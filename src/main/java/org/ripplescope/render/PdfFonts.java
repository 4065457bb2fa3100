package org.ripplescope.render;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** The TrueType fonts embedded in one PDF. The system's are opened only as characters need them. */
final class PdfFonts implements Closeable {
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
          "dejavusans.");

  private final PDDocument document;
  private final Map<TrueTypeFont, PDFont> embedded = new LinkedHashMap<>();
  private final Map<Integer, Optional<PDFont>> byCharacter = new HashMap<>();
  private final Deque<Closeable> open = new ArrayDeque<>();

  PdfFonts(PDDocument document) throws IOException {
    this.document = document;
    try (InputStream in = PDDocument.class.getResourceAsStream(Lettering.BASE_FONT)) {
      TrueTypeFont base = new TTFParser().parse(new RandomAccessReadBuffer(in));
      open.push(base);
      embed(base);
    }
  }

  /** An embedded font that has this character. */
  Optional<PDFont> with(int codePoint) {
    return byCharacter.computeIfAbsent(codePoint, this::find);
  }

  @Override
  public void close() throws IOException {
    while (!open.isEmpty()) {
      open.pop().close();
    }
  }

  private Optional<PDFont> find(int codePoint) {
    return embedded.entrySet().stream()
        .filter(entry -> has(entry.getKey(), codePoint))
        .map(Map.Entry::getValue)
        .findFirst()
        .or(() -> Installed.FILES.stream().flatMap(f -> embed(f, codePoint).stream()).findFirst());
  }

  private Optional<PDFont> embed(File file, int codePoint) {
    try {
      List<TrueTypeFont> faces = new ArrayList<>();
      if (name(file).endsWith(".ttc")) {
        TrueTypeCollection collection = new TrueTypeCollection(file);
        open.push(collection);
        collection.processAllFonts(faces::add);
      } else {
        faces.add(new TTFParser().parse(new RandomAccessReadBufferedFile(file)));
        open.push(faces.getFirst());
      }
      TrueTypeFont face = faces.getFirst();
      if (face.getTableMap().containsKey("glyf") && has(face, codePoint)) {
        return Optional.of(embed(face));
      }
      open.pop().close();
      return Optional.empty();
    } catch (IOException unreadableOrNotLicensedForEmbedding) {
      return Optional.empty();
    }
  }

  private PDFont embed(TrueTypeFont face) throws IOException {
    // A ligature would not be found by a search for its letters.
    face.setEnableGsub(false);
    PDFont font = PDType0Font.load(document, face, true);
    embedded.put(face, font);
    return font;
  }

  private static boolean has(TrueTypeFont face, int codePoint) {
    try {
      return face.getUnicodeCmapLookup().getGlyphId(codePoint) != 0;
    } catch (IOException noUnicodeTable) {
      return false;
    }
  }

  private static String name(File file) {
    return file.getName().toLowerCase(Locale.ROOT);
  }

  private static final class Installed {
    static final List<File> FILES =
        new FontFileFinder()
            .find().stream()
                .map(File::new)
                .filter(file -> name(file).endsWith(".ttf") || name(file).endsWith(".ttc"))
                .sorted(Comparator.comparingInt(Installed::rank).thenComparing(File::getName))
                .toList();

    private static int rank(File file) {
      return (int) PREFERRED.stream().takeWhile(start -> !name(file).startsWith(start)).count();
    }
  }
}
