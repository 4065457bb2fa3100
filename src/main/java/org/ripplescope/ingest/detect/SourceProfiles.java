package org.ripplescope.ingest.detect;

import static org.ripplescope.ingest.detect.SourceProfile.Trait.AUTHOR_IN_NAME;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.CHINA_TIME;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.COMMENTS;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.HEADERLESS;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.NO_CHAINS;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.ONLY_ROLES;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.POST_IN_NAME;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.SHORT_ROWS;
import static org.ripplescope.ingest.detect.SourceProfile.Trait.WHOLE_LINES;
import static org.ripplescope.ingest.schema.TableKind.FOLLOWS;
import static org.ripplescope.ingest.schema.TableKind.INTERACTIONS;
import static org.ripplescope.ingest.schema.TableKind.LABELLED;
import static org.ripplescope.ingest.schema.TableKind.POSTS;
import static org.ripplescope.ingest.schema.TableKind.SKIP;
import static org.ripplescope.ingest.schema.TableKind.TABLE;
import static org.ripplescope.ingest.schema.TableKind.TIMELINE;
import static org.ripplescope.ingest.schema.TableKind.USERS;

import java.util.List;
import java.util.Optional;
import org.ripplescope.ingest.schema.Role;

/** The profile of every known exporter. The first that fits a table is used. */
final class SourceProfiles {
  private static final String CED_FILE = "\\d+_\\w+_\\w+\\.json";
  private static final String RETWEETED = "data.legacy.retweeted_status_result.result.";
  private static final String ACCOUNT = "core.user_results.result.";

