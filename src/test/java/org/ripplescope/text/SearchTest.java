package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.task.Progress;

class SearchTest {
  private static Corpus corpus(String... texts) {
    return Corpus.of(Texts.of(texts), Progress.NONE);
  }

  @Test
  void cutsMixedTextAndDropsWhatIsNoWord() {
    assertThat(Words.of("@小明 我喜欢ＮＢＡ篮球[哈哈]😀 http://t.cn/x1 <b>Great</b> game!"))
        .containsExactly("我", "喜欢", "nba", "篮球", "great", "game");
  }

  @Test
  void traditionalAndSimplifiedGiveTheSameWords() {
    assertThat(Words.of("經濟發展與法律")).isEqualTo(Words.of("经济发展与法律")).contains("法律");
  }

  @Test
  void bm25FollowsItsFormula() {
    double[] scores =
        new Bm25(corpus("cat cat dog", "dog", "", "bird fish")).scores(Query.parse("the cat"));
    double expected = Math.log(1 + 2.5 / 1.5) * 2 * 2.2 / (2 + 1.2 * (0.25 + 0.75 * 3 / 2));
    assertThat(scores).containsExactly(new double[] {expected, 0, 0, 0}, within(1e-12));
  }

  @Test
  void aQueryFindsPluralsAndLongerChineseWords() {
    Bm25 index = new Bm25(corpus("two cities", "昨天的篮球赛", "new shoes"));
    assertThat(index.relevance(Query.parse("City"))).containsExactly(1, 0, 0);
    assertThat(index.relevance(Query.parse("籃球"))).containsExactly(0, 1, 0);
    assertThat(index.relevance(Query.parse("shoe"))).containsExactly(0, 0, 1);
    assertThat(index.relevance(Query.parse("news"))).containsOnly(0);
  }

  @Test
  void oneCharacterTypedAloneFindsTheWordsThatHoldIt() {
    Bm25 index = new Bm25(corpus("我的猫咪很可爱", "购买", "篮球"));
    assertThat(index.relevance(Query.parse("貓"))).containsExactly(1, 0, 0);
    assertThat(index.relevance(Query.parse("#猫# dog"))).containsExactly(1, 0, 0);
    assertThat(index.relevance(Query.parse("买篮球"))).containsOnly(0);
  }

  @Test
  void aGroupCountsOnlyItsMatchingDocuments() {
    Bm25 index = new Bm25(corpus("red", "wine", "red wine ad", "red wine", "red wine"));
    assertThat(index.relevance(Query.parse("\"red wine\" -ad"), Ints.of(0, 0, 1, 2, -1), 3))
        .containsExactly(0, 0, 1);
  }

  @Test
  void aCompoundDoesNotFindItsParts() {
    assertThat(new Bm25(corpus("罗斯", "马克", "世界", "大学")).relevance(Query.parse("俄罗斯 马克思 世界杯 北京大学")))
        .containsOnly(0);
  }

  @Test
  void aNameFindsItsNumberedModels() {
    Bm25 index = new Bm25(corpus("新的iPhone15", "iphonecase", "iphone1"));
    assertThat(index.relevance(Query.parse("iphone"))[0]).isPositive();
    assertThat(index.relevance(Query.parse("iphone"))[1]).isZero();
    assertThat(index.relevance(Query.parse("iphone1"))).containsExactly(0, 0, 1);
  }

  @Test
  void aTokensTableBecomesDocuments() {
    Ints post = Ints.of(1, -1, 1);
    Doubles value = Doubles.of(2, 1, Doubles.MISSING);
    Tokens tokens =
        new Tokens(Texts.of("a", "b"), Ints.of(1, 0, 0), Ints.missing(3), post, value, Extras.NONE);
    Corpus corpus = Corpus.of(tokens, post, 2);
    assertThat(corpus.document(0)).isEmpty();
    assertThat(corpus.document(1)).containsExactly(1, 1, 0);
  }

  @Test
  void joinedDocumentsShareTheirWords() {
    Corpus both = corpus("cat dog", "", "owl").plus(corpus("fox cat", "dog", ""));
    assertThat(both.vocabulary()).isEqualTo(Texts.of("cat", "dog", "fox", "owl"));
    assertThat(List.of(both.document(0), both.document(1), both.document(2)))
        .containsExactly(new int[] {0, 1, 2, 0}, new int[] {1}, new int[] {3});
  }

  @Test
  void contentKeepsSharedMeaningfulWords() {
    assertThat(corpus("the rain in 2020", "the rain of 2020 spain").content(2).vocabulary())
        .isEqualTo(Texts.of("rain"));
  }
}
