package org.ripplescope.benchmark.suite;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Invented microblog text: Chinese with some English, a few common words and a long tail. */
final class Prose {
  /** The name of one subject, and so a query that finds a part of any generated dataset. */
  static final String QUERY = "篮球";

  private static final List<List<String>> SUBJECTS =
      List.of(
          words("篮球 比赛 球队 教练 冠军 球员 防守 决赛 主场 得分"),
          words("经济 市场 股票 银行 投资 价格 企业 增长 利率 消费"),
          words("法律 法院 律师 案件 判决 证据 合同 权利 起诉 审理"),
          words("健康 医生 医院 运动 睡眠 营养 治疗 饮食 疾病 预防"),
          words("旅游 机票 酒店 海边 风景 护照 火车 古镇 行李 假期"),
          words("音乐 专辑 歌手 吉他 钢琴 乐队 演出 旋律 歌词 舞台"),
          words("电影 导演 演员 票房 剧本 影院 镜头 上映 角色 观众"),
          words("手机 电脑 软件 芯片 网络 屏幕 电池 系统 数据 程序"));
  private static final List<String> COMMON = words("的 了 是 我们 今天 这个 大家 已经 没有 可以 现在 一起 因为 觉得 还是 时候");
  private static final List<String> OPINIONS =
      words("支持 喜欢 精彩 厉害 感谢 不错 [赞] [哈哈] 讨厌 失望 垃圾 糟糕 不喜欢 [怒] 看看 路过 转发 知道");
  private static final String CHARACTERS =
      "人大中国年生会家学发成地出时工作行方动法同民面经开进水力高长化理实心体本电外机明新定道重关点业物文公正天情制政事意合"
          + "表平加性相全部度路金海山风花光色声手头口门车书气名通信安常教解建立代产入先内利原东西南北春夏秋冬石林河江城乡云雨";
  private static final int RARE_WORDS = 40_000;

  private Prose() {}

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  /** A post of about {@code words} words, a third of them on the subject of a community. */
  static String post(int community, int words, UniformRandomProvider random) {
    List<String> subject = SUBJECTS.get(community % SUBJECTS.size());
    StringBuilder text = new StringBuilder();
    for (int left = 1 + words / 2 + random.nextInt(words); left > 0; left--) {
      int draw = random.nextInt(9);
      text.append(draw < 3 ? any(subject, random) : draw < 6 ? any(COMMON, random) : rare(random));
      if (random.nextInt(7) == 0) {
        text.append('，');
      }
    }
    return text.toString();
  }

  static String comment(UniformRandomProvider random) {
    return any(COMMON, random) + rare(random) + "，" + any(OPINIONS, random);
  }

  private static String any(List<String> words, UniformRandomProvider random) {
    return words.get(random.nextInt(words.size()));
  }

  /** By Zipf's law; the odd ranks are spelled in Latin letters. */
  private static String rare(UniformRandomProvider random) {
    int rank = (int) Math.pow(RARE_WORDS, random.nextDouble());
    int size = CHARACTERS.length();
    return rank % 2 == 1
        ? " w" + Integer.toString(rank, 36) + " "
        : "" + CHARACTERS.charAt(rank / 2 % size) + CHARACTERS.charAt(rank / 2 / size % size);
  }
}
