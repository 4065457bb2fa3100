package org.ripplescope.synthetic;

import java.util.List;

/** Invented handles, a different one for every number. */
final class Handles {
  private static final List<String> CHINESE_FIRST =
      words("青禾 晚风 半糖 山茶 南窗 拾光 微雨 松间 橘子 北岸 云朵 薄荷 小满 竹影 初雪 海盐 麦田 星河 石桥 木棉 清晨 灯下 远山");
  private static final List<String> CHINESE_SECOND =
      words("手记 观察员 小站 杂谈 同学 电台 信箱 散步 茶馆 旅人 书房 日常 邮差 小鹿 看台 闲话 研究所");
  private static final List<String> ENGLISH_FIRST =
      words(
          "amber brisk cedar dusky early fern gentle hazel inky jolly keen lunar misty noble olive"
              + " plum quiet rusty sunny tidal urban velvet windy");
  private static final List<String> ENGLISH_SECOND =
      words(
          "otter notes kite wren lantern pebble radio fox harbour finch pages comet moth trail owl"
              + " teapot heron");

  private Handles() {}

  static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  /** The lists' lengths are coprime, so the pairs do not repeat until all are used. */
  static String of(int number, boolean english) {
    List<String> first = english ? ENGLISH_FIRST : CHINESE_FIRST;
    List<String> second = english ? ENGLISH_SECOND : CHINESE_SECOND;
    int round = number / (first.size() * second.size());
    return first.get(number % first.size())
        + (english ? "_" : "")
        + second.get(number % second.size())
        + (round == 0 ? "" : round + 1);
  }
}
