package org.ripplescope.ingest.source;

import java.io.IOException;
import java.io.Reader;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Reports progress, notices Cancel and holds the limit on line length, under any parser. */
final class WatchedReader extends Reader {
  private final Reader text;
  private final int longestLine;
  private final Source source;
  private final double size;
  private final Progress progress;
  private long position;
  private long lineLength;

  WatchedReader(Reader text, int longestLine, Source source, Progress progress) {
    this.text = text;
    this.longestLine = longestLine;
    this.source = source;
    this.size = (double) source.size();
    this.progress = progress;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int count = text.read(buffer, offset, length);
    if (count < 0) {
      return count;
    }
    int last = offset + count - 1;
    while (last >= offset && buffer[last] != '\n' && buffer[last] != '\r') {
      last--;
    }
    lineLength = (last < offset ? lineLength : 0) + offset + count - 1 - last;
    if (lineLength > longestLine && longestLine < Integer.MAX_VALUE) {
      throw Source.refusal(source.name(), Message.of("ingest.limit.line", longestLine));
    }
    position += count;
    progress.update(Math.min(1, position / size));
    return count;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
