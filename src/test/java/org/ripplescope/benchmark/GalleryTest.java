package org.ripplescope.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GalleryTest {
  @Test
  void theFirstEntriesGiveWhatThePageShows(@TempDir Path folder) throws IOException {
    String recipe = GalleryBenchmark.recipe();
    String start =
        new GalleryBenchmark(folder, folder)
            .page(recipe.substring(0, recipe.indexOf("### Liao et al., Figure 3")));
    assertThat(start).contains("| users | 300 |", "](gallery/cascades-figure-2.png)");
    assertThat(ImageIO.read(folder.resolve("gallery/cascades-figure-2.png").toFile()).getWidth())
        .isGreaterThan(600);
    assertThat(Files.readString(Path.of("docs/gallery.md"))).startsWith(start);
  }

  @Test
  void thePageHasTheCommandsOfTheRecipe() throws IOException {
    assertThat(blocks(Files.readString(Path.of("docs/gallery.md"))))
        .isNotEmpty()
        .isEqualTo(blocks(GalleryBenchmark.recipe()));
  }

  private static List<String> blocks(String page) {
    return GalleryBenchmark.BLOCK.matcher(page).results().map(MatchResult::group).toList();
  }
}
