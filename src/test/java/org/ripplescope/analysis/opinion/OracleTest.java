package org.ripplescope.analysis.opinion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.tensor.CpFactors;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.opinion.OpinionAnalysis;
import org.ripplescope.task.Progress;

/** Four users whose scores are known in closed form. */
class OracleTest {
  @TempDir private Path folder;

  private Dataset four() throws IOException {
    return Forums.read(
            folder,
            "users.csv",
            "user,name,on\nu0,a,1\nu1,b,0\nu2,c,0\nu3,d,0.5\n",
            "interactions.csv",
            """
            user,parent_user,sentiment,count
            u2,u0,positive,4
            u3,u0,negative,2
            u2,u1,neutral,9
            u3,u1,positive,3
            u3,u2,positive,1
            """)
        .dataset();
  }

  private Dataset posts() throws IOException {
    return Forums.read(
            folder,
            "posts.csv",
            """
            post,user,time,text
            p1,ann,2020-01-01,tax law
            p2,bob,2020-01-11,tax cut
            p3,bob,2020-01-11,nice weather
            """,
            "interactions.csv",
            """
            user,post,kind,text,sentiment
            bob,p1,comment,great,
            cat,p1,comment,awful,
            cat,p1,comment,awful,positive
            dan,p1,comment,,
            ann,p1,comment,thanks,
            dan,p2,like,,
            """)
        .dataset();
  }

  @Test
  void theFactorisationReachesItsClosedForm() throws IOException {
    UserScores standings =
        Forums.fit(
                OpinionMethod.HF_CP_ALS,
                four(),
                "relevance=on",
                "rank=8",
                "iterations=2000",
                "tolerance=0")
            .standings();
    assertThat(standings.scores().toArray())
        .containsExactly(new double[] {6, 16 / 3.0, 13 / 3.0, 10 / 3.0}, within(2e-3));
    assertThat(standings.polarity().get(1, 0)).isCloseTo(1.578089, within(2e-3));
    assertThat(standings.polarity().get(1, 1)).isCloseTo(3.755245, within(2e-3));
  }

  @Test
  void fitAndRmseAgreeWithTheDenseTensor() throws IOException {
    Dataset data = four();
    OpinionModel model = Forums.fit(OpinionMethod.HF_CP_ALS, data, "relevance=on", "rank=2");
    CpFactors factors = model.standings().factors().orElseThrow();
    double[][][] rest = new double[4][4][3];
    rest[0][2][0] = 4;
    rest[0][3][2] = 2;
    rest[1][2][1] = 9;
    rest[1][3][0] = 3;
    rest[2][3][0] = 1;
    double squares = 0;
    for (int cell = 0; cell < 48; cell++) {
      int i = cell / 12;
      int j = cell / 3 % 4;
      int k = cell % 3;
      for (CpFactors.Component c : factors.components()) {
        rest[i][j][k] -=
            c.weight() * c.commented().get(i) * c.commenter().get(j) * c.polarity().get(k);
      }
      squares += rest[i][j][k] * rest[i][j][k];
    }
    assertThat(factors.residual().rmse()).isCloseTo(Math.sqrt(squares / 48), within(1e-5));
    assertThat(factors.residual().fit()).isCloseTo(1 - Math.sqrt(squares / 111), within(1e-5));
  }

  @Test
  void oolamIsTheMeanOfTwoPageRanks() throws IOException {
    double[] praise = {0.252524, 0.371240, 0.206186, 0.170050};
    double[] blame = {0.324561, 0.324561, 0.175439, 0.175439};
    assertThat(Forums.fit(OpinionMethod.OOLAM, four()).standings().scores().toArray())
        .containsExactly(
            IntStream.range(0, 4).mapToDouble(u -> (praise[u] + blame[u]) / 2).toArray(),
            within(1e-6));
  }

