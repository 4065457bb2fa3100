package org.ripplescope.analysis.opinion.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.Forums;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.ingest.Imported;
import org.ripplescope.option.Options;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

class ScoringTest {
  private static final String COMMENTS =
      """
      user,parent_user,sentiment,count
      x,a,positive,4
      x,b,negative,3
      x,c,positive,2
      x,d,neutral,1
      """;

  @TempDir private Path folder;

  private Assessment assess(String gold) throws IOException {
    Imported files = Forums.read(folder, "interactions.csv", COMMENTS, "gold.csv", gold);
    Holdout truth = new Holdout(null, List.copyOf(files.references().values()));
    Fold<OpinionModel> fold =
        new OpinionProtocol()
            .folds(Inputs.of(files.dataset()), truth, Options.DEFAULTS, 1)
            .getFirst();
    return fold.assess(
        Forums.fit(OpinionMethod.COMMENTS_RECEIVED, files.dataset()),
        Options.DEFAULTS,
        1,
        Progress.NONE);
  }

  @Test
  void scoresARankingAgainstGains() throws IOException {
    Map<String, Double> scores = assess("topic,user,gain\nt,c,1\nt,b,3\nt,gone,2\n").scores();
    double second = Math.log(2) / Math.log(3);
    assertThat(scores.get("ndcg-20"))
        .isCloseTo((3 * second + 0.5) / (3 + 2 * second + 0.5), within(1e-12));
    assertThat(scores.get("p-5")).isEqualTo(0.4);
    assertThat(scores.get("pearson-in-sample")).isCloseTo(1, within(1e-12));
  }

  @Test
  void theScoreIsAHeadlineBesideThePlainCountsAndATieIsADoubt() throws IOException {
    Assessment scored = assess("topic,user,gain\nt,c,1\nt,b,3\nt,gone,2\n");
    Headline headline = scored.report().answer().headlines().getFirst();
    assertThat(List.of(headline.estimate().value(), headline.baseline()))
        .allSatisfy(
            ndcg -> assertThat(ndcg).isCloseTo(scored.scores().get("ndcg-20"), within(1e-12)));
    assertThat(headline.estimate().margin()).isPositive();
    assertThat(scored.report().answer().doubts().toString()).contains("not clearly better");
  }

  @Test
  void judgesListsGiveAConsensusAndKappa() throws IOException {
    Assessment judged = assess("topic,judge,user\nt,1,a\nt,1,b\nt,1,c\nt,2,a\nt,2,b\nt,3,a\n");
    Table topics = (Table) judged.report().item("gold-topics").orElseThrow();
    assertThat(Double.parseDouble(topics.column("kappa_5").text(0)))
        .isCloseTo(1 / 3.0, within(1e-12));
    assertThat(judged.scores().get("ndcg-20")).isCloseTo(1, within(1e-12));
  }

  @Test
  void anUnrankedUserIsDrawnJustAfterTheRanked() {
    Users users = Users.of(Texts.of("a", "b", "c"));
    SequencedMap<Candidate, List<Assessment>> trials = new LinkedHashMap<>();
    for (int[] order : new int[][] {{0}, {0, 1, 2}}) {
      trials.put(
          new Candidate("lists-" + order.length, Map.of()),
          List.of(new Assessment(Map.of(), Report.of(RankChanges.listed(users, order)))));
    }
    Figure figure = (Figure) RankChanges.of(trials).item("rank-changes").orElseThrow();
    assertThat(((Bars) figure.plot()).series().get(1).values().toArray())
        .containsExactly(0, -2, -1);
  }

  @Test
  void refusesAGoldListOfStrangers() {
    assertThatThrownBy(() -> assess("topic,user,gain\nt,zed,1\n")).hasMessageContaining("\"zed\"");
  }
}
