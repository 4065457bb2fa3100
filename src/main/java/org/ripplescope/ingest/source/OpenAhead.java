package org.ripplescope.ingest.source;

import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ripplescope.task.Progress;

/** Opens the next short files on other threads, while the caller takes them in, in order. */
public final class OpenAhead {
  private static final int FILES = 16;

  private final Iterator<Source> coming;
  private final Function<String, TableHints> hints;
  private final Map<Source, CompletableFuture<Optional<List<Sheet>>>> opening = new HashMap<>();

  /**
   * @param files in the order in which they will be asked for
   * @param hints is called from any thread
   */
  public OpenAhead(List<Source> files, Function<String, TableHints> hints) {
    coming = files.size() > 1 ? files.iterator() : Collections.emptyIterator();
    this.hints = hints;
  }

  /** As {@link FileFormats#open}. */
  public void open(Source source, Progress progress, Consumer<List<Sheet>> use) {
    while (opening.size() < FILES && coming.hasNext()) {
      Source next = coming.next();
      opening.put(
          next,
          CompletableFuture.supplyAsync(
              () -> FileFormats.ofShortText(next, hints), ForkJoinPool.commonPool()));
    }
    Optional<List<Sheet>> sheets;
    try {
      sheets = Optional.ofNullable(opening.remove(source)).flatMap(CompletableFuture::join);
    } catch (CompletionException e) {
      // Opened again below, it fails as it would have on this thread.
      sheets = Optional.empty();
    }
    progress.update(0);
    sheets.ifPresentOrElse(use, () -> FileFormats.open(source, hints, progress, use));
  }
}
