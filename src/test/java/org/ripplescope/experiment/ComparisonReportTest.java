package org.ripplescope.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Headline.Verdict;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/** The answer of a comparison, on scores that are planted. */
class ComparisonReportTest {
  private static final Metric MRR = new Metric("cascades", "next", "mrr", true).within(0, 1);
  private static final Metric MAPE = new Metric("cascades", "size", "size-mape", false);

  private static final Map<String, double[]> FOLDS =
      Map.of(
          "base", new double[] {0.20, 0.22, 0.18, 0.21, 0.19},
          "good", new double[] {0.50, 0.53, 0.47, 0.52, 0.48},
          "twin", new double[] {0.50, 0.53, 0.47, 0.52, 0.48},
          "near", new double[] {0.52, 0.50, 0.48, 0.49, 0.49},
          "fair", new double[] {0.30, 0.34, 0.29, 0.30, 0.31},
          "lucky", new double[] {0.30, 0.12, 0.28, 0.15, 0.25},
          "poor", new double[] {0.10, 0.11, 0.09, 0.12, 0.08});

  private record Planted(List<Metric> metrics, String baseline) implements Protocol<Model> {
    @Override
    public List<Fold<Model>> folds(Inputs inputs, Holdout holdout, Options options, long seed) {
      throw new UnsupportedOperationException();
    }

    @Override
    public double memory(Sizes sizes) {
      return 0;
    }