  @Test
  void twitterRankFollowsCommentsWhereThereAreNoFollows() throws IOException {
    int[] posts = {10, 20, 5, 10};
    int[] onTopic = {8, 2, 1, 5};
    IntArrayList authors = new IntArrayList();
    Texts.Builder texts = new Texts.Builder();
    for (int user = 0; user < 4; user++) {
      for (int n = 0; n < posts[user]; n++) {
        authors.add(user);
        texts.add(n < onTopic[user] ? "tax" : "other");
      }
    }
    int n = authors.size();
    Posts written =
        new Posts(
            n,
            Texts.generate(n, Integer::toString),
            Ints.of(authors.toIntArray()),
            Doubles.missing(n),
            texts.build(),
            Ints.missing(n),
            Texts.missing(n),
            Ints.missing(n),
            Extras.NONE);
    double last = 0.15 * 5 / 16;
    double third = 0.15 / 16 + 0.85 * last * 5 / 35 * 0.7;
    double first = 0.15 * 8 / 16 + 0.85 * (last * 10 / 35 * 0.7 + third * 10 / 30 * 0.4);
    double second = 0.15 * 2 / 16 + 0.85 * (last * 20 / 35 * 0.6 + third * 20 / 30 * 0.9);
    assertThat(
            Forums.fit(OpinionMethod.TWITTER_RANK, four().withPosts(written), "query=tax")
                .standings()
                .scores()
                .toArray())
        .containsExactly(new double[] {first, second, third, last}, within(1e-8));
  }

  @Test
  void evidenceCountsDistinctCommentersAndFadesOnlyWhenAsked() throws IOException {
    UserScores whole = Forums.fit(OpinionMethod.TOPIC_EVIDENCE, posts(), "query=tax").standings();
    assertThat(whole.scores().toArray()).containsExactly(new double[] {2, 1, 0, 0}, within(1e-12));
    UserScores recent =
        Forums.fit(OpinionMethod.TOPIC_EVIDENCE, posts(), "query=tax", "half-life-days=10")
            .standings();
    assertThat(recent.scores().toArray())
        .containsExactly(new double[] {0.5 * Math.sqrt(2.5), 1, 0, 0}, within(1e-12));
  }

  @Test
  void aReplySharesTheRelevanceOfItsThread() throws IOException {
    Dataset data =
        Forums.read(
                folder,
                "posts.csv",
                "post,user,text,parent_post\np1,ann,tax,p2\np2,bob,yes,p1\np3,cat,no,\n",
                "interactions.csv",
                "user,post,kind\nann,p3,comment\n")
            .dataset();
    assertThat(
            Forums.fit(OpinionMethod.TOPIC_EVIDENCE, data, "query=tax")
                .standings()
                .scores()
                .toArray())
        .containsExactly(0.75, 0.25, 0);
  }

  @Test
  void aMatchInTheTitleCountsDouble() throws IOException {
    Dataset data =
        Forums.read(
                folder,
                "posts.csv",
                "post,user,text\np1,ann,\"tax\nnews\"\np2,bob,\"news\ntax\"\np3,cat,no\n",
                "interactions.csv",
                "user,post,kind\nann,p3,comment\n")
            .dataset();
    assertThat(
            Forums.fit(OpinionMethod.TOPIC_EVIDENCE, data, "query=tax")
                .standings()
                .scores()
                .toArray())
        .containsExactly(1, 0.5, 0);
  }

  @Test
  void aGivenLabelWinsAndTheReportSaysWhichWereRead() throws IOException {
    Dataset data = posts();
    Report report =
        new OpinionAnalysis()
            .report(
                Forums.fit(OpinionMethod.COMMENTS_RECEIVED, data), Inputs.of(data), Progress.NONE);
    Table ranking = report.mainTable().orElseThrow();
    assertThat(
            Stream.of("user", "score", "neutral", "no_sentiment")
                .map(name -> ranking.column(name).text(0)))
        .containsExactly("ann", "4", "0", "1");
    assertThat(Double.parseDouble(ranking.column("positive").text(0)))
        .isCloseTo(2 / 3.0, within(1e-12));
    assertThat(report.notes().toString())
        .contains("2 of 4 comments had no label", "model-labelled", "1 of 4 comments are reposts");
  }

  @Test
  void saysWhatIsWrongWithATopic() throws IOException {
    Dataset text = posts();
    Dataset ratings = four();
    OpinionMethod method = OpinionMethod.TOPIC_EVIDENCE;
    assertThatThrownBy(() -> Forums.fit(method, text, "query=?!")).hasMessageContaining("no word");
    assertThatThrownBy(() -> Forums.fit(method, ratings, "query=tax"))
        .hasMessageContaining("no text");
    assertThatThrownBy(() -> Forums.fit(method, ratings, "relevance=off"))
        .hasMessageContaining("no column \"off\"");
    assertThatThrownBy(() -> Forums.fit(method, ratings, "half-life-days=3"))
        .hasMessageContaining("no times");
    assertThat(Forums.top(Forums.fit(method, ratings), 9)).containsExactly("u0", "u1", "u2");
  }
}
