package org.ripplescope.analysis.drivers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.drivers.views.WhatIf;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Toy;
import org.ripplescope.export.pseudonym.PseudonymOptions;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.option.Options;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Headline.Verdict;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.SingleSourceSpread;
import org.ripplescope.study.drivers.DriverAnalysis;
import org.ripplescope.synthetic.SimulatedNetwork;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** What a run says first, on data whose right answer is known. */
class DriverAnswerTest {
  private static final DriverAnalysis ANALYSIS = new DriverAnalysis();
  private static final Path ANSWERS = Path.of("src/test/resources/answers");

  @TempDir Path folder;

  @Test
  void repostsWithoutAnySourceAreRefused() {
    Dataset data = read(ANSWERS.resolve("no-sources.csv"));
    String cause = "No repost has a source and no post an author";
    assertThat(ANALYSIS.lack(data).orElseThrow().format()).startsWith(cause);
    assertThatThrownBy(() -> fit(data)).hasMessageStartingWith(cause);
  }

  @Test
  void aFewSourcesAmongManyRepostsGetADoubt() {
    int[][] acts =
        IntStream.range(0, 20)
            .mapToObj(u -> new int[] {u, 0, u == 9 ? 5 : -1, u})
            .toArray(int[][]::new);
    Report report = report(Toy.of(20, new int[][] {{-1, 0}}, acts, new int[0][]), "k=1");
    assertThat(first(report, "user")).isEqualTo("u5");
    assertThat(report.answer().doubts().getFirst().format()).startsWith("18 of 19 reposts");
  }

  @Test
  void anAuthorNamedOnlyAsAParentLeadsWithTheirRealReposts() {
    Report report =
        report(read(ANSWERS.resolve("author-as-parent.csv")), "k=1", "objective=spread");
    assertThat(report.answer().finding().format())
        .startsWith("With star posting it, expect about 13 users to");
    assertThat(keys(report.answer()))
        .containsExactly("drivers.doubt.same", "drivers.doubt.unchecked");
  }

  @Test
  void theRelayLeadsAndNotTheAuthorsWhomItReposts() {
    assertThat(first(report(read(ANSWERS.resolve("relay.csv")), "k=1"), "user")).isEqualTo("relay");
  }

  @Test
  void shuffledRowsGiveTheSameDriversAndAnswer() throws IOException {
    Dataset data = SimulatedNetwork.of(150, 5, 500, 3, Progress.NONE).dataset();
    List<String> posts = new ArrayList<>();
    List<String> reposts = new ArrayList<>();
    List<String> follows = new ArrayList<>();
    // Times are days, so most tie, and a third of the parents are unknown.
    for (int p = 0; p < data.posts().size(); p++) {
      posts.add(
          "p%d,u%d,%d,%s"
              .formatted(p, data.posts().user().get(p), p / 9, data.posts().text().get(p)));
    }
    for (int row = 0; row < data.interactions().size(); row++) {
      reposts.add(
          "u%d,p%d,%s,%d"
              .formatted(
                  data.interactions().user().get(row),
                  data.interactions().post().get(row),
                  row % 3 == 0 ? "" : "u" + data.interactions().parentUser().get(row),
                  (int) data.interactions().time().get(row) / 9));
    }
    for (int row = 0; row < data.follows().size(); row++) {
      follows.add(
          "u%d,u%d"
              .formatted(data.follows().follower().get(row), data.follows().followee().get(row)));
    }
    List<Report> reports = new ArrayList<>();
    for (int seed = 0; seed < 2; seed++) {
      for (List<String> rows : List.of(posts, reposts, follows)) {
        Collections.shuffle(rows, new Random(seed));
      }
      Dataset shuffled =
          read(
              write("posts", "post,user,time,text", posts),
              write("reposts", "user,post,parent_user,time", reposts),
              write("follows", "follower,followee", follows));
      reports.add(report(shuffled, "k=15", "query=music"));
    }
    assertThat(reports.get(1).mainTable().orElseThrow().column("user"))
        .isEqualTo(reports.get(0).mainTable().orElseThrow().column("user"));
    assertThat(lines(reports.get(1).answer()))
        .hasSizeGreaterThan(4)
        .isEqualTo(lines(reports.get(0).answer()));
  }

