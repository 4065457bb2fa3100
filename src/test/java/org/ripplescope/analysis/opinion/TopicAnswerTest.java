package org.ripplescope.analysis.opinion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.views.LeaderTable;
import org.ripplescope.analysis.opinion.views.TopicAnswer;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.opinion.OpinionAnalysis;
import org.ripplescope.task.Progress;

/** Small forums whose right answer is plain. */
class TopicAnswerTest {
  private static final Path ANSWERS = Path.of("src/test/resources/answers");
  private static final OpinionMethod DEFAULT = OpinionMethod.TOPIC_EVIDENCE;

  @TempDir private Path folder;

  @Test
  void theDoctorLeadsOnVaccinesAndTheCelebrityIsDisliked() {
    Dataset data = vaccines("topic-comments.csv");
    Report report = report(DEFAULT, data, "vaccine");
    assertThat(report.answer().doubts()).isEmpty();
    assertThat(report.answer().finding().format())
        .startsWith("doctor leads on vaccine")
        .endsWith("more often positive than negative.");
    assertThat(cells(report, "ranking", "user")).containsExactly("doctor", "celeb");
    assertThat(cells(report, "ranking", "comments")).containsExactly("120", "30");
    Headline audience = report.answer().headlines().getFirst();
    assertThat(audience.estimate().value()).isCloseTo(0.8, within(0.02));
    assertThat(audience.baseline()).isCloseTo(0.2, within(0.02));

    Report celeb =
        new OpinionAnalysis()
            .about(
                Forums.fit(DEFAULT, data, "query=vaccine"),
                Inputs.of(data),
                "celeb",
                Progress.NONE);
    assertThat(cells(celeb, "comments", "sentiment")).hasSize(30).containsOnly("negative");
    assertThat(cells(celeb, "posts", "post")).containsExactly("v0", "v1", "v2");
  }

  @ParameterizedTest
  @EnumSource
  void everyMethodShowsTheSharesOnTheTopic(OpinionMethod method) {
    Report report = report(method, vaccines("topic-comments.csv"), "vaccine");
    int celeb = cells(report, "ranking", "user").indexOf("celeb");
    assertThat(Double.valueOf(cells(report, "ranking", "negative").get(celeb))).isGreaterThan(0.9);
    assertThat(report.answer().finding().format()).doesNotContain("celeb");
  }

  @ParameterizedTest
  @EnumSource
  void germanGetsNoSentiment(OpinionMethod method) {
    for (String query : List.of("vaccine", "")) {
      Report report = report(method, vaccines("german-comments.csv"), query);
      assertThat(cells(report, "ranking", "negative")).containsOnly("");
      assertThat(report.answer().doubts().toString()).contains("knows only Chinese and English");
      assertThat(report.answer().headlines()).hasSize(1);
    }
  }

  @Test
  void labelsCachedByTheFirstReleaseAreNotUsed() {
    List<String> recipes = new ArrayList<>();
    Cache cache =
        new Cache() {
          @Override
          public <T> T get(String recipe, Texts input, Class<T> type, Supplier<T> derive) {
            recipes.add(recipe);
            return derive.get();
          }
        };
    Inputs inputs =
        new Inputs(List.of(vaccines("german-comments.csv")), Map.of(), Ints.of(), cache);
    DEFAULT.fit(inputs, Forums.options(DEFAULT), 1, Progress.NONE);
    assertThat(recipes).isNotEmpty().doesNotContain("labels 1 LEXICON");
  }

  @ParameterizedTest
  @EnumSource(names = {"TOPIC_EVIDENCE", "CP", "COMMENTS_RECEIVED"})
  void repostsWithoutWordsCountForTheAudienceAlone(OpinionMethod method) throws IOException {
    Dataset data =
        forum(
            "p,ann,tax,",
            said("p", 4, "太棒了")
                + said("p", 5, "")
                + said("p", 6, "转发微博")
                + said("p", 7, "RT @ann: awful"));
    Report report = report(method, data, "");
    assertThat(cells(report, "ranking", "comments")).containsExactly("22");
    assertThat(cells(report, "ranking", "no_sentiment")).containsExactly("18");
    assertThat(Double.valueOf(cells(report, "ranking", "positive").getFirst()))
        .isCloseTo(1, within(1e-3));
    assertThat(report.answer().headlines().getFirst().cases().format())
        .startsWith("4 comments, apart from 18");
  }

