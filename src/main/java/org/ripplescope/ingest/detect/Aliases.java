package org.ripplescope.ingest.detect;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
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

  /** The headers of a comment's own columns, which tell them from those of its post. */
  private static final Map<Role, List<String>> OF_COMMENTS =
      byRole(
          """
          user=评论者id|评论用户id|评论人id|评论人uid|评论者uid|commentuserid|commenterid|commentauthorid|commentuid|commenter|commentauthor|commentuser
          name=评论者昵称|评论人昵称|评论用户昵称|评论者名称|评论人名称|评论者姓名|评论用户名|评论者|评论人|评论用户|commentername|commentusername|commentauthorname|commentnickname
          id=commentid|评论id|评论编号
          time=评论时间|评论日期|评论发布时间|commenttime|commentdate|commentcreatedat|commentpublishedat
          text=评论内容|评论正文|评论文本|commenttext|commentcontent|commentbody
          """);

  /** What tells posts apart in a table of comments that gives them no id. */
  static final List<String> POST_LINKS =
      List.of(
          ("posturl postlink videourl videolink noteurl tweeturl 博文链接 微博链接 帖子链接 笔记链接 视频链接 文章链接"
                  + " posttitle videotitle 视频标题 笔记标题 帖子标题 文章标题")
              .split(" ", -1));

  /** Headers that mean a time only if the values agree. */
  static final List<String> MAYBE_TIME =
      List.of(
          ("publishedat publishtime publishdate published pubtime pubdate createdtime createdutc createdate"
                  + " creationdate postedat posttime postdate commenttime commentdate commentcreatedat"
                  + " commentpublishedat 评论日期 评论发布时间 回复时间 创建时间 发表时间 发布日期")
              .split(" ", -1));

  private static final Map<Role, List<String>> BY_ROLE =
      byRole(
          """
          user=user|userid|uid|author|authorid|account|twitterid|rater|vertex|node|nodeid|用户id|用户编号|作者id|博主id|评论者id|评论用户id|转发者id|转发用户id|用户|accountid|authorchannelid|转发人id|发布者id|发布人id
          name=name|nickname|username|screenname|displayname|usernickname|authorname|用户昵称|昵称|用户名|作者|博主|评论者|转发者|userscreenname|userusername|authorusername|authordisplayname|用户名称|作者昵称|博主昵称|微博作者|发布者|发布人|发布者昵称|转发人|转发人昵称|转发者昵称
          post=post|cascade|postid|cascadeid|item|itemid|product|productid|movieid|tweetid|weiboid|noteid|mid|line|微博id|帖子id|微博编号|statusid|videoid|awemeid|articleid|视频id|笔记id|文章id|作品id|博文id|所属博文|所属微博|所属微博id|bvid|bv号
          id=id|commentid|repostid|interactionid|评论id|转发id|rpid
          bid=bid|mblogid
          parent_user=parentuser|parentuserid|parent|retweeted|rated|ratee|上级用户id|父用户id|被转发用户id|inreplytouserid|replytouserid|被回复用户id
          parent_name=parentname|上级用户|被转发用户|inreplytoscreenname|被回复用户|被回复人|被回复者|回复对象
          parent_id=parentid|parentmid|parentcommentid|inreplytoid|父评论id|父微博id|上级微博id|inreplytostatusid|inreplytotweetid|inreplytostatusidstr|inresponsetotweetid|replytoid|上级评论id|父级评论id
          parent_post=parentpost|parentpostid
          source_user=originalauthor|originalauthorid|originaluser|originaluserid|rootuser|rootuserid|rootauthor|postauthor|postauthorid|原作者id|原博主id|源用户id|原微博用户id
          source_name=originalauthorname|originalusername|原作者|原博主|源用户昵称|原微博作者|原微博用户昵称
          time=time|relativetime|timestamp|datetime|createdat|createtime|created|date|timeset|unixtime|评论时间|转发时间|发布时间|时间|日期
          kind=kind|type|action|类型|微博类型|互动类型|行为类型|是否原创
          count=count|次数
          text=text|content|body|评论内容|转发内容|微博正文|微博内容|正文|内容|文本|fulltext|tweettext|posttext|postcontent|textoriginal|textdisplay|博文内容|帖子内容|笔记内容
          sentiment=sentiment|情感|情感倾向|情绪
          rating=rating|stars|评分
          location=location|发布位置|位置|地点
          follower=follower|followerid|source|from|src|truster|vertex1|node1|user1|fromnodeid|粉丝id|关注者id|关注者
          followee=followee|followeeid|followed|target|to|dst|trustee|vertex2|node2|user2|tonodeid|friendid|friend|被关注者id|被关注者
          weight=weight|权重|edgeweight
          edge_type=type
          token=token|tag|tagid|标签
          value=value
          a=a b=b topic=topic query=query gain=gain
          label=label|sentiment|情感
          word=word|emoticon|term|词|词语
          polarity=polarity|极性
          """);

  /** Headers that mean a text only if the values agree, and not a count or an id. */
  static final List<String> MAYBE_TEXT = List.of("comment", "tweet", "message", "评论");

  private static final Map<Role, List<String>> ALL =
      Arrays.stream(Role.values())
          .collect(
              Collectors.toMap(
                  role -> role,
                  role ->
                      Stream.of(
                              BY_ROLE.getOrDefault(role, List.of()),
                              ofComments(role),
                              role == Role.TIME ? MAYBE_TIME : List.<String>of(),
                              role == Role.TEXT ? MAYBE_TEXT : List.<String>of())
                          .flatMap(List::stream)
                          .distinct()
                          .toList()));
  private static final Set<String> KNOWN =
      Stream.of(
              ROOT.stream(),
              ALL.values().stream().flatMap(List::stream),
              SourceProfiles.BUILT_IN.stream()
                  .flatMap(profile -> profile.needs().stream())
                  .flatMap(List::stream)
                  .filter(key -> key.length() > 2))
          .flatMap(keys -> keys)
          .collect(Collectors.toSet());
  private static final Pattern ORIGINAL =
      Pattern.compile("(?i)original|origin|post|tweet|source|root|原创|原帖|原微博|原创微博|发帖|发布");

  private Aliases() {}

  static List<String> of(Role role) {
    return ALL.getOrDefault(role, List.of());
  }

  static List<String> ofComments(Role role) {
    return OF_COMMENTS.getOrDefault(role, List.of());
  }

  /** Whether a row of this kind is the post itself, among its reposts and comments. */
  public static boolean isOriginal(String kind) {
    return !kind.isEmpty() && ORIGINAL.matcher(kind.strip()).matches();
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

  /** From entries like {@code user=uid|author}. */
  private static Map<Role, List<String>> byRole(String entries) {
    Map<Role, List<String>> byRole = new EnumMap<>(Role.class);
    for (String entry : entries.strip().split("\\s+", -1)) {
      String[] sides = entry.split("=", 2);
      byRole.put(Role.find(sides[0]).orElseThrow(), List.of(sides[1].split("\\|", -1)));
    }
    return byRole;
  }
}
