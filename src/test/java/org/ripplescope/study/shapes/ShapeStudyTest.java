package org.ripplescope.study.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Toy;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

class ShapeStudyTest {
  private static final Dataset EVENT = SimulatedEvent.sample();

  @Test
  void measuresEqualBruteForceOnRandomTrees() {
    Random random = new Random(1);
    List<int[]> forest =
        Stream.generate(() -> tree(random, 1 + random.nextInt(40), random.nextDouble()))
            .limit(60)
            .toList();
    Table shapes = run(dataset(forest, random), Map.of()).mainTable().orElseThrow();
    assertThat(shapes.columns().subList(0, 5))
        .extracting(Column::name)
        .containsExactly("post", "size", "depth", "breadth", "virality");
    assertThat(shapes.rows()).isEqualTo(60);
    for (int row = 0; row < shapes.rows(); row++) {
      int[] parents = forest.get(Integer.parseInt(shapes.column("post").text(row).substring(1)));
      int n = parents.length;
      int[][] distance = distances(parents);
      int[] depths = distance[0];
      assertThat(shapes.numbers("size").get(row)).isEqualTo(n);
      assertThat(shapes.numbers("depth").get(row))
          .isEqualTo(IntStream.of(depths).max().orElseThrow());
      assertThat(shapes.numbers("breadth").get(row))
          .isEqualTo(
              (double)
                  IntStream.of(depths)
                      .mapToLong(d -> IntStream.of(depths).filter(other -> other == d).count())
                      .max()
                      .orElseThrow());
      assertThat(shapes.numbers("virality").get(row))
          .isCloseTo(
              Stream.of(distance).flatMapToInt(IntStream::of).sum() / (n * (n - 1.0)),
              within(1e-9));
      assertThat(shapes.numbers("time_to_members").get(row))
          .isCloseTo(n >= 10 ? 9 : Double.NaN, within(0.0));
    }
  }

  @Test
  void rumoursThatWerePlantedDeeperComeOutDeeper() {
    Report report = run(EVENT, Map.of("by", "label"));
    assertThat(report.answer().doubts()).isEmpty();
    assertThat(report.answer().finding().format())
        .matches(
            "Cascades of rumor, beside non-rumor, are deeper, narrower and more viral. At equal size .* deeper.*");
    assertThat(((Panels) report.figures().getFirst().plot()).figures())
        .extracting(Figure::name)
        .containsExactly("size", "depth", "breadth", "virality");
    assertThat(run(EVENT, Map.of("by", "label = rumor")).table("tests").orElseThrow().numbers("p"))
        .isEqualTo(report.table("tests").orElseThrow().numbers("p"));
  }

  @Test
  void aDifferenceThatIsOnlySizeGoesWithMatching() {
    Random random = new Random(2);
    List<int[]> forest =
        IntStream.range(0, 600)
            .mapToObj(post -> tree(random, 3 + random.nextInt(post % 2 == 0 ? 60 : 25), 0.3))
            .toList();
    Dataset data = dataset(forest, random);
    Extras labels =
        new Extras(Map.of("label", Texts.generate(600, post -> post % 2 == 0 ? "big" : "small")));
    assertThat(
            run(
                    data.withPosts(data.posts().with(data.posts().user(), labels)),
                    Map.of("by", "label"))
                .answer()
                .finding()
                .format())
        .contains("are larger, deeper, broader and more viral.")
        .endsWith("they are not different beyond chance.");
  }

  @Test
  void withoutParentsOnlySizeAndSpeedAreShown() {
    Interactions acts = EVENT.interactions();
    Report report =
        run(
            EVENT.withInteractions(
                Interactions.reposts(
                    acts.user(), acts.post(), Ints.missing(acts.size()), acts.time())),
            Map.of("by", "label"));
    assertThat(report.answer().sentences().getFirst().format())
        .contains("does not say who reposted whom");
    assertThat(report.table("groups").orElseThrow().find("depth")).isEmpty();
  }