  @Test
  void oneAuthorsSpreadIsTheOneWorkedOutByHand() {
    double mean =
        IntStream.range(0, 200)
            .mapToDouble(
                seed -> new SingleSourceSpread(Networks.worked(), seed).reposts(0, Progress.NONE))
            .average()
            .orElseThrow();
    assertThat(mean).isCloseTo(1.11, within(0.04));
  }

  @Test
  void theCheckLearnsNothingFromLaterPostsAndTheIntervalCarriesItsError() {
    // Twenty authors draw 2 reposts with each of six posts, and then 6 with each of six more.
    int[][] posts =
        IntStream.range(0, 240).mapToObj(p -> new int[] {p % 20, 10 * p}).toArray(int[][]::new);
    List<int[]> acts = new ArrayList<>();
    for (int p = 0; p < posts.length; p++) {
      for (int n = 0; n < (p < 120 ? 2 : 6); n++) {
        acts.add(new int[] {20 + acts.size(), p, -1, 10 * p + 1});
      }
    }
    Dataset data = Toy.of(20 + acts.size(), posts, acts.toArray(int[][]::new), new int[0][]);
    Answer answer = report(data, "k=5", "objective=spread").answer();
    Headline ratio = answer.headlines().get(2);
    assertThat(ratio.estimate().value()).isCloseTo(3, within(0.15));
    assertThat(ratio.baseline()).isEqualTo(3);
    assertThat(answer.headlines().get(3).cases().format())
        .isEqualTo("120 later posts by 20 authors");
    assertThat(keys(answer)).contains("drivers.doubt.biased");
    assertThat(answer.headlines().getFirst().estimate().high()).isGreaterThan(5 + 5 * 6);
  }

  @Test
  void authorsWhoDifferAreToldFromAuthorsWhoDoNot() {
    Answer alike =
        report(Networks.strangers(new double[] {4}, 40, 8, 1), "k=5", "objective=spread").answer();
    assertThat(keys(alike)).contains("drivers.doubt.uninformed");
    assertThat(alike.headlines().getFirst().verdict()).isEqualTo(Verdict.LEVEL);
    Answer apart =
        report(Networks.strangers(new double[] {2, 2, 2, 15}, 40, 8, 1), "k=5", "objective=spread")
            .answer();
    assertThat(keys(apart)).doesNotContain("drivers.doubt.uninformed", "drivers.doubt.biased");
    Interval expected = apart.headlines().getFirst().estimate();
    assertThat(5 * (1 + 2 * 15.0)).isBetween(expected.low(), expected.high());
    assertThat(expected.margin()).isLessThan(0.5 * expected.value());
  }

  @Test
  void aChoiceIsCalledBetterOrWorseOnlyWhereItIs() {
    // 0 and 1 have the same ten followers, and 2 has eight others.
    int[] followers = IntStream.range(0, 28).map(i -> i < 20 ? 3 + i % 10 : i - 7).toArray();
    Dataset data =
        Networks.dataset(21, followers, IntStream.range(0, 28).map(i -> i / 10).toArray());
    Headline chosen = report(data, "k=2", "probability=0").answer().headlines().getFirst();
    assertThat(List.of(chosen.estimate().value(), chosen.baseline())).containsExactly(20.0, 12.0);
    assertThat(chosen.verdict()).isEqualTo(Verdict.BETTER);
    Answer typed =
        ANALYSIS.about(fit(data, "probability=0"), Inputs.of(data), "3,4", Progress.NONE).answer();
    assertThat(keys(typed)).containsExactly("drivers.doubt.worse", "drivers.doubt.unchecked");
    assertThat(typed.doubts().getLast().format()).contains("the simulation's alone");
  }

  @Test
  void whatIfOpensOnTheNumbersOfTheAnswer() {
    Dataset data = SimulatedNetwork.of(200, 5, 600, 2, Progress.NONE).dataset();
    DriverModel model = fit(data, "k=4");
    Headline shown =
        new DriverAnalysis()
            .report(model, Inputs.of(data), Progress.NONE)
            .answer()
            .headlines()
            .getFirst();
    WhatIf whatIf = new WhatIf(DriverModel.restore(model.state()), data, Progress.NONE);
    Reach own = whatIf.answer(whatIf.original(), Progress.NONE);
    Report.Fact fact = whatIf.facts(whatIf.original(), own, own).getFirst();
    assertThat(fact.value()).isEqualTo(shown.value());
    assertThat(((Message) fact.help().args().getFirst()).args())
        .isEqualTo(shown.details().getFirst().args());
  }

