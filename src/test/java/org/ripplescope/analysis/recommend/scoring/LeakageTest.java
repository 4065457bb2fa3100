package org.ripplescope.analysis.recommend.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.Tiny;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.synthetic.SimulatedMicroblog;
import org.ripplescope.task.Progress;

/** What a split hides, and how the rest is scored. */
class LeakageTest {
  /** User 1 acts on post 0 twice, and user 2 reposts it from them. */
  private static final Dataset BASE = Tiny.of(4, 3, "00 10 20 10 11 21 32", "01 10 02 20");

  private static Dataset data(String parts, Doubles times, Follows follows) {
    Interactions acts = BASE.interactions();
    Interactions rows =
        new Interactions(
            acts.id(),
            acts.user(),
            acts.post(),
            Ints.of(-1, 0, 1, -1, -1, -1, -1),
            times,
            acts.kind(),
            acts.count(),
            acts.text(),
            acts.sentiment(),
            new Extras(Map.of("part", Texts.of(parts.split(" ")))));
    String tagged = "00 10 30 21";
    Tokens tags =
        new Tokens(
            Texts.of("tag"),
            Ints.of(0, 0, 0, 0),
            Tiny.digits(tagged, 0),
            Tiny.digits(tagged, 1),
            Doubles.missing(4),
            Extras.NONE);
    return new Dataset(BASE.users(), BASE.posts(), rows, follows, tags, Clock.RELATIVE);
  }

  private static Dataset data(String parts) {
    return data(parts, Doubles.missing(7), BASE.follows());
  }

  private static String pairs(Ints first, Ints second) {
    return IntStream.range(0, first.size())
        .mapToObj(i -> first.get(i) + "" + second.get(i))
        .collect(Collectors.joining(" "));
  }

  @Test
  void aTestPairLeavesNoRowTagOrParentBehind() {
    Dataset seen =
        Tiny.fold(data("train test train train train - train"), "column:part").training().dataset();
    assertThat(pairs(seen.interactions().user(), seen.interactions().post()))
        .isEqualTo("00 20 11 32");
    assertThat(seen.interactions().parentUser().anyPresent()).isFalse();
    assertThat(pairs(seen.tokens().user(), seen.tokens().post())).isEqualTo("00 30");
    assertThat(seen.interactions().extras().columns()).isEmpty();
  }

  @Test
  void aCutHidesLaterRowsAndFollowsAndTagsThatMayBeLater() {
    Follows all = BASE.follows();
    Follows timed =
        new Follows(
            all.follower(),
            all.followee(),
            all.weight(),
            Extras.NONE,
            Ints.of(0, 2),
            Doubles.of(8, 1));
    Dataset data = data("- - - - - - -", Doubles.of(1, 2, 3, 9, 4, 8, Double.NaN), timed);
    Inputs training = Tiny.fold(data, "time:3,5").training();
    Dataset seen = training.dataset();
    assertThat(seen.interactions().time().toArray()).containsExactly(1, 2, 3, 4);
    assertThat(training.validation().toArray()).containsExactly(2, 3);
    assertThat(pairs(seen.tokens().user(), seen.tokens().post())).isEqualTo("00 10");
    assertThat(pairs(seen.follows().follower(), seen.follows().followee())).isEqualTo("02 20");
  }

  @Test
  void aFriendshipIsHiddenBothWaysButAFollowOnlyOne() {
    for (String follows : List.of("01 10 02 20", "01 10 02 23")) {
      Extras parts = new Extras(Map.of("ties", Texts.of("test", "train", "train", "train")));
      Follows split =
          new Follows(
              Tiny.digits(follows, 0),
              Tiny.digits(follows, 1),
              Doubles.missing(4),
              parts,
              Ints.of(),
              Doubles.of());
      Fold<RecommendModel> fold =
          Tiny.fold(data("- - - - - - -", Doubles.missing(7), split), "column:ties");
      Dataset seen = fold.training().dataset();
      assertThat(pairs(seen.follows().follower(), seen.follows().followee()))
          .isEqualTo(follows.endsWith("20") ? "02 20" : "10 02 23");
      assertThat(fold.assess(Tiny.fit("icf", seen), Options.DEFAULTS, 1, Progress.NONE).scores())
          .containsOnlyKeys("bloggers-ndcg-10")
          .containsEntry("bloggers-ndcg-10", 1.0);
    }
  }

  @Test
  void anAttributeListedForEachInteractionCountsOnce() {
    Ints post = BASE.interactions().post();
    Tokens attributes =
        new Tokens(
            Texts.of("kind"),
            Ints.of(new int[7]),
            Ints.missing(7),
            post,
            Doubles.missing(7),
            Extras.NONE);
    Dataset data =
        new Dataset(
            BASE.users(),
            BASE.posts(),
            BASE.interactions(),
            Follows.NONE,
            attributes,
            Clock.RELATIVE);
    assertThat(Tiny.fit("cbf", data).feed().facts().content().counts().values())
        .containsExactly(1, 1, 1);
  }

  @Test
  void withoutRefitValidationRowsAreNeitherLearnedNorRanked() {
    Options options = Options.DEFAULTS.with(RecommendProtocol.REFIT, "false");
    Inputs inputs = Inputs.of(data("train valid train valid test train train"));
    Fold<RecommendModel> fold =
        new RecommendProtocol()
            .folds(inputs, Holdout.of(Split.parse("column:part")), options, 1)
            .getFirst();
    Dataset seen = fold.training().dataset();
    assertThat(pairs(seen.interactions().user(), seen.interactions().post()))
        .isEqualTo("00 20 21 32");
    Map<String, Double> scores =
        fold.assess(Tiny.fit("popularity", seen), options, 1, Progress.NONE).scores();
    // Post 0 is the most popular, but user 1 has it in validation, so it takes no place.
    assertThat(scores.get("ndcg-10")).isCloseTo(1, within(1e-12));
  }

  @Test
  void comparesByTimeWhereThereIsTimeAndDrawsTheCurves() {
    Inputs inputs = Inputs.of(SimulatedMicroblog.of(100, 200, 1200, 1).dataset());
    List<Fold<RecommendModel>> folds =
        new RecommendProtocol().folds(inputs, Holdout.NONE, Options.DEFAULTS, 1);
    Dataset seen = folds.getFirst().training().dataset();
    assertThat(folds).hasSize(1);
    assertThat(seen.interactions().time().stream().sorted().toArray())
        .isEqualTo(inputs.dataset().interactions().time().stream().sorted().limit(960).toArray());
    Assessment assessment =
        folds.getFirst().assess(Tiny.fit("cbf", seen), Options.DEFAULTS, 1, Progress.NONE);
    Report contrast =
        new RecommendProtocol()
            .contrast(new LinkedHashMap<>(Map.of(Candidate.parse("cbf"), List.of(assessment))));
    Figure figure = (Figure) contrast.item("posts-f1-by-length").orElseThrow();
    Chart.Series line = ((Chart) figure.plot()).series().getFirst();
    assertThat(line.x().toArray()).containsExactly(5, 10, 15, 20, 25, 30);
    assertThat(line.y().get(1)).isPositive().isEqualTo(assessment.scores().get("f1-10"));
  }
}
