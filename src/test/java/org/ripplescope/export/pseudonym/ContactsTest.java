package org.ripplescope.export.pseudonym;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContactsTest {
  private final Contacts contacts = new Contacts("4815162342"::equals);

  /** What is in angle brackets must go, and all else must stay. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "call <555-010-0002>, <(555) 010 0002> or <+1 555.010.0002>.",
        "请联系<10000000004>或<010-55501000>，电话：<１００００００００００４>",
        "<10000000004 10000000005> and <10000000006>/<10000000007>",
        "联系人<10000000004>:王先生 <10000000004>QQ <55501>",
        "加微信<wx_invented_a>，QQ群：<55501>，vx<10000000004> Telegram: <invented>",
        "from <192.0.2.7> and <2001:db8::7>, card <11010119900101001X>",
        "at <12 Invented Elm Street>, 住在某某路<88号3号楼201室>",
        "on 2012-09-16 15:05:11, 16.09.2012, 20120916 or in 2010-2012",
        "1,275,180 reposts, 3.1415926, 1000000 people, 20500 posts, 1 2 3 4 5 6 7 8",
        "post 4815162342 and 3489127650912345 at t.cn/z1234567 under time:1356969600,1364745600",
        "微信WEIXIN<13000000004> 23333333333",
        "wechat users like the phone because 微信 is free",
        "u-a1234567bcde, u-123456789012 and QQ u-7k2mq0d9xw4c"
      })
  void withholdsContactDetailsAndNothingElse(String marked) {
    assertThat(contacts.withheld(marked.replaceAll("[<>]", "")))
        .isEqualTo(marked.replaceAll("<.*?>", Pseudonymiser.WITHHELD));
  }

  @Test
  void noPseudonymIsTakenForAContact() {
    Codes codes = new Codes(new byte[] {1}, Codes.LENGTH);
    for (int user = 0; user < 20_000; user++) {
      String text = List.of("@", "a", "7", "回复").get(user % 4) + codes.of("id" + user) + " hi";
      assertThat(contacts.withheld(text)).isEqualTo(text);
    }
  }

  @Test
  void noPhoneNumberSurvivesHoweverItIsWritten() {
    Random random = new Random(1);
    List<String> around = List.of("", " ", "请打", "call: ", ", ", "！", "\n", "$1\\ ");
    for (int trial = 0; trial < 2000; trial++) {
      String gap = List.of("", " ", "-", ".").get(random.nextInt(4));
      String last = Integer.toString(random.nextInt(1001, 9999) | 1);
      String phone =
          List.of("", "+86 ", "+1-").get(random.nextInt(3))
              + String.join(
                  gap, "" + random.nextInt(130, 999), "" + random.nextInt(100, 9999), last);
      String text = around.get(random.nextInt(8)) + phone + around.get(random.nextInt(8));
      assertThat(contacts.withheld(text)).as(text).doesNotContainPattern("\\d{3}");
    }
  }
}
