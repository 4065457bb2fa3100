package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.analysis.opinion.Simulation;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

class SentimentTest {
  private static String label(Lexicon.Rule rule, String text) {
    return Names.of(Lexicons.builtIn().labeller(rule).label(text));
  }

  private static Reference table(Reference.Type type, Texts first, Texts second) {
    return new Reference(
        type, new Extras(Map.of(type.columns().get(0), first, type.columns().get(1), second)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          这个不是很开心 | negative
          特别开心 | positive
          真讓人難過 | negative
          明天出差，差不多八点到 | neutral
          [笑cry][微笑] | neutral
          到了[OK] | positive
          到了❤️ | positive
          说得好//@某人:垃圾，恶心 | positive
          @快乐大本营 http://a.cn/love | neutral
          I don’t really like it | negative
          No, it is great | positive
          We won't go | neutral
          The window (see page 86): open | neutral
          Back on Monday:( | negative
          """)
  void theBuiltInLexiconReads(String text, String expected) {
    assertThat(label(Lexicon.Rule.LEXICON, text)).isEqualTo(expected);
  }

  @Test
  void thePapersRulesOnlyCount() {
    assertThat(label(Lexicon.Rule.WORD_COUNT, "不开心[泪][泪]")).isEqualTo("positive");
    assertThat(label(Lexicon.Rule.EMOTICON_COUNT, "开心快乐[哈哈][泪][怒]")).isEqualTo("negative");
    assertThat(label(Lexicon.Rule.EMOTICON_COUNT, "开心")).isEqualTo("neutral");
  }

  @Test
  void theLexiconAgreesWithSimulatedTones() {
    Simulation forum = Simulation.of(60, 100, 1);
    assertThat(
            Lexicons.builtIn()
                .labeller(Lexicon.Rule.LEXICON)
                .labels(forum.dataset().interactions().text(), Progress.NONE))
        .isEqualTo(forum.tones());
  }

  @Test
  void anOwnLexiconStandsAloneInAnySpelling() {
    Labeller own =
        Lexicons.of(
                table(
                    Reference.Type.LEXICON,
                    Texts.of("Bull Market", "暴漲", "short"),
                    Texts.of("2", "1", "-1")))
            .labeller(Lexicon.Rule.LEXICON);
    assertThat(
            own.labels(
                Texts.of("a short bull market", "股价暴涨", "great", "", "go SHORT"), Progress.NONE))
        .isEqualTo(Ints.of(0, 0, 1, Ints.MISSING, 2));
  }

  @Test
  void aClassifierLearnsWordsThatNoLexiconHas() {
    List<String> marks = List.of("苹果 zorp", "桌子 quux", "香蕉 blick");
    Texts texts = Texts.generate(60, i -> "第" + i + "条 " + marks.get(i % 3));
    Texts labels = Texts.generate(60, i -> Names.of(Sentiment.values()[i % 3]));
    Classifier classifier =
        Classifier.train(table(Reference.Type.LABELLED, texts, labels), Progress.NONE);
    assertThat(classifier.labels(Texts.of("蘋果", "a quux", "blicks"), Progress.NONE))
        .isEqualTo(Ints.of(0, 1, 2));
    assertThatThrownBy(
            () ->
                Classifier.train(
                    table(Reference.Type.LABELLED, Texts.of("a"), Texts.of("positive")),
                    Progress.NONE))
        .hasMessageContaining("at least two");
  }
}
