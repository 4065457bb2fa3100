package org.ripplescope.export.pseudonym;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.task.InputException;

class MentionsTest {
  private final Codes codes = new Codes("Jefe".getBytes(StandardCharsets.UTF_8), Codes.LENGTH);
  private final NameIndex roster = new NameIndex(codes, Set.of("positive"), false);
  private final Mentions mentions = new Mentions(roster, Set.of());

  MentionsTest() {
    roster.add("1669879400", "张三");
    roster.add("12", "Ann Lee");
    roster.add("15", "positive");
    roster.add("u7", "alice");
    roster.add("u8", "Bartholomew.x");
    roster.add("u9", "mr@home");
    IntStream.range(20_000, 21_000).forEach(id -> roster.add(Integer.toString(id), ""));
  }

  /** In {@code expected}, an id in angle brackets stands for its pseudonym. */
  private String spelled(String expected) {
    return Pattern.compile("<(.*?)>").matcher(expected).replaceAll(id -> codes.of(id.group(1)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          我和张三说过 | 我和<1669879400>说过
          好//@张三:对//@路人★甲:嗯 | 好//@<1669879400>:对//@<路人★甲>:嗯
          回复@张三丰:不是 | 回复@<张三丰>:不是
          ALICE and malice, alice_2023.csv | <u7> and malice, <u7>_2023.csv
          hi @Ann Lee and @Bartholomew.x! | hi @<12> and @<u8>!
          ask mr@home today | ask <u9> today
          a #bartholomew.xfans tag | a #<u8>fans tag
          cut at Barthol… | cut at <u8>…
          uid1669879400 but 16698794001 | uid<1669879400> but 16698794001
          on 12 May, 20500 positive posts | on 12 May, 20500 positive posts
          @12 /users/20500 weibo.com/u/777 | @<12> /users/<20500> weibo.com/u/<777>
          write to bo.b@example.org. Hits@10 | write to <bo.b@example.org>. Hits@10
          write to bo.b@exam… | write to <bo.b@exam>…
          list:users=12 15:k=12 | list:users=<12> <15>:k=12
          """)
  void findsUsersInText(String text, String expected) {
    assertThat(mentions.inText(text)).isEqualTo(spelled(expected));
  }

  @Test
  void aSmallNumberIsAUserWhereUsersAreListed() {
    assertThat(mentions.inLabel("12")).isEqualTo(spelled("<12>"));
    assertThat(mentions.inLabel("Friends: 12, 15 · Words: 12 May"))
        .isEqualTo(spelled("Friends: <12>, <15> · Words: 12 May"));
    assertThat(mentions.inLabel("2023-05-12 12:15")).isEqualTo("2023-05-12 12:15");
    assertThat(mentions.inLabel("positive")).isEqualTo("positive");
    assertThat(mentions.inList("Ann Lee, 15 @alice;nobody"))
        .isEqualTo(spelled("<12>,<15> <u7>;<nobody>"));
  }

  @Test
  void aPseudonymIsTheStartOfTheStandardsHmac() {
    // RFC 4231, case 2: the hash starts 5bdcc146bf60754, which is this in base 32.
    assertThat(codes.of("what do ya want for nothing?")).isEqualTo("u-bfec2hnzc1tm");
  }

  @Test
  void twoIdsNeverShareAPseudonym() {
    Codes tiny = new Codes(new byte[] {1}, 1);
    assertThatThrownBy(() -> IntStream.range(0, 33).forEach(id -> tiny.of("id" + id)))
        .isInstanceOf(InputException.class);
  }
}
