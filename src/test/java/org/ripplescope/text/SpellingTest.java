package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.hankcs.hanlp.HanLP;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shortcuts must give what the long ways do. */
class SpellingTest {
  @Test
  void theTableAgreesWithTheDefinitionBesideAnyNeighbour() {
    List<String> neighbours = List.of("e", "Α", "ｶ", "가", "ᄀ", "，", "😀", "𝐀", "\u0301", "ෙ");
    for (char c = 0; c < Character.MAX_VALUE; c++) {
      if (!Chinese.is(c)) {
        for (String neighbour : neighbours) {
          for (String text : List.of(neighbour + c, c + neighbour)) {
            if (!Spelling.plain(text).equals(Spelling.whole(text))) {
              assertThat(Spelling.plain(text)).isEqualTo(Spelling.whole(text));
            }
          }
        }
      }
    }
  }

  @Test
  void noTextThatWouldBeSimplifiedIsPassedOver() {
    Stream.concat(
            IntStream.rangeClosed(0x3400, 0x9fff).mapToObj(Character::toString),
            Stream.of("我瞭解", "士多啤梨", "藉口", "答覆", "沈默"))
        .forEach(
            text ->
                assertThat(Chinese.simplify(text))
                    .isEqualTo(HanLP.convertToSimplifiedChinese(text)));
  }
}
