package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

class SentimentTest {
  private static String label(Lexicon.Rule rule, String text) {
    Labeller.Labels labels =
        Lexicons.builtIn().labeller(rule).labels(Texts.of(text), Progress.NONE);
    return Sentiment.of(labels.sentiments().get(0))
        .map(Names::of)
        .orElse(labels.foreign().size() > 0 ? "foreign" : "wordless");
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
          看@快乐大本营 http://a.cn/love | neutral
          I don’t really like it | negative
          No, it is great | positive
          We won't go | neutral
          The window (see page 86): open | neutral
          Back on Monday:( | negative
          转发微博。 | wordless
          轉發微博 //@某人:太棒了 | wordless
          // @某人:垃圾 | wordless
          回复@某人: | wordless
          Repost | wordless
          @某人 http://t.cn/x | wordless
          转发微博[怒] | negative
          Die Idee war toll | foreign
          Danke, die Antwort war hilfreich | foreign
          C'est terrible | foreign
          Pas mal du tout | foreign
          No me gusta | foreign
          Qué horror | foreign
          Non mi piace | foreign
          Não gostei | foreign
          Dat is niet goed | foreign
          これは最悪だ | foreign
          面白い | foreign
          Ужасно :( | foreign
          정말 좋아요 | foreign
          هذا رائع | foreign
          बहुत अच्छा | foreign
          They die in the war | negative
          Die, troll | negative
          Great café | positive
          Los Angeles rocks, love it | positive
          o(╯□╰)o | neutral
          抱佛脚(つ﹏⊂) | neutral
          Beyoncé wins | positive
          我の最爱，开心 | positive
          好开心ヽ(ﾟДﾟ)ﾉ | positive
          """)
  void theBuiltInLexiconReads(String text, String expected) {
    assertThat(label(Lexicon.Rule.LEXICON, text)).isEqualTo(expected);
  }

  @Test
  void aTextTooShortToTellIsInTheLanguageOfTheOthers() {
    Labeller labeller = Lexicons.builtIn().labeller(Lexicon.Rule.LEXICON);
    Texts german = Texts.of("War super", "Das ist gut", "Ich auch", "What a great idea", "👍");
    assertThat(labeller.labels(german, Progress.NONE).foreign()).isEqualTo(Ints.of(0, 1, 2));
    Texts english = Texts.of("War, again", "Das ist gut", "Superb", "Brilliant");
    assertThat(labeller.labels(english, Progress.NONE).foreign()).isEqualTo(Ints.of(1));
    assertThat(labeller.labels(Texts.of("最低", "ありがとう"), Progress.NONE).foreign())
        .isEqualTo(Ints.of(0, 1));
  }

  @Test
  void anOwnLexiconKnowsItsOwnLanguage() {
    Texts texts = Texts.of("Die Idee war toll", "Это ужасно", "The war is over");
    Function<Texts, Ints> labels =
        words ->
            Lexicons.of(table(Reference.Type.LEXICON, words, Texts.of("1", "-1")))
                .labeller(Lexicon.Rule.LEXICON)
                .labels(texts, Progress.NONE)
                .sentiments();
    assertThat(labels.apply(Texts.of("toll", "ужасно"))).isEqualTo(Ints.of(0, 2, 1));
    assertThat(labels.apply(Texts.of("good", "war")))
        .isEqualTo(Ints.of(Ints.MISSING, Ints.MISSING, 2));
  }

  @Test
  void thePapersRulesOnlyCount() {
    assertThat(label(Lexicon.Rule.WORD_COUNT, "不开心[泪][泪]")).isEqualTo("positive");
    assertThat(label(Lexicon.Rule.EMOTICON_COUNT, "开心快乐[哈哈][泪][怒]")).isEqualTo("negative");
    assertThat(label(Lexicon.Rule.EMOTICON_COUNT, "开心")).isEqualTo("neutral");
  }

  @Test
  void theLexiconAgreesWithSimulatedTones() {
    SimulatedForum forum = SimulatedForum.of(60, 100, 1);
    assertThat(
            Lexicons.builtIn()
                .labeller(Lexicon.Rule.LEXICON)
                .labels(forum.dataset().interactions().text(), Progress.NONE)
                .sentiments())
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
                    Texts.of("a short bull market", "股价暴涨", "great", "", "go SHORT"), Progress.NONE)
                .sentiments())
        .isEqualTo(Ints.of(0, 0, 1, Ints.MISSING, 2));
  }

  @Test
  void aClassifierLearnsWordsThatNoLexiconHas() {
    List<String> marks = List.of("苹果 zorp", "桌子 quux", "香蕉 blick");
    Texts texts = Texts.generate(60, i -> "第" + i + "条 " + marks.get(i % 3));
    Texts labels = Texts.generate(60, i -> Names.of(Sentiment.values()[i % 3]));
    Labeller classifier =
        Classifier.train(table(Reference.Type.LABELLED, texts, labels), Progress.NONE);
    assertThat(
            classifier
                .labels(Texts.of("蘋果", "a quux", "blicks", "ужасно"), Progress.NONE)
                .sentiments())
        .isEqualTo(Ints.of(0, 1, 2, Ints.MISSING));
    assertThatThrownBy(
            () ->
                Classifier.train(
                    table(Reference.Type.LABELLED, Texts.of("a"), Texts.of("positive")),
                    Progress.NONE))
        .hasMessageContaining("at least two");
  }
}
