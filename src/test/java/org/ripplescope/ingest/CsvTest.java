package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvTest {
  private static final List<String> PIECES =
      List.of(
          "\"",
          "\"\"",
          ",",
          ";",
          ";\"",
          ",\"",
          "\tx",
          "|",
          "，",
          "\n",
          "\r\n",
          " x",
          "# x",
          "好",
          "a",
          "\npost;user;time;text;location\n",
          "&amp;");

  @TempDir Path folder;

  @Test
  void everyFileThatFollowsRfc4180ReadsBack() {
    SplittableRandom random = new SplittableRandom(4180);
    for (int trial = 0; trial < 300; trial++) {
      String separator = List.of(",", ",", ";", "\t").get(trial % 4);
      String end = random.nextBoolean() ? "\r\n" : "\n";
      StringBuilder file = new StringBuilder(String.join(separator, "post", "text", "note"));
      List<String> texts = new ArrayList<>();
      for (int row = random.nextInt(1, 12); row > 0; row--) {
        String text =
            random
                .ints(random.nextInt(1, 8), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
        texts.add(text);
        String quoted = '"' + text.replace("\"", "\"\"") + '"';
        file.append(end).append(String.join(separator, "p" + row, quoted, quoted));
      }
      file.append(random.nextBoolean() ? end : "");
      assertThat(texts(file.toString())).as(file.toString()).isEqualTo(texts);
    }
  }

  @Test
  void aQuotedCellMayCrossTheEndOfTheSampledStart() {
    String text = "a,b,c\n".repeat(200_000);
    assertThat(texts("post,text\np,x\nq,\"" + text + "\"\nr,y\n")).containsExactly("x", text, "y");
  }

  @Test
  void quotesThatNobodyEscapedStayInTheText() {
    assertThat(texts("post,text\np,\"Dry\" he said\nq, \"two,\nlines\"\n\"r\",\"a \"b\" c\"\n"))
        .containsExactly("\"Dry\" he said", "two,\nlines", "\"a \"b\" c\"");
  }

  @Test
  void anOpenQuoteSpoilsOnlyItsRow() {
    Path file = Reading.write(folder, "posts.csv", "post,text\np,\"open\nq,x\nr,\"a\nb\"\ns,\"end");
    Imported imported = Reading.read("bad-rows:skip", file);
    assertThat(imported.dataset().posts().text().stream()).containsExactly("x", "a\nb");
    assertThat(imported.report().tables().getFirst().skipped())
        .map(ImportReport.Skipped::line)
        .containsExactly(2, 6);
  }

  @Test
  void aHeaderMayStartLikeAComment() {
    assertThat(texts("# of likes,post,text\n3,p,x\n")).containsExactly("x");
  }

  private List<String> texts(String file) {
    return Reading.read(Reading.write(folder, "posts.csv", file)).dataset().posts().text().stream()
        .toList();
  }
}
