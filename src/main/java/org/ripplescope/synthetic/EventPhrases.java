package org.ripplescope.synthetic;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Invented Chinese texts on a flood in an invented town, whose words and tone change with time. */
final class EventPhrases {
  /** The stages of the flood, each from its first hour, with its posts' share and its tones. */
  enum Stage {
    WARNING(0, 0.1, 0.15, 0.15, "#云川暴雨#", "暴雨 预警 水位 气象台 降雨 雨伞 水库 天气"),
    FLOOD(80, 0.45, 0.1, 0.65, "#云川洪水#", "洪水 决堤 被困 救援 停电 消防 失踪 求助"),
    RELIEF(116, 0.1, 0.55, 0.15, "#云川加油#", "物资 志愿者 帐篷 安置 捐款 饮用水 棉被 车队"),
    INQUIRY(177, 0.25, 0.1, 0.55, "#云川堤坝调查#", "调查 问责 工程 通报 承包商 质量 验收 官员"),
    RECOVERY(206, 0.1, 0.65, 0.05, "#重建云川#", "重建 复课 恢复 通车 家园 补贴 消毒 开业");

    static final int LAST_HOUR = 312;

    final int firstHour;
    final double share;
    private final double positive;
    private final double negative;
    private final String hashtag;
    private final String words;

    Stage(
        int firstHour,
        double share,
        double positive,
        double negative,
        String hashtag,
        String words) {
      this.firstHour = firstHour;
      this.share = share;
      this.positive = positive;
      this.negative = negative;
      this.hashtag = hashtag;
      this.words = words;
    }

    int lastHour() {
      return this == RECOVERY ? LAST_HOUR : values()[ordinal() + 1].firstHour;
    }

    static Stage at(double hour) {
      return Arrays.stream(values())
          .filter(stage -> hour < stage.lastHour())
          .findFirst()
          .orElse(RECOVERY);
    }
  }

  private static final List<String> PLACES = split("城东 城西 老街 码头 车站 学校 小区 河边 郊区 市中心");
  private static final List<String> FRAMES =
      split("%s的%s和%s有新消息 听邻居说起%s的%s，还有%s 朋友在%s，正在关注%s和%s 今天%s都在说%s、%s 想了解%s的%s和%s情况");
  private static final List<String> RUMOURS = split("网传 据说 内部消息 紧急扩散 听说");
  private static final List<String> REPORTS = split("记者报道 现场直击 最新发布 本地快讯");
  private static final List<String> POSITIVE = split("，感谢大家 ，太感动了 ，真棒[赞] ，很温暖 ，好样的，加油");
  private static final List<String> NEGATIVE = split("，太可怕了 ，真让人愤怒 ，很难过[泪] ，非常失望 ，太糟糕了");

  private EventPhrases() {}

  static String post(Stage stage, boolean rumour, UniformRandomProvider random) {
    return any(rumour ? RUMOURS : REPORTS, random)
        + "：云川"
        + any(PLACES, random)
        + any(split(stage.words), random)
        + "，"
        + sentence(stage, random)
        + stage.hashtag;
  }

  static String reply(Stage stage, UniformRandomProvider random) {
    return sentence(stage, random) + (random.nextInt(10) == 0 ? stage.hashtag : "");
  }

  private static String sentence(Stage stage, UniformRandomProvider random) {
    double tone = random.nextDouble();
    List<String> words = split(stage.words);
    int first = random.nextInt(words.size());
    int second = (first + random.nextInt(1, words.size())) % words.size();
    return any(FRAMES, random).formatted(any(PLACES, random), words.get(first), words.get(second))
        + (tone < stage.positive
            ? any(POSITIVE, random)
            : tone < stage.positive + stage.negative ? any(NEGATIVE, random) : "")
        + "。";
  }

  private static String any(List<String> choices, UniformRandomProvider random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> split(String text) {
    return List.of(text.split(" "));
  }
}
