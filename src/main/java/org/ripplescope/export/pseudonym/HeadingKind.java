package org.ripplescope.export.pseudonym;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the heading of a further column says of its cells; the first kind that fits counts. No list
 * here is complete, and none has to be: under an unknown heading the cells must prove harmless.
 */
enum HeadingKind {
  USERS(
      "[ab]|(.* )?((user|author|owner|sender|screen|nick|display|real|full) ?(id|id str|name)"
          + "|user|uid|author|nick|name|handle|judge|follower|followee|mentions|at users|e ?mail"
          + "|phone|homepage|avatar( .+)?|(profile|user)( image)? (url|link)( https)?)"
          + "|.*((用户|作者|博主|(发布|评论|转发|点赞|回复|关注)[者人]) ?(u?id|名|名称|账号)?"
          + "|昵称|姓名|(主页|头像) ?(url|链接|地址)?|邮箱|手机号?)"),

  /** Details that many people can share, or that are small numbers, and that identify even so. */
  PERSONAL(
      "(.* )?(\\w*name|\\w*phone|mobile|tel|address|street|ip|zip|postcode|postal|birth\\w*|dob"
          + "|lat|latitude|lon|lng|longitude)( (?!(location|count)$).*)?"
          + "|.*(姓氏?|名字|电话|号码|[地住]址|生日|出生.*|邮编|[经纬]度)|名"),

  QUANTITY(
      "(n|num|number of|total) .*|(.* )?(\\w+(?<!ac)count|count|total|followers|followees"
          + "|following|friends|fans|statuses|posts|tweets|retweets|reposts|shares|comments|replies"
          + "|likes|favou?rites|views|votes|reputation|degree|age|rank|score|rating|gain|weight"
          + "|probability|influence|susceptibility)|.*([数量]|粉丝|关注|年龄|得分)"),

  CATEGORY(
      "(.* )?(gender|sex|label|class|category|type|kind|group|cluster|community|party|role|level"
          + "|lang|language|country|state|province|region|city|location|verified|platform|topic"
          + "|stance|sentiment|polarity|fold|split|decision)( id)?"
          + "|.*(性别|标签|类别|类型|分类|分组|等级|语言|国家|省份?|地区|城市|所在地|属地|认证|话题|主题|立场|情感)"),

  /** The key of something in another system, however small its numbers. */
  KEY("(.* )?(id|no|number)|.*号"),

  UNKNOWN("(?s).*");

  private final Pattern words;

  HeadingKind(String words) {
    this.words = Pattern.compile(words);
  }

  static HeadingKind of(String heading) {
    String words =
        heading
            .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+", " ")
            .strip()
            .toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(kind -> kind.words.matcher(words).matches())
        .findFirst()
        .orElseThrow();
  }
}
