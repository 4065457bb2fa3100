package org.ripplescope.analysis.opinion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.tensor.CpFactors;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.study.opinion.OpinionAnalysis;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;

class EveryMethodTest {
  /** Enough users for the factorisation to run as several tasks. */
  private static final SimulatedForum FORUM = SimulatedForum.of(2200, 600, 2);

  private static final Dataset DATA = FORUM.dataset();
  private static final String QUERY = "query=法律 law";

  @ParameterizedTest
  @EnumSource
  void isTheSameAtAnyThreadCountAndAfterRestoring(OpinionMethod method) {
    OpinionModel one = Parallel.withThreads(1, () -> Forums.fit(method, DATA, QUERY));
    OpinionModel three = Parallel.withThreads(3, () -> Forums.fit(method, DATA, QUERY));
    assertThat(three.standings().scores()).isEqualTo(one.standings().scores());
    Inputs inputs = Inputs.of(DATA);
    Report fresh = new OpinionAnalysis().report(one, inputs, Progress.NONE);
    Report restored =
        new OpinionAnalysis().report(method.restore(one.state()), inputs, Progress.NONE);
    assertThat(restored.mainTable()).isEqualTo(fresh.mainTable());
    assertThat(restored.item("polarity")).isPresent().isEqualTo(fresh.item("polarity"));
    assertThat(
            new OpinionAnalysis()
                .predict(one, inputs, 5, Progress.NONE)
                .mainTable()
                .orElseThrow()
                .column("user")
                .text(4))
        .isEqualTo(Forums.top(one, 5).getLast());
  }

  @ParameterizedTest
  @EnumSource
  void neverSeesHeldOutComments(OpinionMethod method) {
    double cut = DATA.posts().time().get(400);
    Interactions acts = DATA.interactions();
    Dataset changed =
        DATA.withInteractions(
            acts.withSentiment(
                Ints.generate(acts.size(), row -> acts.time().get(row) >= cut ? 2 : Ints.MISSING)));
    Split split = new Split.ByTime(DATA.clock().format(cut), DATA.clock().format(cut));
    List<Dataset> seen =
        Stream.of(DATA, changed)
            .map(
                data ->
                    new OpinionAnalysis()
                        .protocol()
                        .folds(Inputs.of(data), Holdout.of(split), Options.DEFAULTS, 1)
                        .getFirst()
                        .training()
                        .dataset())
            .toList();
    assertThat(seen.getFirst().posts().recorded()).isEqualTo(400);
    assertThat(Forums.fit(method, seen.getFirst(), QUERY).state().doubles())
        .usingRecursiveComparison()
        .isEqualTo(Forums.fit(method, seen.getLast(), QUERY).state().doubles());
  }

  @ParameterizedTest
  @EnumSource
  void noticesCancelOnceTheTextIsReady(OpinionMethod method) {
    Options options = Forums.options(method, QUERY);
    Discussion discussion =
        Discussion.of(Inputs.of(DATA), options, Progress.NONE).indexed(Progress.NONE);
    Tracker cancelled = new Tracker();
    cancelled.cancel();
    assertThatThrownBy(() -> method.result(discussion, options, cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void theObjectiveNeverRises() {
    CpFactors factors =
        Forums.fit(OpinionMethod.HF_CP_ALS, DATA, QUERY, "rank=19", "tolerance=0")
            .standings()
            .factors()
            .orElseThrow();
    double[] objectives = factors.objectives().toArray();
    assertThat(IntStream.range(1, objectives.length))
        .hasSize(49)
        .allMatch(i -> objectives[i] <= objectives[i - 1] * (1 + 1e-6));
    assertThat(objectives[49]).isLessThan(objectives[0]);
  }

  @Test
  void theTopicLiftsPlantedLeadersOverCelebrities() {
    Holdout truth = new Holdout(null, List.of(FORUM.gold(), FORUM.topics()));
    assertThat(Forums.scores(OpinionMethod.TOPIC_EVIDENCE, Inputs.of(DATA), truth).get("ndcg-20"))
        .isGreaterThan(0.9);
    assertThat(Forums.scores(OpinionMethod.HF_CP_ALS, Inputs.of(DATA), truth).get("ndcg-20"))
        .isGreaterThan(0.75);
    assertThat(
            Forums.scores(OpinionMethod.COMMENTS_RECEIVED, Inputs.of(DATA), truth).get("ndcg-20"))
        .isLessThan(0.4);
  }
}
