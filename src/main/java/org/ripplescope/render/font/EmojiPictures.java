package org.ripplescope.render.font;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/**
 * The PNG images of a colour emoji font: OpenType's CBLC and CBDT tables (Noto), or sbix (Apple).
 */
final class EmojiPictures {
  /** Of every emoji, in font sizes. */
  static final double WIDTH = 1.2;

  /** A glyph's bytes from the start of its PNG; null if it has none. */
  private final IntFunction<@Nullable ByteBuffer> locate;

  private final Map<Integer, Optional<BufferedImage>> decoded = new ConcurrentHashMap<>();

  private EmojiPictures(IntFunction<@Nullable ByteBuffer> locate) {
    this.locate = locate;
  }

  /** Null for a font of outlines. */
  static @Nullable EmojiPictures in(Map<String, ByteBuffer> tables) {
    ByteBuffer index = tables.get("CBLC");
    ByteBuffer data = tables.get("CBDT");
    ByteBuffer strikes = tables.get("sbix");
    if (index != null && data != null) {
      return new EmojiPictures(glyph -> inCbdt(index, data, glyph));
    }
    return strikes == null ? null : new EmojiPictures(glyph -> inSbix(strikes, glyph));
  }

  Optional<BufferedImage> of(int glyph) {
    return decoded.computeIfAbsent(glyph, this::decode);
  }

  private Optional<BufferedImage> decode(int glyph) {
    try {
      ByteBuffer found = locate.apply(glyph);
      if (found == null) {
        return Optional.empty();
      }
      byte[] png = new byte[found.remaining()];
      found.get(png);
      BufferedImage read = ImageIO.read(new ByteArrayInputStream(png));
      if (read == null) {
        return Optional.empty();
      }
      // The files are indexed, and a PDF would lose their transparency.
      BufferedImage plain =
          new BufferedImage(read.getWidth(), read.getHeight(), BufferedImage.TYPE_INT_ARGB);
      plain.createGraphics().drawImage(read, 0, 0, null);
      return Optional.of(plain);
    } catch (IOException | IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
  }

  /** In the last, largest size; index format 1 with image format 17, as emoji fonts have it. */
  private static @Nullable ByteBuffer inCbdt(ByteBuffer index, ByteBuffer data, int glyph) {
    int size = 8 + 48 * (index.getInt(4) - 1);
    int ranges = index.getInt(size);
    for (int r = 0; r < index.getInt(size + 8); r++) {
      int first = index.getChar(ranges + 8 * r);
      int table = ranges + index.getInt(ranges + 8 * r + 4);
      if (glyph >= first
          && glyph <= index.getChar(ranges + 8 * r + 2)
          && index.getChar(table) == 1
          && index.getChar(table + 2) == 17) {
        int at = index.getInt(table + 4) + index.getInt(table + 8 + 4 * (glyph - first));
        return data.slice(at + 9, data.getInt(at + 5));
      }
    }
    return null;
  }

  private static ByteBuffer inSbix(ByteBuffer table, int glyph) {
    int strike = table.getInt(4 + 4 * table.getInt(4));
    int from = table.getInt(strike + 4 + 4 * glyph) + 8;
    return table.slice(strike + from, Math.max(0, table.getInt(strike + 8 + 4 * glyph) - from));
  }
}
