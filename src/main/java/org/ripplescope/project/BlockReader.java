package org.ripplescope.project;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/**
 * Reads an array from a block of little-endian bytes. The parser does not tell a block's length
 * beforehand, so the bytes wait in pages that serve all arrays of a file; fresh memory for each
 * would cost more than the reading.
 */
final class BlockReader<A> extends ValueDeserializer<A> {
  private static final int FIRST_PAGE = 1 << 12;

  /** With its header, this fills two regions of the heap, which the collector never copies. */
  private static final int LARGEST_PAGE = (4 << 20) - 64;

  /** Copies so many values to a place in an array. */
  interface Copy<A> {
    void copy(ByteBuffer from, A to, int at, int count);
  }

  private final IntFunction<A> allocate;
  private final int width;
  private final Copy<A> copy;

  BlockReader(IntFunction<A> allocate, int width, Copy<A> copy) {
    this.allocate = allocate;
    this.width = width;
    this.copy = copy;
  }

  @Override
  public A deserialize(JsonParser in, DeserializationContext context) {
    Pages pages = context.getAttribute(Pages.class) instanceof Pages used ? used : new Pages();
    context.setAttribute(Pages.class, pages);
    A array = allocate.apply(in.readBinaryValue(pages) / width);
    int at = 0;
    for (ByteBuffer page : pages.all.subList(0, pages.current + 1)) {
      int count = page.flip().remaining() / width;
      copy.copy(page, array, at, count);
      at += count;
      page.clear();
    }
    pages.current = 0;
    return array;
  }

  /** Every page holds whole values. */
  private static final class Pages extends OutputStream {
    final List<ByteBuffer> all = new ArrayList<>(List.of(page(FIRST_PAGE)));
    int current;

    private static ByteBuffer page(int size) {
      return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      for (int done = 0; done < length; ) {
        ByteBuffer page = all.get(current);
        int count = Math.min(page.remaining(), length - done);
        page.put(bytes, offset + done, count);
        done += count;
        if (!page.hasRemaining() && ++current == all.size()) {
          all.add(page(Math.min(LARGEST_PAGE, 4 * page.capacity())));
        }
      }
    }
  }
}
