package org.ripplescope.ingest.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * One unpacked file.
 *
 * @param name as the user knows it, with its path inside a folder or an archive
 * @param member whether it came in a folder or an archive, and was not chosen by itself
 */
public record Source(String name, Path file, boolean member, long size) {
  private static final Set<String> PACKINGS = Set.of(".gz", ".zst", ".bz2");

  public Source(String name, Path file, boolean member) {
    this(name, file, member, file.toFile().length());
  }

  /** The file's own name, without folders and packing extensions. */
  public static String baseName(String name) {
    String own = name.substring(name.lastIndexOf('/') + 1);
    int dot = own.lastIndexOf('.');
    return dot >= 0 && PACKINGS.contains(own.substring(dot).toLowerCase(Locale.ROOT))
        ? own.substring(0, dot)
        : own;
  }

  /** A table's name without the part in brackets. */
  public static String withoutPart(String table) {
    int part = table.endsWith("]") ? table.indexOf(" [") : -1;
    return part < 0 ? table : table.substring(0, part);
  }

  public static InputException refusal(String name, int line, Message cause) {
    return InputException.of("ingest.refused.line", name, Integer.toString(line), cause);
  }

  public static InputException refusal(String name, Message cause) {
    return InputException.of("ingest.refused.file", name, cause);
  }

  static InputException unreadable(String name, Exception e) {
    Message cause =
        switch (e) {
          case NoSuchFileException _ -> Message.of("ingest.file.absent");
          case AccessDeniedException _ -> Message.of("ingest.file.denied");
          default -> Message.of("ingest.file.damaged", firstLine(e));
        };
    return new InputException(refusal(name, cause).message(), e);
  }

  static String firstLine(Throwable e) {
    return Objects.requireNonNullElse(e.getMessage(), "").lines().findFirst().orElse("");
  }

  /** The file's text, with its start at hand for recognising the format. */
  static final class Text implements AutoCloseable {
    static final int HEAD_CHARS = 1 << 20;

    private final Source source;
    private final Progress progress;
    private final String head;

    private final boolean whole;
    private final boolean part;

    /**
     * The reader that gave the head, kept for the first pass because opening reads the whole file.
     */
    private final AtomicReference<@Nullable Reader> unused = new AtomicReference<>();

    Text(Source source, Progress progress) {
      this.source = source;
      this.progress = progress;
      // No encoding gives more characters than it has bytes.
      CharBuffer start = CharBuffer.allocate((int) Math.min(source.size() + 1, HEAD_CHARS));
      try {
        Reader reader = decode();
        unused.set(reader);
        reader.mark(start.capacity() < HEAD_CHARS ? 1 : HEAD_CHARS + 1);
        while (start.hasRemaining() && reader.read(start) >= 0) {
          progress.checkCancelled();
        }
        if (start.position() == HEAD_CHARS) {
          reader.reset();
        }
      } catch (IOException e) {
        close();
        throw unreadable(source.name, e);
      }
      head = start.flip().toString();
      whole = head.length() < HEAD_CHARS;
      part = false;
    }

    private Text(Text text, String head) {
      source = text.source;

      progress = Progress.NONE;
      this.head = head;
      whole = true;
      part = true;
    }

    String name() {
      return source.name;
    }

    long size() {
      return source.size();
    }

    String head() {
      return head;
    }

    boolean isShort() {
      return whole;
    }

    /** Whether this is only the {@link #start} of a longer text. */
    boolean isPart() {
      return part;
    }

    /** The whole lines of the head, as a text of their own. */
    Text start() {
      int end = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
      return whole || end < 0 ? this : new Text(this, head.substring(0, end));
    }

    /** A reader of the text, which refuses lines above the limit. */
    Reader open(int longestLine) throws IOException {
      Reader text = whole ? new StringReader(head) : unused.getAndSet(null);
      return new WatchedReader(text == null ? decode() : text, longestLine, source, progress);
    }

    /** All of it, for formats that are not made of lines. */
    String all() {
      try (Reader reader = open(Integer.MAX_VALUE)) {
        return IOUtils.toString(reader);
      } catch (IOException e) {
        throw unreadable(source.name, e);
      }
    }

    /** The first lines that are not blank. */
    List<String> firstLines(int count) {
      return start().head.lines().filter(line -> !line.isBlank()).limit(count).toList();
    }

    /** Hands each line and its number to {@code sink} until it returns false. */
    void lines(BiPredicate<Integer, String> sink) {
      try (BufferedReader reader = new BufferedReader(open(Limits.LINE_CHARS))) {
        int number = 1;
        String line = reader.readLine();
        while (line != null && sink.test(number++, line)) {
          line = reader.readLine();
        }
      } catch (IOException e) {
        throw unreadable(source.name, e);
      }
    }

    @Override
    public void close() {
      Reader reader = unused.getAndSet(null);
      try {
        if (reader != null) {
          reader.close();
        }
      } catch (IOException e) {
        throw unreadable(source.name, e);
      }
    }

    private Reader decode() throws IOException {
      return ReaderFactory.createBufferedReader(source.file.toFile(), UTF_8);
    }
  }
}
