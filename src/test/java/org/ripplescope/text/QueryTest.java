package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

class QueryTest {
  private static final List<String> POSTS =
      List.of("暴雨来了，大家注意安全", "新的食品安全法出台", "又见地溝油", "地沟油检测仪广告", "储备食品，安全第一", "安全食品", "关注#食品安全#");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"食品安全\" OR 地沟油 -广告",
        "食品安全 地沟油 -广告",
        "“食品安全”　ＯＲ　地沟油　－广告",
        "”食品安全“OR地沟油 —广告",
        "「食品安全」｜『地溝油』-“廣告”",
        "＂食品安全＂，‘地沟油’ NOT 广告",
        "-广告 （食品安全、地沟油）",
        "(食品安全 or 地沟油) AND NOT 广告"
      })
  void isReadHoweverItIsTyped(String typed) {
    assertThat(POSTS.stream().filter(Query.parse(typed)::matches))
        .containsExactly("新的食品安全法出台", "又见地溝油", "关注#食品安全#");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          error correction      | an error                 | true
          "error correction"    | correction of an error   | false
          'error correction'    | an error                 | false
          "error correction"    | Error-correction codes   | true
          covid-19              | 19 cases of covid        | false
          covid-19              | COVID 19                 | true
          McDonald's isn't      | at McDonald’s            | true
          vaccine               | two vaccines             | true
          "vaccine"             | two vaccines             | false
          cat                   | category                 | false
          the cat               | the dog                  | false
          "the" cat             | the dog                  | true
          the                   | the dog                  | true
          flu covid AND vaccine | flu season               | false
          flu covid AND vaccine | a covid vaccine          | true
          -ad                   | a post                   | true
          -"for sale" car       | a car for sale           | false
          ORANGE                | an orange                | true
          地震                  | 消息令当地震惊           | false
          地震                  | 地震局说                 | true
          雾霾                  | 今天雾霾很重             | true
          iPhone手机            | 新iPhone15手机壳         | true
          iPhone手机            | 手机里的iPhone           | false
          转基因                | 基因检测                 | false
          """)
  void matches(String typed, String text, boolean expected) {
    assertThat(Query.parse(typed).matches(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          “食品安全        | not closed
          OR cat           | OR lacks
          cat OR           | OR lacks
          cat AND OR dog   | OR lacks
          cat NOT          | NOT lacks
          cat - dog        | directly before
          cat OR -dog      | whole query
          cat OR NOT dog   | whole query
          cat -(dog fox)   | Brackets
          (cat AND dog) ox | Brackets
          cat ""           | no word
          ?!               | no word
          """)
  void saysWhatIsWrong(String typed, String said) {
    assertThatThrownBy(() -> Query.parse(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(said);
  }

  @Test
  void listsTheWordsThatItLooksFor() {
    assertThat(Query.parse("the \"red wine\" 食品安全 -ad").words())
        .containsExactly("red", "wine", "食品", "安全");
  }

  @Test
  void randomQueriesMatchAsAPlainSearchForSubstringsDoes() {
    Random random = new Random(1);
    List<String> english = List.of(" red ", " wine ", " fox ", " tax ");
    List<String> chinese = List.of("食品", "安全", "注意", "问题");
    List<String> pieces = Stream.of(english, chinese).flatMap(List::stream).toList();
    List<String> texts =
        Stream.generate(() -> draw(pieces, 4, random) + "。 so " + draw(pieces, 3, random))
            .limit(60)
            .toList();
    Texts column = Texts.of(texts.toArray(String[]::new));
    Bm25 index = new Bm25(Corpus.of(column, Progress.NONE), column);
    for (int round = 0; round < 200; round++) {
      List<String> wanted = new ArrayList<>();
      List<String> unwanted = new ArrayList<>();
      StringBuilder typed = new StringBuilder();
      for (int n = random.nextInt(4); n >= 0; n--) {
        String term = draw(random.nextBoolean() ? english : chinese, 1 + random.nextInt(2), random);
        boolean minus = random.nextInt(4) == 0;
        typed.append(minus ? " -" : !wanted.isEmpty() && random.nextBoolean() ? " OR " : " ");
        typed.append(term.contains(" ") || random.nextBoolean() ? "“" + term + "”" : term);
        (minus ? unwanted : wanted).add(term);
      }
      Query query = Query.parse(typed.toString());
      double[] scores = index.scores(query);
      for (int d = 0; d < texts.size(); d++) {
        String text = texts.get(d);
        boolean expected =
            (wanted.isEmpty() || wanted.stream().anyMatch(text::contains))
                && unwanted.stream().noneMatch(text::contains);
        assertThat(List.of(query.matches(text), scores[d] > 0))
            .as("%s in %s", typed, text)
            .containsOnly(expected);
      }
    }
  }

  @Test
  void anyInputIsRefusedWithAMessageOrRanksWhatItMatches() {
    Random random = new Random(2);
    List<String> pieces =
        List.of("\"~“~」~'~’~-~－~ ~ ~OR~AND~NOT~(~)~，~@~#~[~]~\\~😀~𠮷~a~cat~7~食品~安~全~é".split("~"));
    Texts texts = Texts.generate(30, _ -> draw(pieces, 12, random));
    Bm25 index = new Bm25(Corpus.of(texts, Progress.NONE), texts);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      String typed = draw(pieces, random.nextInt(7), random);
      try {
        Query query = Query.parse(typed);
        double[] scores = index.scores(query);
        assertThat(IntStream.range(0, texts.size()))
            .as(typed)
            .allMatch(d -> query.matches(texts.get(d)) == scores[d] > 0);
      } catch (InputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 900);
  }

  private static String draw(List<String> pieces, int count, Random random) {
    return random.ints(count, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
  }
}