  @Test
  void aTreeNeedsNoTimes() {
    Interactions acts = EVENT.interactions();
    Dataset untimed =
        EVENT.withInteractions(
            Interactions.reposts(
                acts.user(), acts.post(), acts.parentUser(), Doubles.missing(acts.size())));
    assertThat(run(untimed, Map.of()).mainTable().orElseThrow().numbers("virality"))
        .isEqualTo(run(EVENT, Map.of()).mainTable().orElseThrow().numbers("virality"));
  }

  @Test
  void oneCascadeShowsItsTreeAndItsSpreaders() {
    // The author 0 reaches 1 and 2; 2 reaches three, and the last has no known parent.
    int[][] acts = {
      {1, 0, 0, 1},
      {2, 0, 0, 2},
      {3, 0, 2, 3},
      {4, 0, 2, 4},
      {5, 0, 2, 5},
      {6, 0, 5, 6},
      {7, 0, -1, 7},
      {3, 0, 1, 8}
    };
    Report report = run(Toy.of(8, new int[][] {{0, 0}}, acts, new int[0][]), Map.of());
    assertThat(report.answer().sentences().stream().map(Message::format))
        .anyMatch(doubt -> doubt.startsWith("The parents of 1 of the 7"))
        .anyMatch(
            finding ->
                finding.contains("reached 7 users, 3 of them straight")
                    && finding.contains("u2 passed it to the most: 3"));
    Table spreaders = report.table("spreaders").orElseThrow();
    assertThat(IntStream.range(0, spreaders.rows()).mapToObj(spreaders.column("user")::text))
        .containsExactly("u0", "u2", "u5");
    assertThat(spreaders.numbers("below").toArray()).containsExactly(7, 4, 1);
    assertThat(((Network) report.figures().getFirst().plot()).nodes().count()).isEqualTo(8);
  }

  @Test
  void manyValuesOfANumberAreHalved() {
    Table groups = run(EVENT, Map.of("by", "followers")).table("groups").orElseThrow();
    assertThat(groups.numbers("cascades").toArray())
        .containsExactly(new double[] {150, 150}, within(3.0));
    assertThatThrownBy(() -> run(EVENT, Map.of("by", "lable"))).hasMessageContaining("label");
  }

  private static Report run(Dataset data, Map<String, String> settings) {
    ShapeStudy study = new ShapeStudy();
    return study.run(Inputs.of(data), Options.resolve(study.options(), settings), 1, Progress.NONE);
  }

  private static int[] tree(Random random, int size, double fromAuthor) {
    return IntStream.range(0, size)
        .map(member -> member == 0 || random.nextDouble() < fromAuthor ? 0 : random.nextInt(member))
        .toArray();
  }

  /** Member m of every tree is user m and joins at time m; the rows are shuffled. */
  private static Dataset dataset(List<int[]> forest, Random random) {
    List<int[]> acts = new ArrayList<>();
    for (int post = 0; post < forest.size(); post++) {
      for (int member = 1; member < forest.get(post).length; member++) {
        acts.add(new int[] {member, post, forest.get(post)[member], member});
      }
    }
    Collections.shuffle(acts, random);
    return Toy.of(70, new int[forest.size()][2], acts.toArray(int[][]::new), new int[0][]);
  }

  /** Floyd and Warshall's. */
  private static int[][] distances(int[] parents) {
    int n = parents.length;
    int[][] d = new int[n][n];
    for (int a = 0; a < n; a++) {
      for (int b = 0; b < n; b++) {
        d[a][b] = a == b ? 0 : parents[a] == b || parents[b] == a ? 1 : n;
      }
    }
    for (int via = 0; via < n; via++) {
      for (int a = 0; a < n; a++) {
        for (int b = 0; b < n; b++) {
          d[a][b] = Math.min(d[a][b], d[a][via] + d[via][b]);
        }
      }
    }
    return d;
  }
}