    @Override
    public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
      return Report.EMPTY;
    }
  }

  private static Plan plan(int folds, int repeats, String... methods) {
    List<Arm> arms =
        Stream.concat(Stream.of(methods), Stream.of("base"))
            .map(method -> new Arm(Candidate.parse(method), List.of(), Options.DEFAULTS))
            .toList();
    return new Plan(arms, Map.of(), List.of(), folds, repeats, List.of());
  }

  private static double planted(Trial trial) {
    return FOLDS.getOrDefault(trial.method(), new double[0])[trial.fold()];
  }

  /** Both metrics get the score, so what is better in one is worse in the other. */
  private static TrialResult result(Trial trial, double score, Report report) {
    return new TrialResult(
        trial, 1, 0.25, new Assessment(Map.of(MRR.id(), score, MAPE.id(), score), report), null);
  }

  private static Report report(Plan plan, List<Trial> done, ToDoubleFunction<Trial> score) {
    return ComparisonReport.of(
        new Planted(List.of(MRR, MAPE), "base"),
        List.of(),
        plan,
        done.stream()
            .map(trial -> result(trial, score.applyAsDouble(trial), Report.EMPTY))
            .toList());
  }

  private static Report report(Plan plan) {
    return report(plan, plan.trials(), ComparisonReportTest::planted);
  }

  private static Answer answer(String... methods) {
    return report(plan(5, 1, methods)).answer();
  }

  private static List<String> keys(Answer answer) {
    return answer.sentences().stream().map(s -> s.key().replace("experiment.", "")).toList();
  }

  @Test
  void aClearLeaderIsNamedAndEachTaskHasItsBestBesideTheBaseline() {
    Answer answer = answer("fair", "good");
    assertThat(answer.sentences())
        .map(Message::format)
        .containsExactly(
            "good leads on \"Who is next (MRR)\" by more than chance; next comes fair.");
    Headline next = answer.headlines().getFirst();
    assertThat(next.estimate().value()).isCloseTo(0.5, within(1e-12));
    assertThat(next.estimate().margin())
        .isCloseTo(2.776445 * Math.sqrt((0.2 + 0.25) * 0.00065), within(1e-6));
    assertThat(next.baseline()).isCloseTo(0.2, within(1e-12));
    assertThat(next.cases().format()).isEqualTo("5 folds");
    assertThat(answer.headlines())
        .map(Headline::verdict)
        .containsExactly(Verdict.BETTER, Verdict.WORSE);
    assertThat(answer.headlines().getLast().label().format()).isEqualTo("Final size (MAPE): fair");
  }

  @Test
  void aLeadWithinChanceAndATieAreCalledThat() {
    assertThat(answer("near", "good", "fair").finding().format())
        .startsWith("good scores best")
        .endsWith("lead over near may be chance.");
    assertThat(keys(answer("good", "twin"))).containsExactly("finding.tied");
  }

  @Test
  void noWinnerIsNamedWhereNoneBeatsTheBaseline() {
    assertThat(keys(answer("poor"))).containsExactly("doubt.no-better");
    assertThat(keys(answer("lucky"))).containsExactly("doubt.level");
    assertThat(keys(answer("lucky", "poor"))).containsExactly("doubt.level-many");
    assertThat(keys(answer())).containsExactly("doubt.only-baseline");
    assertThat(answer("lucky").headlines().getFirst().verdict()).isEqualTo(Verdict.LEVEL);
  }

  @Test
  void repeatsOfTheSameScoresChangeNoAnswerSpreadOrWhisker() {
    Report once = report(plan(5, 1, "lucky"));
    Report often = report(plan(5, 10, "lucky"));
    assertThat(often.answer().sentences()).isEqualTo(once.answer().sentences());
    List<ToDoubleFunction<Report>> numbers =
        List.of(
            report -> report.mainTable().orElseThrow().numbers("p").get(1),
            report -> report.answer().headlines().getFirst().estimate().high(),
            report ->
                ((Bars) report.figures().getFirst().plot()).series().getFirst().spread().get(0));
    for (ToDoubleFunction<Report> number : numbers) {
      assertThat(number.applyAsDouble(often)).isCloseTo(number.applyAsDouble(once), within(1e-9));
    }
  }

  @Test
  void oneFoldCannotTellHoweverOftenItIsRepeated() {
    Plan plan = plan(1, 10, "good", "poor");
    Answer answer =
        report(plan, plan.trials(), trial -> planted(trial) * (1 + trial.repeat() / 100.0))
            .answer();
    assertThat(keys(answer)).containsExactly("doubt.one-fold", "finding.untested");
    assertThat(answer.finding().format()).endsWith("next comes base.");
    assertThat(answer.headlines())
        .hasSize(2)
        .allMatch(h -> h.verdict() == Verdict.UNRANKED && !h.estimate().bounded());
  }

  @Test
  void foldsThatAllGiveTheSameScoresAreOneCase() {
    Plan plan = plan(10, 1, "good");
    Report report =
        report(plan, plan.trials(), trial -> FOLDS.getOrDefault(trial.method(), new double[0])[0]);
    assertThat(report.mainTable().orElseThrow().numbers("p").anyPresent()).isFalse();
    assertThat(keys(report.answer())).containsExactly("doubt.one-case", "finding.untested");
  }

  @Test
  void oneFoldShowsTheLeadersOwnIntervals() {
    Plan plan = plan(1, 1, "fair", "good");
    List<TrialResult> results = new ArrayList<>();
    for (Trial trial : plan.trials()) {
      Headline own =
          new Headline(
              MRR.label(),
              MRR.help(),
              Headline.Unit.NUMBER,
              Interval.around(planted(trial), 0.1),
              Message.text("base"),
              0.2,
              Verdict.BETTER,
              Message.text("300 reposts"));
      results.add(result(trial, planted(trial), Report.of(Answer.of(Message.NONE, List.of(own)))));
    }
    assertThat(
            ComparisonReport.of(new Planted(List.of(MRR), "base"), List.of(), plan, results)
                .answer()
                .headlines())
        .singleElement()
        .returns("MRR: good", headline -> headline.label().format())
        .returns(Interval.around(0.5, 0.1), Headline::estimate);
  }

  @Test
  void anUnfinishedComparisonSaysSoFirstAndSetsLikeBesideLike() {
    Plan plan = plan(5, 1, "good");
    List<Answer> answers =
        IntStream.range(0, 10)
            .mapToObj(n -> report(plan, plan.trials().subList(0, n), ComparisonReportTest::planted))
            .map(Report::answer)
            .toList();
    assertThat(answers).allMatch(answer -> keys(answer).getFirst().equals("unfinished"));
    assertThat(keys(answers.get(1))).containsExactly("unfinished", "doubt.no-baseline");
    assertThat(keys(answers.get(3))).contains("doubt.few-folds");
    assertThat(answers.get(3).headlines().getFirst().estimate().value()).isEqualTo(0.5);
    assertThat(keys(answers.get(9))).contains("finding.clear");
  }

  @Test
  void aSweepNamesItsBestValue() {
    List<Arm> arms = new ArrayList<>();
    for (String value : List.of("1", "2")) {
      arms.add(
          new Arm(Candidate.parse("good"), List.of(value), new Options(Map.of("size", value))));
      arms.add(new Arm(Candidate.parse("base"), List.of(value), Options.DEFAULTS));
    }
    Plan plan = new Plan(arms, Map.of(), List.of(Sweep.parse("size=1,2")), 5, 1, List.of());
    ToDoubleFunction<Trial> score =
        trial -> planted(trial) * (trial.options().values().containsValue("2") ? 1.5 : 1);
    assertThat(report(plan, plan.trials(), score).answer().finding().format())
        .startsWith("good, size=2 leads")
        .endsWith("next comes good, size=1.");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 12})
  void theBestOfMethodsThatAreAllAlikeIsRarelySaidToBeatTheBaseline(int methods) {
    ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(Streams.of(1));
    Plan plan =
        plan(5, 3, IntStream.range(0, methods).mapToObj(m -> "m" + m).toArray(String[]::new));
    int named = 0;
    for (int round = 0; round < 400; round++) {
      // As on gold topics: no correction, and each repeat has the same scores.
      List<TrialResult> results = new ArrayList<>();
      for (Arm arm : plan.arms()) {
        for (int fold = 0; fold < plan.folds(); fold++) {
          Assessment scores =
              new Assessment(Map.of(MRR.id(), 0.5 + normal.sample() / 20), Report.EMPTY);
          for (int repeat = 0; repeat < plan.repeats(); repeat++) {
            results.add(new TrialResult(arm.trial(repeat, fold), 1, 0, scores, null));
          }
        }
      }
      Answer answer =
          new ComparisonAnswer("experiment", plan, ArmResults.of(plan, results), "base", _ -> true)
              .of(List.of(MRR));
      named += answer.finding().equals(Message.NONE) ? 0 : 1;
    }
    assertThat(named).isLessThanOrEqualTo(20);
  }
}