  @Test
  void pseudonymsReplaceTheNamesInTheFinding() {
    Project project = Project.at(folder);
    Datasets.add(project, "data", read(ANSWERS.resolve("relay.csv")), List.of());
    Runs.run(project, Request.of("drivers", Map.of("k", "5", "worlds", "64")), null, Progress.NONE);
    List<Entry> entries = project.manifest().entries();
    Answer answer = report(read(ANSWERS.resolve("relay.csv")), "k=5").answer();
    assertThat(answer.finding().format()).contains("relay", "author");
    assertThat(
            Pseudonymiser.of(PseudonymOptions.ON, project, entries, Progress.NONE)
                .answer(answer)
                .finding()
                .format())
        .doesNotContain("relay", "author")
        .contains("and 2 more");
  }

  @Test
  void theDoctorLeadsOnVaccinesAndTheCelebrityOtherwise() {
    Dataset data = read(ANSWERS.resolve("topic-posts.csv"), ANSWERS.resolve("topic-comments.csv"));
    assertThat(first(report(data, "k=1"), "user")).isEqualTo("celeb");
    Report report = report(data, "k=1", "query=vaccine");
    assertThat(first(report, "user")).isEqualTo("doctor");
    assertThat(first(report, "topic_posts")).isEqualTo("3");
  }

  @Test
  void aLargeAccountThatOnlySharesAWordWithThePhraseDoesNotLead() throws IOException {
    List<String> posts =
        List.of(
            "p1,weather,暴雨来袭，请大家注意安全",
            "p2,shop,进口食品大促销",
            "p3,inspector,食品安全抽检结果公布",
            "p4,advert,食品安全认证 广告");
    List<String> follows = new ArrayList<>();
    IntStream.range(0, 500)
        .forEach(
            u ->
                follows.add(
                    "f"
                        + u
                        + ","
                        + (u < 5
                            ? "inspector"
                            : u < 20
                                ? "advert"
                                : u < 200 ? "shop" : u < 400 ? "weather" : "silent")));
    Dataset data =
        read(
            write("posts", "post,user,text", posts),
            write("follows", "follower,followee", follows));
    Report report = report(data, "k=1", "query=食品安全 -广告");
    assertThat(first(report, "user")).isEqualTo("inspector");
    assertThat(first(report, "interested_followers")).isEqualTo("5");
    assertThat(keys(report.answer()))
        .contains("drivers.doubt.few-matches")
        .doesNotContain("drivers.doubt.off-topic");
    assertThat(keys(report(data, "k=1", "query=食品安全", "audience=everyone").answer()))
        .contains("drivers.doubt.off-topic");
  }

  @Test
  void theLaterCascadesOfWeiboArePredictedWithinAQuarter() {
    Dataset data = read(SharedData.path("cascades/weibo-ced/core-events.tsv.gz"));
    Campaign campaign = Campaign.of(data, Options.DEFAULTS, 1, Progress.NONE);
    Backtest test = Backtest.of(campaign, Options.DEFAULTS, 1, Progress.NONE).orElseThrow();
    assertThat(test.posts()).isGreaterThanOrEqualTo(100);
    assertThat(test.ratio().value()).isBetween(0.8, 1.25);
  }

  private Path write(String name, String header, List<String> rows) throws IOException {
    return Files.write(
        folder.resolve(name + ".csv"), Stream.concat(Stream.of(header), rows.stream()).toList());
  }

  private static Dataset read(Path... files) {
    return Importer.read(Arrays.asList(files), ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  private static DriverModel fit(Dataset data, String... settings) {
    Options options = Networks.options(settings).with(DriverOptions.WORLDS, "1024");
    return ANALYSIS.methods().getFirst().fit(Inputs.of(data), options, 1, Progress.NONE);
  }

  /** The answer and the drivers, without the run's slow figures. */
  private static Report report(Dataset data, String... settings) {
    return ANALYSIS.predict(fit(data, settings), Inputs.of(data), 100, Progress.NONE);
  }

  private static String first(Report report, String column) {
    Table table = report.mainTable().orElseThrow();
    return table.column(column).text(0);
  }

  private static List<String> keys(Answer answer) {
    return answer.doubts().stream().map(Message::key).toList();
  }

  private static List<String> lines(Answer answer) {
    return Stream.concat(
            answer.sentences().stream(), answer.headlines().stream().map(Headline::line))
        .map(Message::format)
        .toList();
  }
}
