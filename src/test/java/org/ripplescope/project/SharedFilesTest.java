package org.ripplescope.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Texts;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Workbench;

/** Other programs hold a project's files, and leave their own among them. */
class SharedFilesTest {
  @TempDir Path folder;

  @Test
  void aSharingViolationIsWaitedOutAndAMissingFileIsNot() throws IOException {
    AtomicInteger attempts = new AtomicInteger();
    int done =
        AtomicFiles.retrying(
            () -> {
              if (attempts.incrementAndGet() < 4) {
                throw new FileSystemException("f", null, "being used by another process");
              }
              return attempts.get();
            });
    assertThat(done).isEqualTo(4);
    assertThatThrownBy(
            () ->
                AtomicFiles.retrying(
                    () -> Files.size(folder.resolve("f" + attempts.incrementAndGet()))))
        .isInstanceOf(NoSuchFileException.class);
    assertThat(attempts).hasValue(5);
  }

  /** On Windows, no file that is open in this way can be moved, replaced or deleted. */
  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aSaveOutlastsAScanner() throws IOException {
    Path target = Files.writeString(folder.resolve("a.txt"), "old");
    AtomicFiles.replace(
        target,
        file -> {
          RandomAccessFile scanner =
              new RandomAccessFile(Files.writeString(file, "new").toFile(), "r");
          CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
              .execute(() -> IOUtils.closeQuietly(scanner));
        });
    assertThat(target).hasContent("new");
    assertThat(Folders.names(folder)).containsExactly("a.txt");
  }

  @Test
  void aStoredFileIsReplacedOnlyIfItIsDamaged() throws IOException {
    Store store = new Store(folder);
    String hash = store.put("text");
    Path file = Files.setLastModifiedTime(folder.resolve(hash + ".cbor"), FileTime.fromMillis(0));
    store.put("text");
    assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
    Files.writeString(file, "damaged");
    store.put("text");
    assertThat(Store.hashOf(file)).isEqualTo(hash);
    assertThat(Folders.names(folder)).hasSize(1);
  }

  @Test
  void aFileManagersLeavingsDoNotStopTheHistoryBeingCleared() throws IOException {
    Workbench bench = Workbench.at(folder);
    Project project = bench.project();
    Datasets.add(project, "forum", SimulatedForum.of(60, 40, 1).dataset(), List.of());
    Entries.delete(
        project, bench.compare(Request.of("opinion", Map.of()), "comments-received").entry());
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path each : all.filter(Files::isDirectory).toList()) {
        Files.write(each.resolve(".DS_Store"), new byte[] {0, (byte) 0xff});
      }
    }
    project.clearHistory();
    assertThat(folder.resolve("store/trials")).isDirectoryNotContaining(Files::isDirectory);
    // The cache is trimmed now and then, by reading what it keeps.
    for (int recipe = 0; recipe < 70; recipe++) {
      Files.setLastModifiedTime(
          folder.resolve("store/cache/keys/.DS_Store"), FileTime.fromMillis(Long.MAX_VALUE >> 21));
      project.cache().get("r" + recipe, Texts.of(), String.class, () -> "kept");
    }
    assertThat(project.cache().get("r69", Texts.of(), String.class, () -> "derived again"))
        .isEqualTo("kept");
  }
}
