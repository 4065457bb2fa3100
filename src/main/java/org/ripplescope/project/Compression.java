package org.ripplescope.project;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Parallel;

/** Large stored files are Zstandard frames. Small ones are not worth loading the library for. */
final class Compression {
  private static final int LARGE = 4 << 20;

  /** A report's tables repeat columns of a million rows, which only a long window sees. */
  private static final int WINDOW_BITS = 25;

  private static final byte[] MAGIC = {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD};

  private Compression() {}

  /** The file's content, whether it is compressed or not. */
  static InputStream open(Path file) throws IOException {
    PushbackInputStream in =
        new PushbackInputStream(
            AtomicFiles.retrying(() -> Files.newInputStream(file)), MAGIC.length);
    byte[] start = in.readNBytes(MAGIC.length);
    in.unread(start);
    return Arrays.equals(start, MAGIC)
        ? new BufferedInputStream(new ZstdInputStreamNoFinalizer(in), 1 << 17)
        : in;
  }

  /** Holds bytes back until it is clear whether they are many. Closing it closes the target. */
  static final class Output extends OutputStream {
    private final OutputStream target;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private @Nullable OutputStream frame;
    private boolean closed;

    Output(OutputStream target) {
      this.target = target;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (frame == null && length > LARGE - held.size()) {
        // Any number of workers from one on gives the same bytes.
        frame =
            new ZstdOutputStreamNoFinalizer(target)
                .setLong(WINDOW_BITS)
                .setWorkers(Math.min(4, Parallel.threads()));
        held.writeTo(frame);
      }
      (frame == null ? held : frame).write(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
      if (!closed) {
        closed = true;
        try (OutputStream last = frame == null ? target : frame) {
          if (frame == null) {
            held.writeTo(last);
          }
        }
      }
    }
  }
}
