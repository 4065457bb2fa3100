package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.evaluation.Means;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.UserMatrix;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Network;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** The heatmap, the contours, the ROC and the match table of stored runs on generated data. */
class FiveViewsTest {
  @TempDir static Path folder;
  private static Project project;
  private static Entry run;
  private static Report cascades;

  @BeforeAll
  static void fit() {
    project = Project.at(folder.resolve("cascades"));
    Generation.generate(
        project,
        Studies.generator("cascades"),
        Map.of("users", "120", "posts", "400"),
        1,
        "data",
        Progress.NONE);
    run =
        Runs.run(
            project,
            Request.of("cascades", Map.of("per-sentiment", "true")),
            "fast-lis",
            Progress.NONE);
    cascades = Entries.report(project, run);
  }

  private static Figure figure(String name) {
    return (Figure) cascades.item(name).orElseThrow();
  }

  private static Heatmap shown(Map<String, String> settings) {
    Styling styling = new Styling(List.of());
    Figure figure = styling.settled(styling.with(figure("rates-positive"), settings));
    assertThat(figure.style()).doesNotContainKey("users");
    return UserMatrix.shown(figure, (Heatmap) figure.plot());
  }

  private static List<String> users(Heatmap.Side side) {
    return ((Heatmap.Categories) side).users().stream().toList();
  }

  @Test
  void theSentimentsShareTheirUsersAndALogScale() {
    Heatmap positive = (Heatmap) figure("rates-positive").plot();
    Heatmap negative = (Heatmap) figure("rates-negative").plot();
    assertThat(List.of(negative.rows(), negative.columns(), negative.colour()))
        .isEqualTo(List.of(positive.rows(), positive.columns(), positive.colour()));
    assertThat(positive.colour().logarithmic()).isTrue();
    assertThat(positive.colour().max())
        .isEqualTo(
            DoubleStream.concat(positive.values().stream(), negative.values().stream())
                .filter(Double::isFinite)
                .max()
                .orElseThrow());
    assertThat(users(positive.rows()).getFirst())
        .isEqualTo(cascades.table("overall-influence").orElseThrow().column("user").text(0));
  }

