package org.ripplescope.render.font;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One face of a font file. The same face measures a label, draws it, and is embedded in a PDF. */
public final class Typeface {
  /** Metrics that do not depend on the device, so every format has the same layout. */
  private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

  private static final int COLLECTION = 0x74746366;

  /** Java rounds the advances of small type. */
  private static final float MEASURED_AT = 1000;

  final Font font;

  /** Null for the built-in face. */
  public final @Nullable File file;

  /** Its place in a collection. */
  public final int index;

  /** Whether it has TrueType outlines, which are all that a PDF can embed. */
  public final boolean trueType;

  /** The pictures of a colour emoji font, which Java itself does not draw. */
  public final @Nullable EmojiPictures pictures;

  Typeface(Font builtIn) {
    this(builtIn, null, 0, true, null);
  }

  private Typeface(
      Font font,
      @Nullable File file,
      int index,
      boolean trueType,
      @Nullable EmojiPictures pictures) {
    this.font = font.deriveFont(MEASURED_AT);
    this.file = file;
    this.index = index;
    this.trueType = trueType;
    this.pictures = pictures;
  }

  /** The faces in a font file; none if it cannot be read. */
  static List<Typeface> in(File file) {
    try (FileChannel channel = FileChannel.open(file.toPath())) {
      ByteBuffer bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
      List<Typeface> faces = new ArrayList<>();
      for (Font font : Font.createFonts(file)) {
        Map<String, ByteBuffer> tables = tables(bytes, faces.size());
        EmojiPictures pictures = EmojiPictures.in(tables);
        faces.add(
            new Typeface(
                font,
                file,
                faces.size(),
                pictures == null && tables.containsKey("glyf"),
                pictures));
      }
      return faces;
    } catch (IOException
        | FontFormatException
        | IndexOutOfBoundsException
        | IllegalArgumentException unreadable) {
      return List.of();
    }
  }

  public String family() {
    return font.getFamily(Locale.ROOT);
  }

  boolean has(String text) {
    return font.canDisplayUpTo(text) < 0 && (pictures == null || picture(text).isPresent());
  }

  /** In font sizes. A face of pictures takes one emoji at a time. */
  public double width(String text) {
    return pictures != null
        ? EmojiPictures.WIDTH
        : font.getStringBounds(text, METRICS).getWidth() / MEASURED_AT;
  }

  /** The one picture that stands for an emoji, be it a single character or a sequence. */
  Optional<BufferedImage> picture(String emoji) {
    if (pictures == null) {
      return Optional.empty();
    }
    GlyphVector glyphs = font.layoutGlyphVector(METRICS, emoji.toCharArray(), 0, emoji.length(), 0);
    return glyphs.getNumGlyphs() == 1 ? pictures.of(glyphs.getGlyphCode(0)) : Optional.empty();
  }

  private static Map<String, ByteBuffer> tables(ByteBuffer file, int face) {
    int start = file.getInt(0) == COLLECTION ? file.getInt(12 + 4 * face) : 0;
    Map<String, ByteBuffer> tables = new HashMap<>();
    for (int t = 0; t < file.getChar(start + 4); t++) {
      int entry = start + 12 + 16 * t;
      tables.put(
          StandardCharsets.US_ASCII.decode(file.slice(entry, 4)).toString(),
          file.slice(file.getInt(entry + 8), file.getInt(entry + 12)));
    }
    return tables;
  }
}