  @Test
  void aTopicHoldsItsPhraseAndTheRepliesToItButNoExcludedPost() throws IOException {
    Dataset data =
        forum(
            "rain,sky,暴雨注意安全,\nfood,ann,食品安全,\nreply,bob,同意,food\nad,cat,食品安全广告,food\n"
                + "aside,dan,说到食品安全,rain",
            said("rain", 90, "ok") + said("ad", 90, "ok") + said("food", 9, "ok"));
    assertThat(cells(report(DEFAULT, data, "食品安全 -广告"), "ranking", "user"))
        .containsExactlyInAnyOrder("ann", "bob", "dan");
  }

  @Test
  void saysWhereTheDataCannotTell() throws IOException {
    Dataset data =
        forum(
            "a,ann,tax law,\nb,bob,tax,\nc,cat,zoo,\nd,dan,zoo,",
            said("a", 50, "") + said("b", 48, "") + said("c", 4, "good"));
    assertThat(report(DEFAULT, data, "zebra").answer().sentences().toString())
        .contains("No post matches");
    assertThat(cells(report(DEFAULT, data, "zebra"), "ranking", "user")).isEmpty();
    assertNoLeader(report(DEFAULT, data, "law").answer(), "Only one post");
    assertNoLeader(report(DEFAULT, data, "zoo").answer(), "Too few people (4)");
    assertNoLeader(report(DEFAULT, data, "tax").answer(), "no clearly larger audience");
    assertNoLeader(report(DEFAULT, data, "tax").answer(), "their tone is unknown");
  }

  @Test
  void noiseSeldomHasALeaderAndTheIntervalsCoverTheTrueShare() throws IOException {
    Random random = new Random(1);
    int leaders = 0;
    int covered = 0;
    for (int round = 0; round < 100; round++) {
      StringBuilder posts = new StringBuilder();
      StringBuilder comments = new StringBuilder();
      for (int post = 0; post < 20; post++) {
        posts.append("p%d,u%d,tax,\n".formatted(post, random.nextInt(6)));
      }
      for (int fan = 0; fan < 400; fan++) {
        String text = random.nextDouble() < 0.3 ? "good" : "awful";
        comments.append("f%d,p%d,comment,%s\n".formatted(fan, random.nextInt(20), text));
      }
      Dataset data = forum(posts.toString(), comments.toString());
      TopicResult result =
          Forums.fit(DEFAULT, data, "query=tax").result(Inputs.of(data), Progress.NONE);
      Answer answer = TopicAnswer.of(result, new LeaderTable(result), Progress.NONE);
      leaders += answer.finding().key().equals("opinion.finding.leader") ? 1 : 0;
      Interval positive = answer.headlines().get(1).estimate();
      covered += positive.low() <= 0.3 && 0.3 <= positive.high() ? 1 : 0;
    }
    assertThat(leaders).isLessThanOrEqualTo(5);
    assertThat(covered).isBetween(90, 99);
  }

  private static void assertNoLeader(Answer answer, String doubt) {
    assertThat(answer.doubts().toString()).contains(doubt);
    assertThat(answer.finding().format()).startsWith("No single user");
  }

  private static String said(String post, int people, String text) {
    return IntStream.range(0, people)
        .mapToObj(fan -> "%s-%d-%d,%s,repost,%s\n".formatted(post, people, fan, post, text))
        .collect(Collectors.joining());
  }

  private Dataset forum(String posts, String comments) throws IOException {
    return Forums.read(
            folder,
            "posts.csv",
            "post,user,text,parent_post\n" + posts,
            "interactions.csv",
            "user,post,kind,text\n" + comments)
        .dataset();
  }

  private static Dataset vaccines(String comments) {
    List<Path> files = List.of(ANSWERS.resolve("topic-posts.csv"), ANSWERS.resolve(comments));
    return Importer.read(files, ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  private static Report report(OpinionMethod method, Dataset data, String query) {
    return new OpinionAnalysis()
        .report(Forums.fit(method, data, "query=" + query), Inputs.of(data), Progress.NONE);
  }

  private static List<String> cells(Report report, String name, String column) {
    Table table = report.table(name).orElseThrow();
    return IntStream.range(0, table.rows()).mapToObj(table.column(column)::text).toList();
  }
}
