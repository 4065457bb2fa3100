package org.ripplescope.analysis.cascades.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Network;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

class ViewsTest {
  private static Report report(String method, Dataset dataset) {
    return Scripts.fit(method, dataset).report(Inputs.of(dataset), Progress.NONE);
  }

  private static List<String> cells(Report report, String table, String name) {
    Column column = ((Table) report.item(table).orElseThrow()).column(name);
    return IntStream.range(0, column.size()).mapToObj(column::text).toList();
  }

  @Test
  void theSampleHasEveryFigureAndItsBroadcastersAreOriginal() {
    Report report =
        report("sent-lis", new SimulatedCascades(300, 1500, 1, Progress.NONE).dataset());

    assertThat(report.mainTable().orElseThrow().columns())
        .extracting(Column::name)
        .startsWith("user", "sentiment", "influence", "susceptibility", "name");
    assertThat(report.items())
        .extracting(Item::name)
        .contains("loss", "rates-positive", "rates-negative", "norms-positive", "norms-negative")
        .contains("influence-by-sentiment", "susceptibility-by-sentiment")
        .contains("influence-by-activity-positive", "susceptibility-by-activity-negative")
        .contains("edges", "influence-network", "diffusion", "cascades");
    List<String> users = cells(report, "influence", "user");
    List<String> roles = cells(report, "influence", "role");
    Map<Boolean, List<String>> ofBroadcasters =
        IntStream.range(0, users.size())
            .filter(row -> !roles.get(row).isEmpty())
            .boxed()
            .collect(
                Collectors.partitioningBy(
                    row -> users.get(row).compareTo("sim012") <= 0,
                    Collectors.mapping(roles::get, Collectors.toList())));
    assertThat(ofBroadcasters.get(true)).hasSizeGreaterThan(10).containsOnly("original");
    assertThat(ofBroadcasters.get(false)).filteredOn("secondary"::equals).hasSizeGreaterThan(5);
  }

  @Test
  void nobodyLeadsOnAStartingValue() {
    Dataset dataset =
        Scripts.of(9, "a:0 b:1:a c:2:a d:3:a", "a:0 c:1:a e:2:a", "a:0 f:1:a g:9:a h:9:a");
    Report report = report("ct-lis:variant=printed", dataset);

    List<Double> influence =
        cells(report, "influence", "influence").stream().map(Double::valueOf).toList();
    assertThat(Collections.max(influence)).isGreaterThan(influence.getFirst());
    assertThat(cells(report, "influence", "user")).startsWith("a").doesNotContain("i");
    assertThat(cells(report, "influence", "reposts_received")).startsWith("8", "0");
  }

  @Test
  void edgesCountKnownParentsAndShareTheRest() {
    // The baseline's parent scores are 1 for the root and 1/2 for the next member.
    Report report = report("popularity", Scripts.of(3, "a:0 b:1:a c:2", "a:0 b:1:a c:2:b"));

    assertThat(cells(report, "edges", "source")).containsExactly("a", "b", "a");
    assertThat(cells(report, "edges", "target")).containsExactly("b", "c", "c");
    assertThat(cells(report, "edges", "observed")).containsExactly("2", "1", "0");
    assertThat(
            cells(report, "edges", "transmissions").stream()
                .mapToDouble(Double::parseDouble)
                .toArray())
        .containsExactly(new double[] {2, 4.0 / 3, 2.0 / 3}, within(1e-12));
  }

  @Test
  void aLongCascadeCreditsEveryRepostAndItsGraphIsWhole() {
    Report report = report("ct-lis:epochs=1", Scripts.random(1200, 1, 1200));

    assertThat(
            cells(report, "influence", "reposts_received").stream()
                .mapToDouble(Double::parseDouble)
                .sum())
        .isCloseTo(1199, within(1.0));
    Figure graph = (Figure) report.item("diffusion").orElseThrow();
    assertThat(((Network) graph.plot()).nodes().count()).isEqualTo(1200);
    assertThat(((Network) graph.plot()).edges().count()).isEqualTo(1199);
  }

