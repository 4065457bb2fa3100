package org.ripplescope.study.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.tree.TreeLayout;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Toy;
import org.ripplescope.option.Options;
import org.ripplescope.report.Network;
import org.ripplescope.report.Report;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

class TreeStudyTest {
  private static final Dataset EVENT = SimulatedEvent.sample();

  @ParameterizedTest
  @EnumSource(TreeLayout.class)
  void everyChildIsDrawnBeyondItsParentAndApartFromAllOthers(TreeLayout layout) {
    Network tree = (Network) run(Map.of("layout", Names.of(layout))).figures().getFirst().plot();
    Doubles x = tree.nodes().x();
    Doubles y = tree.nodes().y();
    IntToDoubleFunction onward =
        node ->
            switch (layout) {
              case RADIAL -> Math.hypot(x.get(node), y.get(node));
              case LAYERED -> -y.get(node);
              case TIME -> x.get(node);
            };
    assertThat(tree.edges().count()).isEqualTo(tree.nodes().count() - 1).isGreaterThan(100);
    for (int edge = 0; edge < tree.edges().count(); edge++) {
      assertThat(onward.applyAsDouble(tree.edges().target().get(edge)))
          .isGreaterThan(onward.applyAsDouble(tree.edges().source().get(edge)));
    }
    assertThat(IntStream.range(0, x.size()).mapToObj(node -> List.of(x.get(node), y.get(node))))
        .doesNotHaveDuplicates();
  }

  @Test
  void theLineOfAnHourDividesThoseWhoCameWithinItFromTheRest() {
    Network tree = (Network) run(Map.of("layout", "time")).figures().getFirst().plot();
    double hour =
        tree.details().guides().stream()
            .filter(guide -> guide.label().format().equals("60 minutes"))
            .findFirst()
            .orElseThrow()
            .x();
    assertThat(tree.timeUnit().format()).startsWith("hours");
    assertThat(IntStream.range(0, tree.nodes().count()))
        .allMatch(
            node -> (tree.nodes().x().get(node) <= hour) == (tree.nodes().time().get(node) <= 1));
  }

  @Test
  void aWordMarksThoseWhoWroteItAndNotThoseWhoQuoteThem() {
    Interactions acts =
        Toy.of(
                4,
                new int[][] {{0, 0}},
                new int[][] {{1, 0, 0, 1}, {2, 0, 1, 2}, {3, 0, 0, 3}},
                new int[0][])
            .interactions();
    Texts said = Texts.of("这是谣言", "哦//@u1:这是谣言", "转发微博");
    Dataset data =
        Toy.of(4, new int[][] {{0, 0}}, new int[0][], new int[0][])
            .withInteractions(
                new Interactions(
                    acts.id(),
                    acts.user(),
                    acts.post(),
                    acts.parentUser(),
                    acts.time(),
                    acts.kind(),
                    acts.count(),
                    said,
                    acts.sentiment(),
                    Extras.NONE));
    Report report =
        TreeStudy.report(data, TreeStudy.find(data, ""), TreeLayout.RADIAL, "谣言", Progress.NONE);
    assertThat(((Network) report.figures().getFirst().plot()).nodes().group().toArray())
        .containsExactly(1, 0, 1, 1);
    assertThat(report.table("spreaders").orElseThrow().column("user").text(0)).isEqualTo("u1");
  }

  @Test
  void aPostIsFoundByIdOrByItsWordsAndTitledByThem() {
    String text = EVENT.posts().text().get(6);
    assertThat(TreeStudy.post(EVENT, "p7")).isEqualTo(6);
    assertThat(EVENT.posts().text().get(TreeStudy.post(EVENT, text))).contains(text);
    assertThat(run(Map.of("post", "p7")).figures().getFirst().title().format())
        .contains(text.substring(0, 8));
    assertThatThrownBy(() -> run(Map.of("post", "p0"))).hasMessageContaining("p0");
    assertThat(Posts.opening("call\nme on 13800138000", 14)).isEqualTo("call me on …");
  }

  private static Report run(Map<String, String> settings) {
    TreeStudy study = new TreeStudy();
    return study.run(
        Inputs.of(EVENT), Options.resolve(study.options(), settings), 1, Progress.NONE);
  }
}