  @Test
  void aStyleChoosesAndOrdersUsersAndEveryCellStaysWithItsPair() {
    Heatmap all = (Heatmap) figure("rates-positive").plot();
    List<String> rows = users(all.rows());
    List<String> columns = users(all.columns());
    assertThat(users(shown(Map.of()).rows())).isEqualTo(rows.subList(0, 15));
    assertThat(users(shown(Map.of("users", rows.get(40) + "，" + rows.get(2))).rows()))
        .containsExactly(rows.get(40), rows.get(2));
    assertThatThrownBy(() -> shown(Map.of("users", "nobody")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("nobody");
    for (String order : Names.all(UserMatrix.Order.class)) {
      Heatmap some = shown(Map.of("top", "24", "user-order", order));
      assertThat(users(some.rows())).containsExactlyInAnyOrderElementsOf(rows.subList(0, 24));
      for (int cell = 0; cell < 24 * 24; cell++) {
        int row = rows.indexOf(users(some.rows()).get(cell / 24));
        int column = columns.indexOf(users(some.columns()).get(cell % 24));
        assertThat(Double.valueOf(some.values().get(cell)))
            .isEqualTo(Double.valueOf(all.values().get(row * columns.size() + column)));
      }
    }
  }

  @Test
  void clustersAndCommunitiesBringPlantedBlocksTogether() {
    Heatmap.Categories from =
        Heatmap.Categories.of(
            Message.NONE,
            Users.of(Texts.generate(9, i -> i % 3 + "a" + i)),
            IntStream.range(0, 9).toArray());
    Heatmap.Categories to =
        Heatmap.Categories.of(
            Message.NONE,
            Users.of(Texts.generate(9, i -> i % 3 + "b" + i)),
            IntStream.range(0, 9).toArray());
    Heatmap map =
        new Heatmap(
            to,
            from,
            Axis.log(Message.NONE),
            Doubles.generate(81, cell -> cell / 9 % 3 == cell % 3 ? 1 + cell / 100.0 : 0.01));
    for (String order : Names.all(UserMatrix.Order.class).stream().skip(1).toList()) {
      Heatmap sorted =
          UserMatrix.shown(
              new Figure("", Message.NONE, Message.NONE, map)
                  .withStyle(Map.of("user-order", order)),
              map);
      for (Heatmap.Side side : List.of(sorted.rows(), sorted.columns())) {
        assertThat(users(side).stream().map(id -> id.substring(0, 1)).collect(Collectors.joining()))
            .as(order)
            .matches("((\\d)\\2\\2){3}");
      }
    }
  }

  @Test
  void theLegendCountsTheMarkedInfluentials() {
    Table influence = cascades.table("influence").orElseThrow();
    long original =
        IntStream.range(0, influence.rows())
            .filter(row -> influence.column("sentiment").text(row).equals("positive"))
            .filter(row -> influence.column("role").text(row).equals("original"))
            .count();
    Contours.Marked marked = ((Contours) figure("norms-positive").plot()).marked().getFirst();
    assertThat(marked.label().format())
        .isEqualTo("Original influentials (%d of %d)", marked.users().size(), original);
    assertThat(((Contours) figure("influence-by-sentiment").plot()).paired()).isTrue();
  }

  @Test
  void theRocNamesItsMethodAndBoundsItsAreaByTheCascades() {
    Table areas = cascades.table("auc-by-cascade").orElseThrow();
    double[] counts = areas.numbers("reposts").toArray();
    double[] sums =
        IntStream.range(0, counts.length)
            .mapToDouble(c -> counts[c] * areas.numbers("auc").get(c))
            .toArray();
    Interval auc = Means.of(sums, counts);
    assertThat(auc.value())
        .isCloseTo(run.as(Content.StoredRun.class).scores().get("auc"), within(1e-9));
    Chart roc = (Chart) figure("roc").plot();
    assertThat(roc.square()).isTrue();
    assertThat(roc.series().getFirst().label().format())
        .isEqualTo("Fast LIS: AUC %.3f (95%% CI %.3f–%.3f)", auc.value(), auc.low(), auc.high());
  }

  @Test
  void theCheckedModelNeverSawTheCascadesThatItWasScoredOn() {
    Fitted<?> fitted = Runs.open(project, run);
    Table areas = cascades.table("auc-by-cascade").orElseThrow();
    List<String> tested =
        IntStream.range(0, areas.rows()).mapToObj(areas.column("post")::text).toList();
    assertThat(fitted.model(CascadeModel.class).coverage().posts().stream()).containsAll(tested);
    assertThat(
            fitted
                .checked(Progress.NONE)
                .orElseThrow()
                .model(CascadeModel.class)
                .coverage()
                .posts()
                .stream())
        .isNotEmpty()
        .doesNotContainAnyElementsOf(tested);
  }

  @Test
  void bestMatchesHasARowForEachAccountAndFollowsDecisions() {
    Project accounts = Project.at(folder.resolve("accounts"));
    Entry data =
        Generation.generate(
            accounts,
            Studies.generator("alignment"),
            Map.of("users", "150"),
            1,
            "data",
            Progress.NONE);
    Entry aligned =
        Runs.run(
            accounts,
            Generation.suggested(accounts.manifest(), data, Studies.named("alignment")),
            null,
            Progress.NONE);
    Table best = Entries.report(accounts, aligned).table("best-matches").orElseThrow();
    Users users = Datasets.load(accounts, data).users();
    Texts truth = users.extras().find("true_match").orElseThrow();
    assertThat(best.columns()).map(Column::name).startsWith("a", "b", "confidence");
    assertThat(IntStream.range(0, best.rows()).mapToObj(best.column("a")::text))
        .containsExactlyInAnyOrderElementsOf(users.id().stream().toList());
    for (int row = 0; row < best.rows(); row++) {
      String counterpart = truth.get(users.id().indexOf(best.column("a").text(row)));
      boolean tested =
          !counterpart.isEmpty() && !best.column("decision").text(row).equals("anchor");
      assertThat(best.column("truth").text(row))
          .isEqualTo(
              !tested ? "" : counterpart.equals(best.column("b").text(row)) ? "right" : "wrong");
    }
    String a = best.column("a").text(0);
    String b = best.column("b").text(0);
    Report about = Runs.open(accounts, aligned).about(a, Progress.NONE);
    int friends = about.table("friends").orElseThrow().rows();
    assertThat(best.column("evidence").text(0)).startsWith(friends + " shared friends");
    Network.Nodes nodes =
        ((Network) ((Figure) about.item("friend-pairs").orElseThrow()).plot()).nodes();
    for (int left = 2; left < nodes.user().size(); left += 2) {
      assertThat(nodes.user().get(left + 1))
          .isEqualTo(truth.get(users.id().indexOf(nodes.user().get(left))));
      assertThat(nodes.y().get(left + 1)).isEqualTo(nodes.y().get(left));
    }

    Decisions.decide(
        accounts, aligned.as(Content.StoredRun.class).origin(), a, b, Decision.REJECTED);
    Table later = Entries.report(accounts, aligned).table("best-matches").orElseThrow();
    int moved =
        IntStream.range(0, later.rows())
            .filter(row -> later.column("a").text(row).equals(a))
            .findFirst()
            .orElseThrow();
    assertThat(moved).isPositive();
    assertThat(
            Stream.of("b", "evidence", "decision", "truth")
                .map(name -> later.column(name).text(moved)))
        .containsExactly(b, best.column("evidence").text(0), "rejected", "right");
  }
}
