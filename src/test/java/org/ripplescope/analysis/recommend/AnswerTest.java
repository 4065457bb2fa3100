package org.ripplescope.analysis.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Workbench;

/** What a default run says first, on data whose right answer is known. */
class AnswerTest {
  private static final Request REQUEST = Request.of("recommend", Map.of());
  private final Random random = new Random(1);
  @TempDir Path folder;

  private Workbench imported(Path file) {
    Workbench bench = Workbench.at(folder.resolve("project"));
    bench.importFiles("data", file);
    return bench;
  }

  /** Adoptions a minute apart, each given as "user,post". */
  private Workbench adoptions(int count, IntFunction<String> pair) throws IOException {
    String rows =
        IntStream.range(0, count)
            .mapToObj(i -> pair.apply(i) + "," + (1_700_000_000 + 60 * i))
            .collect(Collectors.joining("\n", "user,post,time\n", "\n"));
    return imported(Files.writeString(folder.resolve("adoptions.csv"), rows));
  }

  private static List<String> doubts(Answer answer) {
    return answer.doubts().stream().map(Message::key).toList();
  }

  @Test
  void plantedTastesBeatTheCountWithoutADoubt() throws IOException {
    // User u keeps to the posts whose number ends like u.
    Report report =
        adoptions(
                1200,
                _ -> {
                  int user = random.nextInt(130);
                  return "u" + user + ",p" + (10 * random.nextInt(20) + user % 10);
                })
            .run(REQUEST, null)
            .report();
    Headline posts = report.answer().headlines().getFirst();
    assertThat(report.answer().doubts()).isEmpty();
    assertThat(report.answer().finding().key()).isEqualTo("recommend.finding.own");
    assertThat(posts.verdict()).isEqualTo(Headline.Verdict.BETTER);
    assertThat(posts.estimate().low()).isGreaterThan(0.5);
    assertThat(posts.baseline()).isCloseTo(10.0 / 200, within(0.04));
    Table top = report.mainTable().orElseThrow().head(5);
    assertThat(Tiny.rows(top))
        .allMatch(row -> row.get(2).endsWith(row.get(0).substring(row.get(0).length() - 1)));
  }

  @Test
  void noiseIsNoBetterThanACount() {
    Workbench bench = imported(Path.of("src/test/resources/answers/noise.csv"));
    Answer answer = bench.run(REQUEST, null).report().answer();
    assertThat(doubts(answer)).startsWith("recommend.doubt.level");
    assertThat(answer.headlines()).allMatch(h -> h.verdict() == Headline.Verdict.LEVEL);

    Table scores = bench.compare(REQUEST, "blend").table("summary");
    assertThat(scores.column("method").text(2)).isEqualTo("popularity:new-first=true");
    assertThat(scores.numbers("ndcg-10").get(2))
        .isCloseTo(scores.numbers("ndcg-10").get(0), within(0.01));
  }

  @Test
  void usersWhoAppearOnceGetTheCountAndAreToldSo() throws IOException {
    Workbench bench =
        adoptions(3000, i -> "u" + i + ",p" + (int) Math.pow(60, random.nextDouble()));
    Report report = bench.run(REQUEST, null).report();
    assertThat(doubts(report.answer())).contains("recommend.doubt.once", "recommend.doubt.level");
    assertThat(report.answer().finding().key()).isEqualTo("recommend.finding.alike");
    assertThat(report.answer().headlines()).noneMatch(h -> h.verdict() == Headline.Verdict.WORSE);
  }

  @Test
  void aBlendThatLosesOnValidationRowsGivesThePopularPosts() throws IOException {
    // Where users have no history, the blend's other signals only blur the count.
    Workbench bench =
        adoptions(
            3000, i -> "u" + i + ",p" + (int) Math.pow(1 - random.nextDouble(), -1 / 0.7) % 60);
    Report blend = bench.run(REQUEST, null).report();
    assertThat(doubts(blend.answer())).contains("recommend.doubt.fell-back");
    assertThat(Tiny.rows(blend.mainTable().orElseThrow()))
        .isEqualTo(Tiny.rows(bench.run(REQUEST, "popularity").table("recommendations")));
  }

  @Test
  void theTopTenAmongEightPostsIsNeverScored() throws IOException {
    Workbench bench = adoptions(500, _ -> "u" + random.nextInt(300) + ",p" + random.nextInt(8));
    Report report = bench.run(REQUEST, null).report();
    Headline posts = report.answer().headlines().getFirst();
    assertThat(report.answer().finding().format()).contains("only 8 posts");
    assertThat(posts.label().format()).endsWith("top 3");
    assertThat(posts.estimate().value()).isCloseTo(3.0 / 7, within(0.12));
    // The latest fifth has fewer users than this.
    assertThat(report.table("accuracy").orElseThrow().numbers("users").get(0))
        .isGreaterThanOrEqualTo(100);
    assertThat(report.table("by-length").orElseThrow().numbers("n").stream()).containsOnly(5.0);

    Report compared = bench.compare(REQUEST, "icf").report();
    assertThat(compared.tables().stream().flatMap(t -> t.columns().stream()).map(Column::name))
        .contains("ndcg-10")
        .noneMatch(name -> name.matches(".*(recall|precision|f1|coverage)-10"));
  }

  @Test
  void aFewAdoptionsAreSaidToBeTooFew() throws IOException {
    Answer answer =
        adoptions(40, i -> "u" + i % 7 + ",p" + i % 20).run(REQUEST, null).report().answer();
    assertThat(doubts(answer)).containsExactly("recommend.doubt.few-adoptions");
  }
}
