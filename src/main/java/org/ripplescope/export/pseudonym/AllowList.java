package org.ripplescope.export.pseudonym;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;

/**
 * The headings of users' own columns that are known, with the cells that belong under each.
 * Whatever is not here is withheld, so a gap in these lists costs a column and never a name.
 */
final class AllowList {
  private static final Pattern USERS =
      Pattern.compile(
          "(.* )?((user|author|owner|sender|screen|nick|display|real|full) ?(id|id str|name)"
              + "|user|uid|author|nick|name|handle|judge|follower|followee|mentions|at users|e ?mail"
              + "|phone|homepage|avatar( .+)?|(profile|user)( image)? (url|link)( https)?)"
              + "|.*((用户|作者|博主|(发布|评论|转发|点赞|回复|关注)[者人]) ?(u?id|名|名称|账号)?"
              + "|昵称|姓名|(主页|头像) ?(url|链接|地址)?|邮箱|手机号?)");
  private static final Pattern QUANTITIES =
      Pattern.compile(
          ".+ count|((n|num|number of|total|user|author) )?(count|followers|followees|following"
              + "|friends|fans|statuses|posts|messages|tweets|retweets|reposts|shares|comments|replies|likes"
              + "|favou?rites|views|votes|reputation|degree|age|rank|score|rating|gain|weight"
              + "|probability|influence|susceptibility)( ?(count|num))?"
              + "|.*(粉丝|关注|微博|转发|评论|点赞|收藏|分享|播放|阅读|回复)[人次]?[数量]|粉丝|年龄|得分");
  private static final Pattern CATEGORIES =
      Pattern.compile(
          "((user|author|post) )?(gender|sex|label|class|category|type|kind|cluster|community"
              + "|level|lang|language|country|province|verified( type)?|platform|topic|stance"
              + "|sentiment|polarity|fold|split|decision)"
              + "|性别|标签|类别|类型|分类|等级|语言|国家|省份|(是否)?认证|话题|主题|立场|情感");

  /** As crawlers write counts: 1,204, 3.5万 or 12k. Phone numbers are longer, or start with 0. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "-?(0|[1-9]\\d{0,8}|[1-9]\\d{0,2}(,\\d{3}){1,2})?(\\.\\d+)?([eE]-\\d+)?(?<=\\d)[%kKM万亿]?\\+?");

  /** Short, and without a postcode or anything longer in digits. */
  private static final Pattern CATEGORY = Pattern.compile("(?!.*\\d{5}).{1,40}");

  /** So many values are a category even where no row repeats another. */
  private static final int FEW_VALUES = 3;

  private AllowList() {}

  static boolean listsUsers(Column column) {
    return USERS.matcher(words(column)).matches();
  }

  /** The cells of the column that name nobody. */
  static Predicate<String> harmless(Column column) {
    if (QUANTITIES.matcher(words(column)).matches()) {
      return AllowList::isNumber;
    }
    return CATEGORIES.matcher(words(column)).matches() && repeats(column)
        ? CATEGORY.asMatchPredicate()
        : _ -> false;
  }

  static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  /** A "label" that differs from row to row is a name. Chosen rows still have all the values. */
  private static boolean repeats(Column column) {
    Texts values =
        column instanceof Column.Text text
            ? text.values()
            : Texts.generate(column.size(), column::text);
    List<String> filled = values.stream().filter(cell -> !cell.isEmpty()).toList();
    return filled.stream().distinct().count() <= Math.max(FEW_VALUES, filled.size() / 2);
  }

  /** The heading in lower case, with spaces between its words. */
  private static String words(Column column) {
    return column
        .name()
        .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }
}
