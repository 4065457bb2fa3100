package org.ripplescope.ingest.detect;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;

/** The headers that people give their columns, in normalised form and in order of preference. */
public final class Aliases {
  /** The post that a row repeats, in a table whose rows have ids of their own. */
  static final List<String> ROOT =
      List.of(
          "原微博id",
          "源微博id",
          "根微博id",
          "原帖id",
          "retweetid",
          "retweetedid",
          "rootid",
          "rootmid",
          "originalid",
          "originalpostid");

  /** Further columns of counts, which are kept as plain numbers. */
  public static final Set<String> COUNTS = Set.of("点赞数", "转发数", "评论数", "阅读数", "粉丝数", "关注数", "微博数");

  private static final Map<Role, List<String>> BY_ROLE =
      SourceProfile.byRole(
          """
          user=user|userid|uid|author|authorid|account|twitterid|rater|vertex|node|nodeid|用户id|用户编号|作者id|博主id|评论者id|评论用户id|转发者id|转发用户id|用户
          name=name|nickname|username|screenname|displayname|usernickname|authorname|用户昵称|昵称|用户名|作者|博主|评论者|转发者
          post=post|cascade|postid|cascadeid|item|itemid|product|productid|movieid|tweetid|weiboid|noteid|mid|line|微博id|帖子id|微博编号
          id=id|commentid|repostid|interactionid|评论id|转发id
          bid=bid|mblogid
          parent_user=parentuser|parentuserid|parent|retweeted|rated|ratee|上级用户id|父用户id|被转发用户id
          parent_name=parentname|上级用户|被转发用户
          parent_id=parentid|parentmid|parentcommentid|inreplytoid|父评论id|父微博id|上级微博id
          parent_post=parentpost|parentpostid
          time=time|relativetime|timestamp|datetime|createdat|createtime|created|date|timeset|unixtime|评论时间|转发时间|发布时间|时间|日期
          kind=kind|type|action|类型
          count=count|次数
          text=text|content|body|评论内容|转发内容|微博正文|微博内容|正文|内容|文本
          sentiment=sentiment|情感|情感倾向|情绪
          rating=rating|stars|评分
          location=location|发布位置|位置|地点
          follower=follower|followerid|source|from|src|truster|vertex1|node1|user1|fromnodeid|粉丝id|关注者id|关注者
          followee=followee|followeeid|followed|target|to|dst|trustee|vertex2|node2|user2|tonodeid|friendid|friend|被关注者id|被关注者
          weight=weight|权重
          edge_type=type
          token=token|tag|tagid|标签
          value=value
          a=a b=b topic=topic query=query gain=gain
          label=label|sentiment|情感
          word=word|emoticon|term|词|词语
          polarity=polarity|极性
          """);

  private static final Set<String> KNOWN =
      Stream.of(
              ROOT.stream(),
              BY_ROLE.values().stream().flatMap(List::stream),
              SourceProfiles.ALL.stream()
                  .flatMap(profile -> profile.needs().stream())
                  .flatMap(List::stream))
          .flatMap(keys -> keys)
          .collect(Collectors.toSet());

  private static final Set<String> NESTED =
      SourceProfiles.ALL.stream()
          .flatMap(profile -> profile.headers().values().stream())
          .flatMap(List::stream)
          .flatMap(Aliases::parents)
          .collect(Collectors.toSet());

  private Aliases() {}

  static List<String> of(Role role) {
    return BY_ROLE.getOrDefault(role, List.of());
  }

  /** With the headers that have this role only in such a table, like {@code id}. */
  static List<String> of(Role role, TableKind kind) {
    List<String> also =
        switch (role) {
          case USER ->
              kind == TableKind.USERS || kind == TableKind.TOKENS ? List.of("id") : List.of();
          case NAME -> kind == TableKind.USERS ? List.of("label") : List.of();
          case POST -> kind == TableKind.POSTS ? List.of("id") : ROOT;
          case ID -> kind == TableKind.TIMELINE ? of(Role.POST) : List.of();
          case FOLLOWER -> of(Role.USER);
          case FOLLOWEE -> of(Role.PARENT_USER);
          default -> List.of();
        };
    return role == Role.POST && kind == TableKind.TIMELINE
        ? ROOT
        : Stream.concat(of(role).stream(), also.stream()).toList();
  }

  /** The column with the role's most preferred header among these normalised ones, or -1. */
  static int column(Role role, List<String> keys) {
    return of(role).stream().mapToInt(keys::indexOf).filter(c -> c >= 0).findFirst().orElse(-1);
  }

  static boolean isKnown(String header) {
    return KNOWN.contains(Keywords.key(header));
  }

  /** Whether some profile reads a field of the JSON object at this path. */
  static boolean isNested(String path) {
    return NESTED.contains(path);
  }

  private static Stream<String> parents(String path) {
    int dot = path.lastIndexOf('.');
    return dot < 0
        ? Stream.empty()
        : Stream.concat(Stream.of(path.substring(0, dot)), parents(path.substring(0, dot)));
  }
}
