package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.ingest.cell.Cause;

class CascadeFormatsTest {
  @TempDir Path folder;

  @Test
  void randomTreesReadBackAsPathsAndAsEdges() {
    SplittableRandom random = new SplittableRandom(15);
    for (int trial = 0; trial < 30; trial++) {
      List<String> paths = new ArrayList<>(List.of("0"));
      List<String> nodes = new ArrayList<>(List.of("['0', '9', '0.0']"));
      StringBuilder line = new StringBuilder("9\t0\t1683334800\t1\t0:0");
      StringBuilder tree = new StringBuilder("['ROOT', 'ROOT', '0.0']->" + nodes.getFirst());
      List<String> expected = new ArrayList<>();
      List<String> positions = new ArrayList<>();
      int size = random.nextInt(1, 30);
      for (int user = 1; user <= size; user++) {
        int parent = random.nextInt(user);
        paths.add(paths.get(parent) + "/" + user);
        nodes.add("['" + user + "', '9', '" + user / 2 + ".5']");
        line.append(' ').append(paths.getLast()).append(':').append(user / 2);
        tree.repeat("\n" + nodes.get(parent) + "->" + nodes.getLast(), random.nextInt(1, 3));
        expected.add("9:" + user + ">" + parent);
        positions.add(Integer.toString(user));
      }
      for (StringBuilder text : List.of(line, tree)) {
        Dataset dataset = read("9.txt", text.toString());
        assertThat(Reading.paths(dataset)).as(text.toString()).isEqualTo(expected);
        assertThat(Reading.sizes(dataset)).containsExactly(size + 1, 1, 0, size, 0);
        assertThat(dataset.interactions().extras().find(Cascades.POSITION).orElseThrow().stream())
            .isEqualTo(positions);
      }
    }
  }

  @Test
  void delaysAfterADateAreDaysAndABrokenPathIsListed() {
    Imported imported =
        Reading.read(Reading.write(folder, "aps.txt", "1\t5\t1960-02-27\t2\t5:0 5/6:3 5/7"));
    assertThat(Clock.UTC.format(imported.dataset().interactions().time().get(0)))
        .isEqualTo("1960-03-01T00:00:00Z");
    assertThat(imported.report().skipped()).isEqualTo(Map.of(Cause.MALFORMED, 1));
  }

  @Test
  void labelsAndTextsJoinTheirTrees() {
    Path texts = Reading.write(folder, "source_tweets.txt", "7002\t\"calm, all\n7001\tno\n");
    Dataset dataset = Reading.read(ExamplesTest.IMPORTS.resolve("rumour-trees"), texts).dataset();
    assertThat(dataset.posts().id().stream()).containsExactly("7001", "7002");
    assertThat(dataset.posts().text().stream()).containsExactly("no", "\"calm, all");
    assertThat(dataset.posts().extras().find("label").orElseThrow().stream())
        .containsExactly("false", "non-rumor");
  }

  @Test
  void recBolesFilesJoin() {
    Reading.write(folder, "d.inter", "user_id:token\titem_id:token\n1\t7\n2\t8\n");
    Reading.write(folder, "d.item", "item_id:token\tclass:token_seq\n7\tWar Drama\n");
    Reading.write(folder, "d.user", "user_id:token\tage:token\n3\t24\n");
    Reading.write(folder, "d.link", "item_id:token\tentity_id:token\n7\tm.1\n");
    Reading.write(folder, "d.kg", "head_id:token\trelation_id:token\ttail_id:token\nm.1\tr\tm.2\n");
    Imported imported = Reading.read(folder);
    assertThat(Reading.sizes(imported.dataset())).containsExactly(3, 1, 1, 2, 0);
    assertThat(imported.references()).containsOnlyKeys("d kg", "d link");
  }

  private Dataset read(String name, String text) {
    return Reading.read(Reading.write(folder, name, text)).dataset();
  }
}
