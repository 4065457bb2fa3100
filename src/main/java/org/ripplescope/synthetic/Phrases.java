package org.ripplescope.synthetic;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Sentiment;
import org.ripplescope.task.Names;

/** Invented posts and comments for simulated data. */
public final class Phrases {
  /** The subjects of Wei et al., each with its query, its Chinese words and its English words. */
  public enum Subject {
    BASKETBALL(
        "篮球",
        "球队 比赛 季后赛 防守 三分 教练 主场 篮板 球员 总决赛",
        "team game playoffs defence rebound coach league player finals season"),
    ECONOMY(
        "经济",
        "市场 利率 通胀 股市 增长 就业 出口 银行 投资 消费",
        "market rates inflation stocks growth jobs exports bank investment prices"),
    LAW(
        "法律",
        "法院 判决 律师 合同 证据 立法 诉讼 法官 条款 权利",
        "court ruling lawyer contract evidence bill lawsuit judge clause rights"),
    HEALTH(
        "健康",
        "医生 睡眠 饮食 运动 疫苗 血压 医院 营养 体检 跑步",
        "doctor sleep diet exercise vaccine blood hospital nutrition checkup running"),
    /** What celebrities post, and everybody now and then. */
    CHATTER(
        "周末",
        "电影 天气 咖啡 旅行 音乐 晚饭 照片 新歌 逛街 朋友",
        "film weather coffee trip music dinner photo song shopping friends");

    final String chinese;
    private final String chineseWords;
    private final String englishWords;

    Subject(String chinese, String chineseWords, String englishWords) {
      this.chinese = chinese;
      this.chineseWords = chineseWords;
      this.englishWords = englishWords;
    }

    public String query() {
      return chinese + " " + Names.of(this);
    }
  }

  private static final List<String> CHINESE_POSTS =
      List.of("关于%s：今天的%s和%s，还有%s", "%s这个话题，我们说一下%s、%s与%s", "%s：%s之后是%s，然后是%s");
  private static final List<String> ENGLISH_POSTS =
      List.of(
          "On %s: %s and %s, then %s",
          "More about %s, from %s to %s and %s", "%s again: what about %s, %s or %s?");

  /** By language, then by polarity. */
  private static final List<List<String>> COMMENTS =
      List.of(
          List.of(
              "说得好[赞]|分析很精彩，支持[good]|學到了，謝謝分享|有道理[心]|太棒了👍|不错[哈哈]|一点也不失望[鼓掌]",
              "路过|请问出处在哪里|先收藏再看|後續還會更新嗎|转给同事看看|数据是哪一年的",
              "胡说八道[怒]|不同意，太离谱了|太失望了[失望]|又在誤導大家[鄙视]|看不下去👎|不靠谱[白眼]"),
          List.of(
              "Great analysis, thanks|Love this 👍|Very helpful :)|Brilliant point|Not bad at all",
              "Where is this from?|Saving it for later|Which year is that?|Is there a second part?",
              "This is wrong|Terrible take 👎|Not helpful|What a misleading post 😡|So disappointing"));

  private Phrases() {}

  public static String post(Subject subject, boolean english, UniformRandomProvider random) {
    String[] words =
        ArraySampler.shuffle(
            random, (english ? subject.englishWords : subject.chineseWords).split(" ", -1));
    String form = any(english ? ENGLISH_POSTS : CHINESE_POSTS, random);
    return form.formatted(
        english ? Names.of(subject) : subject.chinese, words[0], words[1], words[2]);
  }

  /**
   * The tone of a comment to an author, for a draw from 0 to 1. One author in seven is disliked.
   */
  public static Sentiment tone(int author, double draw) {
    double liked = author % 7 == 4 ? 0.12 : 0.65 - 0.06 * (author % 5);
    if (draw < liked) {
      return Sentiment.POSITIVE;
    }
    return draw < liked + 0.25 ? Sentiment.NEUTRAL : Sentiment.NEGATIVE;
  }

  public static String comment(Sentiment tone, boolean english, UniformRandomProvider random) {
    return any(List.of(COMMENTS.get(english ? 1 : 0).get(tone.ordinal()).split("\\|", -1)), random);
  }

  private static String any(List<String> choices, UniformRandomProvider random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
