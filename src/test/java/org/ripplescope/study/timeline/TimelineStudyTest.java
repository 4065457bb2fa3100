package org.ripplescope.study.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Clock;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

class TimelineStudyTest {
  private static final double HOUR = 3600;
  private static final double START = SimulatedEvent.START;
  private static final Clock CHINA = Clock.in(ZoneOffset.ofHours(8));
  private static final Dataset EVENT = SimulatedEvent.sample();

  private static Report run(Dataset data, String... settings) {
    Map<String, String> given = new HashMap<>();
    for (int i = 0; i < settings.length; i += 2) {
      given.put(settings[i], settings[i + 1]);
    }
    TimelineStudy study = new TimelineStudy();
    return study.run(Inputs.of(data), Options.resolve(study.options(), given), 1, Progress.NONE);
  }

  /** One post by user 0, reposted at these times. */
  private static Dataset reposts(Clock clock, DoubleStream times) {
    Doubles when = Doubles.of(times.toArray());
    int rows = when.size();
    return new Dataset(
        Users.of(Texts.generate(rows + 1, user -> "u" + user)),
        Posts.of(Texts.of("p"), Ints.of(0), Doubles.missing(1), Ints.missing(1)),
        Interactions.reposts(
            Ints.generate(rows, row -> row + 1),
            Ints.generate(rows, _ -> 0),
            Ints.missing(rows),
            when),
        Follows.NONE,
        Tokens.NONE,
        clock);
  }

  private static Table table(Report report, String name) {
    return report.table(name).orElseThrow();
  }

  private static List<String> cells(Table table, String column) {
    return IntStream.range(0, table.rows()).mapToObj(table.column(column)::text).toList();
  }

  @Test
  void findsThePlantedStagesWithTheirWordsAndTones() {
    for (int seed = 1; seed <= 3; seed++) {
      Report report = run(SimulatedEvent.of(5000, 300, seed, Progress.NONE));
      Table stages = table(report, "stages");

      assertThat(cells(stages, "stage_name"))
          .containsExactly("Latent", "Outbreak 1", "Lull", "Outbreak 2", "Decline");
      double[] planted = {80, 116, 177, 206};
      for (int stage = 1; stage < 5; stage++) {
        assertThat((StageList.of(report).start(stage) - START) / HOUR)
            .isCloseTo(planted[stage - 1], within(5.0));
      }
      assertThat(cells(stages, "words"))
          .zipSatisfy(
              List.of("暴雨", "洪水", "物资", "调查", "重建"),
              (words, word) -> assertThat(words).contains(word));
      assertThat(cells(stages, "hashtags").get(3)).startsWith("#云川堤坝调查#");
      assertThat(stages.numbers("negative").get(1)).isCloseTo(0.65, within(0.06));
      assertThat(stages.numbers("positive").get(4)).isCloseTo(0.65, within(0.08));
    }
  }

  @Test
  void steadyActivityHasNoOutbreakEvenWithNightsAndClumps() {
    for (int seed = 0; seed < 60; seed++) {
      UniformRandomProvider random = Streams.of(seed);
      int days = List.of(2, 5, 14, 90, 900).get(seed % 5);
      int clump = seed % 4 == 0 ? 5 : 1;
      DoubleStream times =
          random
              .doubles(0, days * 24)
              .filter(hour -> hour % 24 > 7 || random.nextDouble() < 0.1)
              .limit(List.of(300, 1000, 5000).get(seed % 3))
              .flatMap(hour -> random.doubles(clump).map(late -> START + hour * HOUR + 60 * late));
      Report report = run(reposts(CHINA, times));

      assertThat(cells(table(report, "stages"), "stage_name"))
          .as("seed %d", seed)
          .containsExactly("Whole period");
      assertThat(report.answer().finding().format()).startsWith("No outbreak");
    }
  }

  @Test
  void oneCascadeIsDrawnInFineStepsWhateverItsStragglers() {
    UniformRandomProvider random = Streams.of(1);
    DoubleStream burst = random.doubles(3000).map(u -> START + 10 * HOUR - 2 * HOUR * Math.log(u));
    Report report =
        run(reposts(CHINA, DoubleStream.concat(burst, DoubleStream.of(0, START + 20_000 * HOUR))));

    Axis across = ((Chart) report.figures().getFirst().plot()).x();
    assertThat(across.max() - across.min()).isBetween(6 * HOUR, 9 * HOUR);
    assertThat(report.figures().getFirst().caption().format()).contains("only in the tables");
    assertThat(table(report, "volume").numbers("interactions").stream().sum()).isEqualTo(3002);
    // A decay with a mean of two hours falls to a quarter in 2.8.
    StageList stages = StageList.of(report);
    assertThat(stages.start(1)).isEqualTo(START + 10 * HOUR);
    assertThat(stages.end(1)).isCloseTo(START + 12.8 * HOUR, within(HOUR));
    assertThat(cells(table(report, "stages"), "stage_name"))
        .containsExactly("Latent", "Outbreak", "Decline", "Tail");
  }

