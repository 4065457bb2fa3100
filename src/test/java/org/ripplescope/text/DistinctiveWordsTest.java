package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.inference.GTest;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;
import org.ripplescope.text.DistinctiveWords.Keyword;

class DistinctiveWordsTest {
  private static final int TEXTS = 600;

  /** Even texts are in group 0 and odd ones in group 1; each has five random words. */
  private static List<DistinctiveWords> of(long seed, BiFunction<Integer, String, String> text) {
    UniformRandomProvider random = Streams.of(seed);
    Texts texts =
        Texts.generate(
            TEXTS,
            row ->
                text.apply(
                    row,
                    random
                        .ints(0, 200)
                        .distinct()
                        .limit(5)
                        .mapToObj(word -> "w" + word)
                        .collect(Collectors.joining(" "))));
    Ints none = Ints.missing(TEXTS);
    Doubles blank = Doubles.missing(TEXTS);
    Interactions replies =
        new Interactions(
            Texts.missing(TEXTS), none, none, none, blank, none, blank, texts, none, Extras.NONE);
    Dataset data =
        new Dataset(
            Users.of(Texts.of()), Posts.NONE, replies, Follows.NONE, Tokens.NONE, Clock.UTC);
    return DistinctiveWords.of(
        DatasetWords.of(data, Cache.NONE, Progress.NONE), row -> row % 2, 2, 10, Progress.NONE);
  }

  @Test
  void findsPlantedWordsAndHashtagsWithTheScoreOfAGTest() {
    List<DistinctiveWords> groups =
        of(1, (row, text) -> text + (row % 10 == 0 ? " 地震" : row % 10 == 1 ? " #捐款# " : ""));

    assertThat(groups.get(0).words()).extracting(Keyword::text).containsExactly("地震");
    assertThat(groups.get(1).words()).extracting(Keyword::text).containsExactly("捐款");
    assertThat(groups.get(1).hashtags()).extracting(Keyword::text).containsExactly("#捐款#");
    assertThat(groups.get(0).words().getFirst().score())
        .isCloseTo(
            new GTest().gDataSetsComparison(new long[] {60, 1500}, new long[] {0, 1620}),
            within(1e-6));
  }

  @Test
  void groupsThatDoNotDifferRarelyGetAWord() {
    assertThat(
            LongStream.range(0, 40)
                .filter(seed -> !of(seed, (_, text) -> text).getFirst().words().isEmpty())
                .count())
        .isLessThanOrEqualTo(4);
  }

  @Test
  void copiesQuotesNamesAndRepetitionAreNoEvidence() {
    List<DistinctiveWords> groups =
        of(
            1,
            (row, text) ->
                switch (row % 8) {
                  case 0 -> "点击领取红包" + "！".repeat(row % 7) + " @朋友" + row;
                  case 2 -> text + " @人民日报 //@记者小王:地震救援";
                  default -> text + (row == 4 ? " 火灾".repeat(90) : "");
                });

    assertThat(groups.getFirst().words()).isEmpty();
    assertThat(groups.getFirst().texts()).isEqualTo(TEXTS / 2 - TEXTS / 8 + 1);
  }

  @Test
  void readsTheHashtagsOfWeiboAndOfOtherPlatforms() {
    assertThat(Hashtags.of(Words.plain("#雅安 加油#祈福 #Quake #Help_Now, C# is #1 ＃地震＃ #旅行 #美食")))
        .containsExactly("#雅安 加油#", "#quake", "#help_now", "#地震#", "#旅行#", "#美食#");
  }
}
