package org.ripplescope.export;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.font.Typeface;

/** The fonts embedded in one PDF, each with only the characters that it uses. */
final class PdfFonts implements Closeable {
  private final PDDocument document;
  private final Map<Typeface, Optional<PDFont>> embedded = new HashMap<>();
  private final Deque<Closeable> open = new ArrayDeque<>();

  PdfFonts(PDDocument document) {
    this.document = document;
  }

  /** The embedded font that writes this run, if there can be one. */
  Optional<PDFont> of(TextRenderer.Run run) {
    return embedded
        .computeIfAbsent(run.face(), this::embed)
        .filter(font -> writes(font, run.text()));
  }

  @Override
  public void close() throws IOException {
    while (!open.isEmpty()) {
      open.pop().close();
    }
  }

  private Optional<PDFont> embed(Typeface face) {
    if (!face.trueType) {
      return Optional.empty();
    }
    try {
      TrueTypeFont font = read(face);
      // A ligature would not be found by a search for its letters.
      font.setEnableGsub(false);
      return Optional.of(PDType0Font.load(document, font, true));
    } catch (IOException unreadableOrNotLicensedForEmbedding) {
      return Optional.empty();
    }
  }

  private TrueTypeFont read(Typeface face) throws IOException {
    File file = face.file;
    if (file == null) {
      try (InputStream in = PDDocument.class.getResourceAsStream(Fonts.BUILT_IN_FILE)) {
        return new TTFParser().parse(new RandomAccessReadBuffer(in));
      }
    }
    if (file.getName().toLowerCase(Locale.ROOT).endsWith(".ttc")) {
      TrueTypeCollection collection = new TrueTypeCollection(file);
      open.push(collection);
      List<TrueTypeFont> faces = new ArrayList<>();
      collection.processAllFonts(faces::add);
      return faces.get(face.index);
    }
    TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBufferedFile(file));
    open.push(font);
    return font;
  }

  private static boolean writes(PDFont font, String text) {
    try {
      return font.encode(text).length > 0;
    } catch (IOException | IllegalArgumentException lacksACharacter) {
      return false;
    }
  }
}
