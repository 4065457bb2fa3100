package org.ripplescope.analysis.cascades.lis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

class LisTest {
  private static final Dataset SMALL = new SimulatedCascades(60, 120, 3, Progress.NONE).dataset();

  @Test
  void recoversTheRatesOfTheSample() {
    SimulatedCascades truth = new SimulatedCascades(300, 1500, 1, Progress.NONE);

    assertThat(Scripts.rankCorrelation(Scripts.fit("sent-lis", truth.dataset()), truth))
        .isGreaterThan(0.8);
  }

  @Test
  void thePrintedFitKeepsFarHigherRates() {
    CascadeModel printed = Scripts.fit("sent-lis:variant=printed:epochs=2", SMALL);
    CascadeModel repaired = Scripts.fit("sent-lis:epochs=2", SMALL);

    assertThat(printed.rate(20, 30, 0)).isGreaterThan(20 * repaired.rate(20, 30, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ct-lis:epochs=2", "ct-lis:epochs=1:negatives=all"})
  void longCascadesGiveTheSameNumbersAtAnyThreadCount(String method) {
    Dataset dataset = Scripts.random(2000, 3, 2000);
    ModelState one = Parallel.withThreads(1, () -> Scripts.fit(method, dataset).state());
    ModelState three = Parallel.withThreads(3, () -> Scripts.fit(method, dataset).state());

    assertThat(three.floats("influence0")).isEqualTo(one.floats("influence0"));
    assertThat(three.doubles("loss")).isEqualTo(one.doubles("loss"));
    assertThat(one.doubles("loss")[0]).isFinite();
  }

  @Test
  void aHubDeepInAGiantCascadeLeadsItsInfluence() {
    Dataset plain = Scripts.random(5000, 1, 3000);
    Interactions events = plain.interactions();
    int hub = events.user().get(700);
    Ints parents =
        Ints.generate(3000, event -> event > 1500 && event % 3 == 0 ? hub : Ints.MISSING);
    Dataset dataset =
        plain.withInteractions(
            Interactions.reposts(events.user(), events.post(), parents, events.time()));
    CascadeModel model = Scripts.fit("ct-lis", dataset);

    double[] rates = IntStream.range(0, 5000).mapToDouble(u -> model.rate(u, 0, 0)).toArray();
    assertThat(Sorted.top(rates, 5000, 1)).containsExactly(hub);
  }

  @Test
  void ratesDoNotDependOnTheUnitOfTheClock() {
    String[] slow = {"a:0 b:1024 c:3072", "a:0 c:2048", "b:0 d:5120 c:8192"};
    String[] fast = {"a:0 b:1 c:3", "a:0 c:2", "b:0 d:5 c:8"};

    assertThat(Scripts.fit("ct-lis", Scripts.of(5, slow)).rate(0, 2, 0))
        .isEqualTo(Scripts.fit("ct-lis", Scripts.of(5, fast)).rate(0, 2, 0));
  }

  @Test
  void eachSentimentAndTheUnlabelledLearnTheirOwnRates() {
    Dataset dataset = Scripts.of(5, "+ a:0 b:1", "= a:0 c:1", "- a:0 d:1", "a:0 e:1");
    CascadeModel model = Scripts.fit("sent-lis", dataset);

    int[] sentiments = {0, 1, 2, Ints.MISSING};
    for (int k = 0; k < 4; k++) {
      assertThat(model.rate(0, 1 + k, sentiments[k]))
          .isGreaterThan(3 * model.rate(0, 1 + (k + 1) % 4, sentiments[k]));
    }
  }

  @Test
  void aRestoredModelAnswersAndReportsAlike() {
    CascadeModel model = Scripts.fit("sent-lis:epochs=3:sentiment=shuffled", SMALL);
    CascadeModel restored = Lis.bySentiment().restore(model.state());

    assertThat(restored.report(Inputs.of(SMALL), Progress.NONE))
        .isEqualTo(model.report(Inputs.of(SMALL), Progress.NONE));
  }

  @Test
  void previewsKeepTheLossOfTheirMoment() {
    List<Supplier<?>> previews = new ArrayList<>();
    Progress watching =
        new Progress() {
          @Override
          public void preview(Supplier<?> partial) {
            previews.add(partial);
          }
        };
    Scripts.fit("sent-lis:negatives=all:epochs=5", SMALL, watching);

    List<Doubles> curves =
        previews.stream()
            .map(preview -> (Figure) ((Report) preview.get()).item("loss").orElseThrow())
            .map(figure -> ((Chart) figure.plot()).series().getFirst().y())
            .toList();
    assertThat(curves).extracting(Doubles::size).containsExactly(1, 2, 3, 4, 5);
    assertThat(curves.getLast().get(4)).isLessThan(curves.getLast().get(0));
  }
}