  @Test
  void daysAreThoseOfTheZoneAcrossSummerTime() {
    ZoneId zone = ZoneId.of("America/New_York");
    double first = (double) Instant.parse("2023-10-28T00:00:00Z").getEpochSecond();
    double[] times = IntStream.range(0, 4000).mapToDouble(hour -> first + hour * HOUR).toArray();
    Dataset data = reposts(Clock.in(zone), Arrays.stream(times));
    Map<Long, Long> counted =
        Arrays.stream(times)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    time ->
                        Instant.ofEpochSecond(time.longValue())
                            .atZone(zone)
                            .toLocalDate()
                            .toEpochDay(),
                    TreeMap::new,
                    Collectors.counting()));

    assertThat(
            table(run(data, "step", "day"), "volume").numbers("interactions").stream()
                .mapToObj(n -> (long) n))
        .containsExactlyElementsOf(counted.values())
        .contains(23L, 25L);
    assertThat(table(run(data, "step", "hour"), "volume").numbers("interactions").stream())
        .hasSize(4000)
        .containsOnly(1.0);
    assertThat(cells(table(run(data, "step", "month"), "volume"), "time"))
        .startsWith(
            "2023-10-01T00:00:00-04:00", "2023-11-01T00:00:00-04:00", "2023-12-01T00:00:00-05:00");
    for (CalendarStep step : EnumSet.range(CalendarStep.HOUR, CalendarStep.YEAR)) {
      assertThat(
              table(run(data, "step", Names.of(step)), "volume").numbers("interactions").stream())
          .doesNotContain(0.0);
    }
  }

  @Test
  void datesWithoutHoursAreCountedByDay() {
    Report report =
        run(
            reposts(
                CHINA, Streams.of(1).ints(900, 0, 10).mapToDouble(day -> START + day * Clock.DAY)));

    assertThat(table(report, "volume").rows()).isEqualTo(10);
  }

  @Test
  void saysWhenTimesAreFewPlainOrAbsent() {
    Dataset plain = reposts(Clock.RELATIVE, IntStream.range(0, 100).mapToDouble(i -> i / 10.0));

    assertThat(run(plain).answer().doubts()).singleElement().asString().contains("plain numbers");
    assertThat(table(run(plain, "width", "0.1"), "volume").numbers("interactions").stream())
        .hasSize(100)
        .containsOnly(1.0);
    assertThatThrownBy(() -> run(plain, "step", "day")).hasMessageContaining("no hours or days");
    assertThat(run(reposts(CHINA, DoubleStream.of(START))).answer().doubts().getFirst().format())
        .contains("too few");
    Dataset untimed = reposts(CHINA, DoubleStream.of(Double.NaN));
    assertThat(Timeline.figure(untimed)).isEmpty();
    assertThatThrownBy(() -> run(untimed)).isInstanceOf(InputException.class);
  }

  @Test
  void givenStagesCountWhatAPlainLoopCounts() {
    Report report =
        run(
            EVENT,
            "stages",
            "2024-07-08 = 调查；start=之前; 2024-07-04 08:00",
            "by",
            "label",
            "words",
            "洪水 物资");
    Interactions acts = EVENT.interactions();
    int[] second =
        IntStream.range(0, acts.size())
            .filter(
                row ->
                    acts.time().get(row) >= START + 80 * HOUR
                        && acts.time().get(row) < START + 168 * HOUR)
            .toArray();
    Map<String, Long> reposted =
        Arrays.stream(second)
            .filter(row -> acts.kind().get(row) == Kind.REPOST.ordinal())
            .mapToObj(row -> EVENT.users().id().get(acts.parentUser().get(row)))
            .collect(Collectors.groupingBy(user -> user, Collectors.counting()));

    assertThat(cells(table(report, "stages"), "stage_name")).containsExactly("之前", "Stage 2", "调查");
    assertThat(table(report, "stages").numbers("interactions").get(1)).isEqualTo(second.length);
    Table spreaders = table(report, "stage-spreaders").select(IntStream.range(10, 20).toArray());
    assertThat(cells(spreaders, "user").stream().map(reposted::get))
        .containsExactlyElementsOf(
            reposted.values().stream().sorted(Comparator.reverseOrder()).limit(10).toList())
        .containsExactlyElementsOf(
            cells(spreaders, "reposts").stream().map(Long::valueOf).toList());
    Texts labels = EVENT.posts().extras().find("label").orElseThrow();
    assertThat(sum(table(report, "volume-by-group"), "label", "rumor", "count"))
        .isEqualTo(
            IntStream.concat(IntStream.range(0, labels.size()), acts.post().stream())
                .filter(post -> labels.get(post).equals("rumor"))
                .count());
    assertThat(sum(table(report, "volume-by-word"), "word", "物资", "texts"))
        .isEqualTo(
            Stream.concat(EVENT.posts().text().stream(), acts.text().stream())
                .filter(text -> text.split("//@", -1)[0].contains("物资"))
                .count());
    assertThatThrownBy(() -> run(EVENT, "stages", "2025-01-01"))
        .hasMessageContaining("the data ends");
    assertThatThrownBy(() -> run(EVENT, "by", "lable")).hasMessageContaining("label");
  }

  @Test
  void aColumnOfCodesServesForGroupsAndForSentiment() {
    Interactions acts = EVENT.interactions();
    Texts codes = Texts.generate(acts.size(), row -> List.of("support", "deny", "").get(row % 3));
    Dataset coded = EVENT.withInteractions(acts.withExtras(new Extras(Map.of("stance", codes))));
    Report report = run(coded, "by", "stance", "sentiment", "stance", "words", "none");
    long denying = codes.stream().filter("deny"::equals).count();

    assertThat(sum(table(report, "stage-sentiment"), "stance", "deny", "count")).isEqualTo(denying);
    assertThat(sum(table(report, "stage-group"), "stance", "deny", "count")).isEqualTo(denying);
    assertThat(table(report, "stage-sentiment").numbers("share").stream())
        .allMatch(share -> Math.abs(share - 0.5) < 0.05);
    assertThat(table(report, "stage-group").numbers("count").stream().sum())
        .isEqualTo(300 + acts.size());
  }

  @Test
  void groupsGoByThePostsAuthorOrByWhoActs() {
    Doubles followers =
        ColumnType.NUMBER.values(EVENT.users().extras().find("followers").orElseThrow());
    Interactions acts = EVENT.interactions();
    Ints authors = EVENT.posts().user();
    Table byAuthor =
        table(
            run(EVENT, "by", "followers >= 1000", "words", "none", "stages", "start"),
            "stage-group");
    Table byActor =
        table(
            run(EVENT, "by", "actor_followers", "words", "none", "stages", "start"), "stage-group");
    double median = followers.get(followers.size() / 2 - 1);

    assertThat(Math.round(byAuthor.numbers("count").get(0)))
        .isEqualTo(
            IntStream.concat(authors.stream(), acts.post().stream().map(authors::get))
                .filter(user -> followers.get(user) >= 1000)
                .count());
    assertThat(Math.round(byActor.numbers("count").get(0)))
        .isEqualTo(
            IntStream.concat(authors.stream(), acts.user().stream())
                .filter(user -> followers.get(user) >= median)
                .count());
  }

  @Test
  void aCrawlOfSearchResultsIsRankedByItsCounts() {
    Texts counts = Texts.generate(300, post -> Integer.toString(post * 7 % 300));
    Dataset crawl =
        EVENT
            .withPosts(EVENT.posts().withExtras(new Extras(Map.of("转发数", counts))))
            .withInteractions(EVENT.interactions().select(new int[] {0, 1, 2}));

    assertThat(cells(table(run(crawl, "stages", "start"), "stage-posts"), "reposts"))
        .startsWith("299", "298", "297");
  }

  @Test
  void aPeriodBecomesAStageAmongTheOthers() {
    StageList found = StageList.of(run(EVENT, "words", "none"));
    double from = found.start(1) + HOUR;
    StageList changed = found.added(from, found.start(2) + HOUR).renamed(2, "a; b").joined(4);
    StageList again = StageList.of(run(EVENT, "words", "none", "stages", changed.setting()));

    assertThat(IntStream.range(0, again.size()).mapToObj(again::name))
        .containsExactly("Latent", "Outbreak 1", "a, b", "Lull", "Decline");
    assertThat(again.start(2)).isEqualTo(from);
    assertThatThrownBy(() -> found.moved(1, found.start(2))).isInstanceOf(InputException.class);
  }

  private static long sum(Table table, String column, String value, String numbers) {
    return IntStream.range(0, table.rows())
        .filter(row -> table.column(column).text(row).equals(value))
        .mapToLong(row -> Math.round(table.numbers(numbers).get(row)))
        .sum();
  }
}