  static final List<SourceProfile> ALL =
      List.of(
          SourceProfile.of(
                  "weibo-crawler",
                  TIMELINE,
                  "id bid 正文 日期|完整日期",
                  """
                  id=id bid=bid user=用户id name=用户昵称 text=正文 location=位置 time=完整日期|日期
                  post=源微博id source_bid=源微博bid source_user=源用户id source_name=源用户昵称
                  source_text=源微博正文 source_time=源微博完整日期|源微博日期
                  """)
              .with(CHINA_TIME, SHORT_ROWS, AUTHOR_IN_NAME),
          SourceProfile.of(
                  "weibo-search",
                  TIMELINE,
                  "id|bid user_id|用户昵称 微博正文 retweet_id",
                  """
                  id=id bid=bid user=user_id name=用户昵称 text=微博正文 location=发布位置 time=发布时间
                  post=retweet_id
                  """)
              .with(CHINA_TIME),
          SourceProfile.of(
                  "weibo-spider",
                  TIMELINE,
                  "微博id 微博正文 原始图片url 发布工具",
                  "bid=微博id user=用户id text=微博正文 location=发布位置 time=发布时间")
              .with(CHINA_TIME, AUTHOR_IN_NAME)
              .with(Quirks::weiboSpider),
          SourceProfile.of(
                  "nghuyong",
                  TIMELINE,
                  "_id mblogid user._id",
                  """
                  id=_id bid=mblogid user=user._id name=user.nick_name time=created_at text=content
                  post=retweet_id location=ip_location
                  """)
              .with(CHINA_TIME),
          SourceProfile.of(
                  "nghuyong",
                  INTERACTIONS,
                  "_id comment_user._id",
                  """
                  id=_id user=comment_user._id name=comment_user.nick_name time=created_at text=content
                  parent_id=reply_comment._id parent_user=reply_comment.user._id
                  parent_name=reply_comment.user.nick_name
                  """)
              .with(CHINA_TIME, COMMENTS),
          // Here "follower" is the account that is followed.
          SourceProfile.of(
                  "nghuyong",
                  FOLLOWS,
                  "fan_info._id|follower_info._id",
                  """
                  follower=fan_info._id|fan_id name=fan_info.nick_name
                  followee=follower_info._id|follower_id parent_name=follower_info.nick_name
                  """)
              .with(ONLY_ROLES),
          // Its create_time was eight hours late for years, so it is never used.
          SourceProfile.of(
                  "mediacrawler",
                  INTERACTIONS,
                  "comment_id note_id create_date_time",
                  """
                  id=comment_id post=note_id user=user_id|creator_hash name=nickname text=content
                  time=create_date_time parent_id=parent_comment_id
                  """)
              .with(CHINA_TIME, COMMENTS),
          SourceProfile.of(
                  "mediacrawler",
                  POSTS,
                  "note_id create_date_time",
                  """
                  post=note_id user=user_id|creator_hash name=nickname text=content
                  time=create_date_time location=ip_location
                  """)
              .with(CHINA_TIME),
          SourceProfile.of(
                  "ced",
                  INTERACTIONS,
                  "mid uid parent kids",
                  "id=mid user=uid parent_id=parent text=text time=date")
              .named(CED_FILE)
              .with(CHINA_TIME, POST_IN_NAME, NO_CHAINS, ONLY_ROLES),
          SourceProfile.of("ced", POSTS, "text time reposts", "text=text time=time")
              .named(CED_FILE)
              .with(CHINA_TIME, POST_IN_NAME, AUTHOR_IN_NAME, ONLY_ROLES),
          SourceProfile.of(
                  "twarc",
                  TIMELINE,
                  "id author_id referenced_tweets.retweeted.id|referenced_tweets.replied_to.id|conversation_id",
                  """
                  id=id user=author_id name=author.username time=created_at text=text
                  post=referenced_tweets.retweeted.id|referenced_tweets.quoted.id
                  source_user=retweeted_user_id|quoted_user_id source_name=retweeted_username|quoted_username
                  parent_id=referenced_tweets.replied_to.id thread=conversation_id
                  parent_user=in_reply_to_user_id parent_name=in_reply_to_username
                  """)
              .with(Quirks::twarc),
          SourceProfile.of(
                  "4cat",
                  TIMELINE,
                  "id thread_id body author is_retweet",
                  """
                  id=id thread=thread_id time=unix_timestamp|timestamp text=body user=author_id name=author
                  post=quote_tweet_id source_name=retweeted_user|quote_author parent_name=replied_author
                  """)
              .with(Quirks::fourCat),
          SourceProfile.of(
                  "zeeschuimer",
                  TIMELINE,
                  "item_id source_platform timestamp_collected",
                  """
                  id=data.rest_id|data.legacy.id_str|data.id|item_id
                  user=data.legacy.user_id_str|data.@rest_id|data.author.id|data.user.pk|data.owner.id
                  name=data.@core.screen_name|data.@legacy.screen_name|data.author.uniqueId|data.user.username
                  time=data.legacy.created_at|data.createTime|data.taken_at
                  text=data.legacy.full_text|data.desc|data.caption.text
                  post=~rest_id|data.legacy.quoted_status_id_str source_user=~legacy.user_id_str
                  source_name=~@core.screen_name|~@legacy.screen_name
                  source_time=~legacy.created_at source_text=~legacy.full_text
                  parent_id=data.legacy.in_reply_to_status_id_str thread=data.legacy.conversation_id_str
                  parent_user=data.legacy.in_reply_to_user_id_str parent_name=data.legacy.in_reply_to_screen_name
                  """
                      .replace("~", RETWEETED)
                      .replace("@", ACCOUNT))
              .with(ONLY_ROLES),
          SourceProfile.of(
                  "reddit",
                  INTERACTIONS,
                  "id author link_id parent_id",
                  "id=id user=author post=link_id parent_id=parent_id time=created_utc text=body")
              .with(COMMENTS)
              .with(Quirks::reddit),
          SourceProfile.of(
                  "reddit",
                  POSTS,
                  "id author title selftext",
                  "post=id user=author time=created_utc title=title text=selftext")
              .with(Quirks::reddit),
          SourceProfile.of(
                  "nodexl",
                  TIMELINE,
                  "Vertex1 Vertex2 Relationship ImportedID Tweet",
                  """
                  id=ImportedID user=Vertex1 parent_user=Vertex2 text=Tweet post=RetweetID|QuotedStatusID
                  time=RelationshipDate|TweetDate parent_id=InReplyToTweetID
                  """)
              .with(ONLY_ROLES)
              .with(Quirks::nodeXl),
          SourceProfile.of(
                  "stack-exchange",
                  POSTS,
                  "Id PostTypeId",
                  "post=Id user=OwnerUserId time=CreationDate title=Title text=Body parent_post=ParentId")
              .with(Quirks::stackExchangePost),
          SourceProfile.of(
              "stack-exchange", SKIP, "Id VoteTypeId|PostHistoryTypeId|LinkTypeId|TagBased", ""),
          SourceProfile.of(
                  "stack-exchange",
                  INTERACTIONS,
                  "Id PostId UserId CreationDate Score",
                  "id=Id post=PostId user=UserId time=CreationDate text=Text")
              .with(COMMENTS, NO_CHAINS)
              .with(Quirks::stackExchangeUser),
          SourceProfile.of(
                  "stack-exchange", USERS, "Id Reputation DisplayName", "user=Id name=DisplayName")
              .with(Quirks::stackExchangeUser),
          SourceProfile.of("stack-exchange", TABLE, "Id TagName Count", ""),
          SourceProfile.of("import-report", SKIP, "file line|duplicates", "")
              .named("import-(files|skipped)(-\\d+)?\\.csv"),
          SourceProfile.of("frostt", INTERACTIONS, "", "parent_user=1 user=2 sentiment=3 count=4")
              .named(".*\\.tns")
              .with(HEADERLESS, COMMENTS)
              .with(
                  fields ->
                      Quirks.decode(fields, Role.SENTIMENT, "", "positive", "neutral", "negative")),
          SourceProfile.of("imm", FOLLOWS, "", "followee=1 follower=2 weight=3")
              .named("graph_\\w+\\.inf")
              .with(HEADERLESS),
          SourceProfile.of("tweeteval", LABELLED, "", "text=1")
              .named(".*(train|val|test)_text\\.txt")
              .with(HEADERLESS, WHOLE_LINES),
          SourceProfile.of("tweeteval", LABELLED, "", "label=1")
              .named(".*(train|val|test)_labels\\.txt")
              .with(HEADERLESS, WHOLE_LINES)
              .with(
                  fields -> Quirks.decode(fields, Role.LABEL, "negative", "neutral", "positive")));

  private SourceProfiles() {}

  /** The profile for a file with these normalised headers. */
  static Optional<SourceProfile> find(String name, List<String> keys) {
    return ALL.stream().filter(profile -> profile.fits(name, keys)).findFirst();
  }
}
