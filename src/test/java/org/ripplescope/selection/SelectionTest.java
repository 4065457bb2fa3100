package org.ripplescope.selection;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.Clock;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;

class SelectionTest {
  private static final List<String> LABELS = List.of("rumor", "non-rumor", "Rumor", "", "New York");
  private static final double[] FOLLOWERS = {1000, 999, 35_000, Double.NaN, 0};
  private static final List<String> TIMES =
      List.of(
          "2013-03-31T23:59:59Z",
          "2013-04-01T00:00:00Z",
          "2013-04-20T08:02:30Z",
          "2013-04-30T23:59:59Z",
          "2013-05-01T00:00:00Z");
  private static final List<String> TEXTS =
      List.of("雅安地震了", "当地震惊", "關注食品安全 广告", "注意安全", "Food Safety, it's \"said\"");
  private static final Table TABLE =
      Table.over("", 5)
          .text("user", Role.USER, List.of("Ab", "ab", "12", "c", "d")::get)
          .text("label", Role.FURTHER, LABELS::get)
          .count("followers", row -> FOLLOWERS[row])
          .time("time", Clock.UTC, row -> (double) Instant.parse(TIMES.get(row)).getEpochSecond())
          .text("text", Role.TEXT, TEXTS::get)
          .text("点赞 数", Role.FURTHER, List.of("3.5万", "12", "赞", "", "7")::get)
          .build();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      label = rumor | 0 2
      LABEL==RUMOR | 0 2
      label is rumor | 0 2
      label != rumor | 1 3 4
      label = rumor and followers >= 1000 | 0 2
      label＝“rumor”　且　followers＞1，000 | 2
      label = New York or followers ≥ 3.5万 | 2 4
      label = non-rumor or label = rumor and followers > 1000 | 1 2
      (label = non-rumor or label = rumor) and followers > 1000 | 2
      not followers < 1000 | 0 2 3
      label in (non-rumor, "new york") | 1 4
      label not in (rumor、non-rumor) | 3 4
      followers in (0,999) | 1 4
      followers between 999 and 1000 and label = rumor | 0
      followers is missing | 3
      label is not missing | 0 1 2 4
      user = ab | 1
      time = 2013-04 | 1 2 3
      time = 2013年4月 | 1 2 3
      time = 2013 | 0 1 2 3 4
      time <= 2013-04-30 | 0 1 2 3
      time > 2013-04-30 | 4
      time between 2013/4/1 and 20130420 | 1 2
      time = 2013-04-20 08:02 | 2
      time >= 2013-04-20T16:02:31+08:00 | 3 4
      点赞 数 > 10 | 0 1
      text contains 地震 | 0 1
      text matches 地震 | 0
      text contains 'it''s "said' | 4
      """)
  void choosesWhatIsMeant(String where, String rows) {
    assertThat(listed(Selection.of(where, "").rows(TABLE))).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      rumor | 0 2
      rum | 0 1 2
      rumor 地震 | 0
      35000 | 2
      "食品安全" OR 地震 | 0 2
      安全 -广告 | 3
      followers > 999 | 0 2
      label is missing | 3
      it's | 4
      """)
  void oneFieldTakesWordsSearchesAndConditions(String typed, String rows) {
    Selection selection = Selection.typed(typed, Selectable.of(TABLE));
    assertThat(listed(selection.rows(TABLE))).isEqualTo(rows);
    assertThat(listed(Selection.of(selection.asConditions(Selectable.of(TABLE)), "").rows(TABLE)))
        .isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      lable = rumor | no column "lable"
      label = | a value
      label rumor | one of =
      label = "rumor | not closed
      (label = rumor | closing bracket
      label = rumor followers > 5 | before: > 5
      followers => 5 | before: => 5
      followers = many | not a number
      label > 5 | holds text
      followers between 9 and 1 | lower end
      time = 2013-13 | 2013-13
      """)
  void saysWhatIsWrong(String where, String cause) {
    assertThatThrownBy(() -> Selection.of(where, "").rows(TABLE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void anyValueIsReadBackAsItWasSpelled() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      String value = "v" + noise(random, 6) + "v";
      String column = "c" + noise(random, 3);
      Table table = Table.over("", 2).text(column, Role.ID, List.of("other", value)::get).build();
      for (Operator operator : List.of(Operator.EQUALS, Operator.ONE_OF)) {
        String where = operator.spell(column, List.of(value));
        assertThat(Selection.of(where, "").rows(table)).as(where).containsExactly(1);
      }
    }
  }

  @Test
  void nonsenseGetsAMessageAndNeverAFault() {
    Random random = new Random(2);
    int read = 0;
    for (int trial = 0; trial < 5000; trial++) {
      try {
        Selection.typed(noise(random, 7), Selectable.of(TABLE)).rows(TABLE);
        read++;
      } catch (InputException e) {
        assertThat(e.message().translatable()).isTrue();
      }
    }
    assertThat(read).isBetween(500, 4900);
    assertThatThrownBy(() -> Selection.of("(".repeat(9999), "")).hasMessageContaining("at most");
  }

  @Test
  void namesAreReplacedAndNumbersAreNot() {
    assertThat(
            Selection.renamed(
                "user in (12, '小 明') and followers > 12", value -> "U" + value.length()))
        .isEqualTo("user in (U2, U3) and followers > 12");
  }

  private static String noise(Random random, int most) {
    List<String> parts =
        List.of(
            "label",
            "time",
            "followers",
            "=",
            "<",
            "!",
            "(",
            ")",
            ",",
            "，",
            "\"",
            "'",
            "“",
            "”",
            " ",
            " ",
            "\u3000",
            " and ",
            " or ",
            "not ",
            " in ",
            " is ",
            " between ",
            "1",
            "2013-04",
            "地震",
            "&",
            "|",
            "-",
            "\n");
    return random
        .ints(random.nextInt(most + 1), 0, parts.size())
        .mapToObj(parts::get)
        .collect(joining());
  }

  private static String listed(int[] rows) {
    return IntStream.of(rows).mapToObj(Integer::toString).collect(joining(" "));
  }
}