  @Test
  void aStrangerIsGivenTheParentThatTheModelFindsLikeliest() {
    CascadeModel model =
        Scripts.fit("fast-lis", Scripts.of(3, "a:0 b:1 c:2", "b:0 c:1", "a:0 b:1"));
    Figure figure = Diffusion.of(model, Scripts.of(4, "a:0 b:50 d:51"), "p0", Progress.NONE);
    assertThat(((Network) figure.plot()).edges().source()).isEqualTo(Ints.of(0, 1));
  }

  @Test
  void anUnseenCascadeHasKnownParentsSolidAndInferredOnesDashed() {
    CascadeModel model = Scripts.fit("ct-lis", Scripts.of(4, "b:0 c:1", "b:0 c:2", "a:0 d:3"));
    Inputs unseen = Inputs.of(Scripts.of(5, "a:5 e:6 b:7:e c:8"));
    CascadeAnalysis analysis = new CascadeAnalysis();

    Figure figure = (Figure) analysis.about(model, unseen, "p0", Progress.NONE).items().getFirst();
    Network graph = (Network) figure.plot();
    assertThat(graph.edges().source()).isEqualTo(Ints.of(0, 1, 2));
    // The first to follow the author has nobody else to repost.
    assertThat(graph.edges().style().stream().mapToObj(s -> graph.edgeStyles().get(s).dashed()))
        .containsExactly(false, false, true);
    assertThat(graph.nodes().time()).isEqualTo(Doubles.of(0, 1, 2, 3));
    assertThatThrownBy(() -> analysis.about(model, unseen, "p9", Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("\"p9\" has no cascade");
  }

  @Test
  void aTableOfEventsLabelsEachCascadeByItsFirstEventAlone() {
    Dataset plain = Scripts.of(3, "b:1 a:0", "b:0 c:1", "c:0 a:1", "= a:0 c:1");
    int yes = Sentiment.POSITIVE.ordinal();
    int no = Sentiment.NEGATIVE.ordinal();
    Interactions e = plain.interactions();
    Dataset labelled =
        plain.withInteractions(
            new Interactions(
                e.id(),
                e.user(),
                e.post(),
                e.parentUser(),
                e.time(),
                e.kind(),
                e.count(),
                e.text(),
                Ints.of(no, yes, no, no, Ints.MISSING, yes, yes, yes),
                e.extras()));
    Report report = report("sent-lis:epochs=1", labelled);

    assertThat(cells(report, "cascades", "sentiment"))
        .containsExactly("positive", "negative", "", "neutral");
    assertThat(cells(report, "influence", "sentiment"))
        .containsOnly("positive", "negative", "unlabelled", "neutral");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ct-bernoulli", "ct-jaccard", "netrate", "sparse-netrate", "popularity"})
  void aModelWithoutVectorsLeadsWithInfluenceToo(String method) {
    Report report =
        report(method, Scripts.of(4, "+ d:0 b:1:d", "- d:0 c:1:d", "d:0 b:1:d a:2:d", "d:0 c:1:d"));

    assertThat(report.mainTable().orElseThrow().columns())
        .extracting(Column::name)
        .startsWith("user", "sentiment", "influence", "susceptibility");
    assertThat(cells(report, "influence", "user")).hasSize(4).startsWith("d");
    assertThat(cells(report, "influence", "reposts_received")).startsWith("5");
  }

  @Test
  void aPairModelsInfluenceIsTheSumOfItsRates() {
    // a passes to b in both of its cascades and to c in one; b passes to c in one of its two.
    Report report = report("ct-bernoulli", Scripts.of(3, "a:0 b:1:a c:2:a", "a:0 b:1:a"));

    assertThat(cells(report, "influence", "influence")).containsExactly("1.5", "0.5", "0");
    assertThat(cells(report, "influence", "susceptibility")).containsExactly("0", "1", "1");
  }
}
