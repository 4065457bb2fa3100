package org.ripplescope.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

class StoreTest {
  record Blocks(List<double[]> arrays) {}

  @TempDir Path folder;

  @Test
  void arraysOfAnyLengthComeBackAfterLongerOnes() throws IOException {
    // 512 doubles just fill the first page.
    List<double[]> arrays =
        IntStream.of(0, 512, 1_500_000, 513, 0, 511)
            .mapToObj(length -> Streams.of(length).doubles(length).toArray())
            .toList();
    String hash = new Store(folder).put(new Blocks(arrays));
    Blocks read = new Store(folder).get(hash, Blocks.class, "blocks", Progress.NONE);
    assertThat(Arrays.deepEquals(read.arrays().toArray(), arrays.toArray())).isTrue();
  }

  @Test
  void aCancelledReadingIsNotTakenForDamage() throws IOException {
    String hash = new Store(folder).put(new Blocks(List.of(new double[100_000])));
    Progress cancelled =
        new Progress() {
          @Override
          public void checkCancelled() {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> new Store(folder).get(hash, Blocks.class, "blocks", cancelled))
        .isInstanceOf(CancellationException.class);
  }
}
