package org.ripplescope.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.task.Progress;

class CascadesTest {
  @TempDir Path folder;

  /** By post, its members in order, each with {@code <} and their parent. */
  private static Map<String, String> spelled(Dataset data) {
    Cascades cascades = Cascades.of(data);
    Texts ids = data.users().id();
    Map<String, String> byPost = new TreeMap<>();
    for (int c = 0; c < cascades.count(); c++) {
      int root = cascades.start(c);
      byPost.put(
          data.posts().id().get(cascades.post(c)),
          IntStream.range(root, cascades.end(c))
              .mapToObj(
                  e ->
                      ids.get(cascades.user(e))
                          + (cascades.parent(e) < 0
                              ? ""
                              : "<" + ids.get(cascades.user(root + cascades.parent(e)))))
              .collect(Collectors.joining(" ")));
    }
    return byPost;
  }

  private Dataset read(String name, List<String> lines) throws IOException {
    Path file = Files.write(folder.resolve(name), lines);
    return Importer.read(List.of(file), ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  @ParameterizedTest
  @CsvSource({
    "b:1:a c:2:a, a b<a c<a", // an author who is only a parent
    "b:1 c:2:a d:3:a, a b c<a d<a", // even where the first row names nobody
    "a:0 b:1:a d:2:c e:3:c, a b<a c d<c e<c", // a relay without a row
    "b:1:a d:2:c e:3:c, a b<a c d<c e<c", // who is named more often than the author
    "a:0 c:1:b b:2:a, a b<a c<b", // a parent whose row is later
    "b:1:a a:2:b, a b<a", // an author who answers a comment
    "b:0 a:0 c:1:a d:2:a e:3:b, a b c<a d<a e<b", // a tie for the first place
    "a:0 b:1:b, a b"
  })
  void whoeverIsNamedAsAParentIsAMemberByThen(String script, String cascade) {
    assertThat(spelled(Scripts.of(5, script))).containsEntry("p0", cascade);
  }

  @Test
  void theOrderOfRowsChangesNoCascade() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 15; trial++) {
      List<String> rows = new ArrayList<>();
      for (int row = 0; row < 120; row++) {
        String parent = random.nextBoolean() ? "" : "u" + random.nextInt(14);
        rows.add(
            "u%d,p%d,%s,%d"
                .formatted(random.nextInt(12), random.nextInt(12), parent, random.nextInt(3)));
      }
      List<Map<String, String>> readings = new ArrayList<>();
      for (int order = 0; order < 2; order++) {
        Collections.shuffle(rows, random);
        List<String> lines = new ArrayList<>(rows);
        lines.addFirst("user,post,parent_user,time");
        readings.add(spelled(read("reposts.csv", lines)));
      }
      assertThat(readings.getFirst()).hasSize(12).isEqualTo(readings.getLast());
    }
  }

  @Test
  void aTieFavoursNobody() {
    String[] scripts = Collections.nCopies(400, "a:0 b:0").toArray(String[]::new);
    assertThat(spelled(Scripts.of(2, scripts)).values().stream().filter("a b"::equals).count())
        .isBetween(160L, 240L);
  }

  @Test
  void aFileOfCascadesKeepsItsOrderAmongTies() throws IOException {
    Dataset data =
        read("cascades.txt", List.of("e 5,d 5,c 5,b 5,a 5,f 6", "a 7,b 7,c 7,d 7,e 7,f 8"));
    assertThat(spelled(data).values()).containsExactly("e d c b a f", "a b c d e f");
  }
}
