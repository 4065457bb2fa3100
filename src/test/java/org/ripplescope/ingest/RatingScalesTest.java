package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Sentiment;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Ratings;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.task.Progress;

class RatingScalesTest {
  private static final Path SIGNED = Path.of("src/test/resources/answers/ratings-1.csv");
  private static final Path UNSIGNED = Path.of("src/test/resources/answers/ratings-2.csv");
  private static final List<String> RIGHT = List.of("-1 NEGATIVE", "0 NEUTRAL", "1 POSITIVE");

  @TempDir private Path folder;

  @Test
  void zeroIsNeutralInBothFilesInEitherOrderAndOnAppend() {
    for (List<Path> files : List.of(List.of(SIGNED, UNSIGNED), List.of(UNSIGNED, SIGNED))) {
      assertThat(readings(read(files.getFirst(), files.getLast()))).isEqualTo(RIGHT);
      Imported appended = append(read(files.getFirst()), files.getLast());
      assertThat(appended.dataset().interactions().size()).isEqualTo(6);
      assertThat(readings(appended.dataset())).isEqualTo(RIGHT);
      assertThat(appended.report().notes().toString().contains("read again"))
          .isEqualTo(files.getFirst().equals(UNSIGNED));
      assertThat(Importer.preview(files, ImportOptions.DEFAULTS, Progress.NONE))
          .allSatisfy(preview -> assertThat(preview.ratings()).contains(new Ratings(-1, 1)));
    }
  }

  @Test
  void aFileOfLowMarksIsOnTheTenPointScaleOfTheOthers() throws IOException {
    assertThat(
            readings(
                read(file("a", "rating", 2, 4), file("b", "rating", 3), file("c", "rating", 9))))
        .containsExactly("2 NEGATIVE", "3 NEGATIVE", "4 NEGATIVE", "9 POSITIVE");
  }

  @Test
  void starsBesideASignedScaleKeepTheirOwnOrAreAskedAbout() throws IOException {
    assertThat(readings(read(SIGNED, file("a", "rating", 2, 5))))
        .contains("2 NEGATIVE", "0 NEUTRAL");
    Path stars = file("b", "sentiment", 2, 5);
    assertThatThrownBy(() -> read(SIGNED, stars)).isInstanceOf(Question.Unanswered.class);
  }

  @Test
  void anAppendAsksForThresholdsThatTheUserChoseBefore() throws IOException {
    ImportOptions strict = ImportOptions.DEFAULTS.with(Setting.RATINGS, "3,5");
    Dataset base =
        Importer.read(List.of(file("a", "rating", 3, 4, 5)), strict, Progress.NONE).dataset();
    Path more = file("b", "rating", 3, 5);
    assertThatThrownBy(() -> append(base, more)).isInstanceOf(Question.Unanswered.class);
    assertThat(readings(Importer.append(base, List.of(more), strict, Progress.NONE).dataset()))
        .containsExactly("3 NEGATIVE", "4 NEUTRAL", "5 POSITIVE");
  }

  private Path file(String name, String header, int... ratings) throws IOException {
    StringBuilder text = new StringBuilder("user,parent_user," + header + "\n");
    IntStream.of(ratings).forEach(rating -> text.append(name + rating + ",x," + rating + "\n"));
    return Files.writeString(folder.resolve(name + ".csv"), text);
  }

  private static Dataset read(Path... files) {
    return Importer.read(List.of(files), ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  private static Imported append(Dataset base, Path file) {
    return Importer.append(base, List.of(file), ImportOptions.DEFAULTS, Progress.NONE);
  }

  private static List<String> readings(Dataset data) {
    Interactions acts = data.interactions();
    return IntStream.range(0, acts.size())
        .mapToObj(
            row ->
                acts.extras().find("rating").orElseThrow().get(row)
                    + " "
                    + Sentiment.of(acts.sentiment().get(row)).orElseThrow())
        .distinct()
        .sorted()
        .toList();
  }
}
