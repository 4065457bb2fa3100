package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Kind;

/** The exporters and formats that have no example file. All people and texts are invented. */
class SourceProfilesTest {
  @TempDir Path folder;

  @Test
  void weiboSpiderMatchesSourcesByAuthorAndText() {
    String header = "微博id,微博正文,头条文章url,原始图片url,微博视频url,发布位置,发布时间,发布工具,点赞数,转发数,评论数\n";
    String repost = ",\"转发理由:好\n原始用户: 青禾\n转发内容: %s\",,无,无,无,2023-05-06 09:05,无,0,0,0\n";
    Path timeline =
        Reading.write(
            folder,
            "6100000002.csv",
            header
                + "N03d7srRH"
                + repost.formatted("夜市开张")
                + "\uFEFF"
                + header
                + "N03d7srRI"
                + repost.formatted("别的"));
    Path posts = Reading.write(folder, "posts.csv", "微博ID,用户ID,昵称,内容\n77,6100000001,青禾,夜市开张\n");
    Dataset dataset = Reading.read(timeline, posts).dataset();
    assertThat(Reading.sizes(dataset)).containsExactly(2, 1, 1, 2, 0);
    assertThat(Reading.parents(dataset)).containsEntry("4900123456780301", "6100000001");
    assertThatThrownBy(() -> read("mine.csv", header + "N03d7srRH" + repost.formatted("x")))
        .hasMessageContaining("--author");
  }

  @Test
  void fourCatFindsTheRetweetedPost() {
    Dataset dataset =
        read(
            "4cat.csv",
            """
        id,thread_id,timestamp,unix_timestamp,body,author,author_id,is_retweet,retweeted_user,quote_tweet_id,quote_author,is_reply,replied_author
        1,1,2023-05-05 13:30:00,1683293400,Night market opens Saturday,Fern,10,no,,,,no,
        2,2,2023-05-05 13:31:00,1683293460,RT @fern: Night market op…,tilda,11,yes,fern,,,no,
        3,1,2023-05-05 13:32:00,1683293520,When?,wren,12,no,,,,yes,tilda
        4,4,2023-05-05 13:33:00,1683293580,Look,bo,13,no,,1,Fern,no,
        """);
    assertThat(Reading.sizes(dataset)).containsExactly(4, 1, 0, 3, 0);
    assertThat(Reading.parents(dataset).values()).containsExactly("10", "11", "10");
  }

  @Test
  void zeeschuimerReadsTheRawTweet() {
    Dataset dataset =
        read(
            "z.ndjson",
            """
        {"item_id":"2","source_platform":"twitter.com","timestamp_collected":1,"data":{"rest_id":"2",\
        "core":{"user_results":{"result":{"core":{"screen_name":"tilda"}}}},"legacy":{"user_id_str":"11",\
        "created_at":"Fri May 05 13:31:00 +0000 2023","full_text":"RT","retweeted_status_result":{"result":{"rest_id":"1",\
        "legacy":{"user_id_str":"10","created_at":"Fri May 05 13:30:00 +0000 2023","full_text":"Open"}}}}}}
        """);
    assertThat(Reading.sizes(dataset)).containsExactly(2, 1, 0, 1, 0);
    assertThat(Counts.of(dataset).firstTime()).isEqualTo(1683293400);
    assertThat(dataset.users().name().stream()).contains("tilda");
  }

  @Test
  void anAnsweredUserIsCalledByHandleAndNotByDisplayName() {
    Dataset dataset =
        read(
            "flat.jsonl",
            """
        {"id":"2","author_id":"11","conversation_id":"1","text":"When?","in_reply_to_user_id":"10",\
        "in_reply_to_user":{"name":"Fern Market","username":"fern"},"author":{"name":"Tilda T","username":"tilda"},\
        "referenced_tweets":[{"type":"replied_to","id":"1"}]}
        """);
    assertThat(dataset.users().name().stream()).containsExactlyInAnyOrder("fern", "tilda");
  }

  @Test
  void weiboCrawlersHtmlBecomesTextWithItsEmoticons() {
    Dataset dataset =
        read(
            "6100000002.csv",
            """
        id,bid,正文,日期
        1,,开张<br />了<span class='url-icon'><img alt=[哈哈] src='a.png' /></span><a href='/n/青禾'>@青禾</a>,2023-05-06
        2,,a<b  且 b>c,2023-05-06
        """);
    assertThat(dataset.posts().text().stream()).containsExactly("开张 了[哈哈]@青禾", "a<b  且 b>c");
  }

  @Test
  void weibosMobilePagesGiveThePostsAmongTheirCards() {
    String post =
        """
        {"card_type":9,"itemid":"x","title":"t","mblog":{"id":"%s","created_at":"Mon Apr 03 16:17:29 +0800 2023",\
        "text":"夜市","user":{"id":7,"screen_name":"青禾"},"attitudes_count":1,"reposts_count":0}}""";
    Dataset dataset =
        read(
            "page.json",
            """
        {"ok":1,"data":{"cards":[{"card_type":58,"name":"热门"},%s,
        {"card_type":11,"title":"更多","card_group":[{"card_type":42,"desc":"全部"},%s]}]}}"""
                .formatted(post.formatted(1), post.formatted(2)));
    assertThat(dataset.posts().id().stream()).containsExactly("1", "2");
    assertThat(dataset.users().name().stream()).containsExactly("青禾");
  }

  @Test
  void aDocumentWithARecordOnEachLineIsOneDocument() {
    for (int size : new int[] {2, 30_000}) {
      List<String> records =
          IntStream.range(0, size)
              .mapToObj("{\"user\":\"u%d\",\"post\":\"p\"}"::formatted)
              .toList();
      for (String text :
          List.of(
              "{\"data\":[\n" + String.join(",\n", records) + "\n]}",
              "[" + String.join("\n,", records) + "\n]")) {
        assertThat(read("reposts.json", text).interactions().size()).isEqualTo(size);
      }
    }
  }

  @Test
  void oneAccountsTextsAreOfferedAsPostsUnderTheirIds() {
    assertThatThrownBy(
            () ->
                read(
                    "mine.csv",
                    "text,id_str\nThe market opens on Saturday,101\nBring a bag with you,102\n"))
        .hasMessageContaining("--as posts --column post=id_str");
  }

  @Test
  void aCrawlThatGoesOnUnderOtherColumnsIsRefusedThere() {
    assertThatThrownBy(
            () ->
                read(
                    "6100000002.csv",
                    """
        id,正文,原始图片url,日期,话题,@用户
        1,夜市,,2023-05-06,,
        uid,id,正文,原始图片url,日期,话题,@用户
        6100000002,2,早市,,2023-05-07,,
        """))
        .hasMessageContainingAll("line 3", "other columns");
  }

  @Test
  void theWordsOfButtonsCanBeHeaders() {
    assertThatThrownBy(() -> read("notes.csv", "甲项,点赞,转发\n夜市,3,4\n早市,5,6\n"))
        .hasMessageContaining("甲项, 点赞, 转发");
  }

  @Test
  void linksByPositionFindTheirNodesHoweverTheyAreWritten() {
    String graph =
        "{\"nodes\":[{\"name\":\"a\"},{\"name\":\"b\"}],\"links\":[{\"source\":%s,\"target\":%s}]}";
    for (String text :
        List.of(
            graph.formatted("1.0", "0.0"),
            graph.formatted("\"1\"", "\"0\""),
            graph.formatted("1", "0,"),
            "// exported\n" + graph.formatted("1", "0"))) {
      assertThat(Reading.follows(read("graph.json", text))).containsExactly("b>a");
    }
  }

  @Test
  void aTitleInEveryMergedCellIsNoHeader() {
    assertThatThrownBy(() -> read("notes.csv", "导出,导出,导出\n甲项,乙项,丙项\n夜市,3,4\n早市,5,6\n"))
        .hasMessageContaining("甲项, 乙项, 丙项");
  }

  @Test
  void aSavedWebPageIsRefusedAsOne() {
    assertThatThrownBy(() -> read("comments.json", "\n<!DOCTYPE html>\n<html><a b></html>"))
        .hasMessageContaining("web page");
  }

  @Test
  void maskedNicknamesNeverMerge() {
    Dataset dataset =
        read(
            "comments.json",
            """
        [{"comment_id":"1","note_id":"9","create_date_time":"2026-08-01 10:00:00+08:00","creator_hash":"h1","nickname":"青***站","content":"a","parent_comment_id":"0"},
         {"comment_id":"2","note_id":"9","create_date_time":"2026-08-01 10:01:00+08:00","creator_hash":"h2","nickname":"青***站","content":"回复@青***站:b","parent_comment_id":"1"}]
        """);
    assertThat(dataset.users().id().stream()).containsExactly("h1", "h2");
    assertThat(Reading.parents(dataset).values()).containsExactly("", "h1");
  }

  @Test
  void redditPostsGiveTopLevelCommentsTheirParent() {
    Path posts =
        Reading.write(
            folder,
            "RS.ndjson",
            "{\"id\":\"zza01\",\"author\":\"op\",\"title\":\"A &amp; B\",\"selftext\":\"c\",\"created_utc\":1683293000}\n");
    Dataset dataset =
        Reading.read(ExamplesTest.EXAMPLES.resolve("reddit-comments.ndjson"), posts).dataset();
    assertThat(dataset.posts().text().get(0)).isEqualTo("A & B\nc");
    assertThat(Reading.parents(dataset)).containsEntry("zz1e5", "op").containsEntry("zz1e8", "");
  }

  @Test
  void graphFormatsKeepDirectionAndKeyById() {
    assertThat(
            Reading.follows(
                read(
                    "a.net",
                    "*Network x\n*vertices 3\n1 \"A b\" 0.1 0.2 box\n*Arcslist\n1 2 3\n*EDGES\n2 3 1 c Blue\n*Matrix\n0 0 0\n0 0 0\n1 0 0\n")))
        .containsExactly("1>2", "1>3", "2>3", "3>2", "3>1");
    Dataset gml =
        read(
            "a.gml",
            "Creator \"x\"\nVersion 1\ngraph [\n directed 1\n node [ id 1 label \"青禾\" graphics [ x 1.0 ] ]\n node [ id 2 label \"青禾\" ]\n edge [ source 2 target 1 value 2.5 ]\n]\n");
    assertThat(Reading.follows(gml)).containsExactly("2>1");
    assertThat(gml.users().name().stream()).containsExactly("青禾", "青禾");
    assertThat(gml.follows().weight().get(0)).isEqualTo(2.5);
    assertThat(
            Reading.follows(
                read(
                    "a.gexf",
                    """
        <gexf xmlns="http://www.gexf.net/1.2draft"><graph defaultedgetype="directed"><nodes><node id="a" label="X"/><node id="b" label="X"/><node id="c"/></nodes>
        <edges><edge source="a" target="b"/><edge source="b" target="c" type="undirected"/></edges></graph></gexf>
        """)))
        .containsExactly("a>b", "b>c", "c>b");
  }

  @Test
  void twoFilesOfCascadesKeepTheirCascadesApart() {
    Path first = Reading.write(folder, "train.txt", "1 2 10,3 20,\n4 5,1 6,\n");
    Path second = Reading.write(folder, "test.txt", "5 1,6 2");
    Imported imported = Reading.read(first, second);
    assertThat(imported.dataset().posts().id().stream()).containsExactly("1", "2", "test.txt:1");
    assertThat(imported.dataset().interactions().size()).isEqualTo(7);
  }

  @Test
  void twintsOffsetOfAnotherSeasonIsPutRightByTheId() {
    long winter = Instant.parse("2021-01-10T11:00:00Z").getEpochSecond();
    long summer = Instant.parse("2021-06-10T10:00:00Z").getEpochSecond();
    Dataset dataset =
        read(
            "twint.csv",
            """
        id,conversation_id,date,time,timezone,user_id,username,tweet
        %1$s,%1$s,2021-01-10,12:00:00,+0200,10,fern,Snow
        %2$s,%2$s,2021-06-10,12:00:00,+0200,10,fern,Sun
        """
                .formatted(tweetId(winter), tweetId(summer)));
    assertThat(dataset.posts().time().get(0)).isEqualTo((double) winter);
    assertThat(dataset.posts().time().get(1)).isEqualTo((double) summer);
  }

  @Test
  void whereOnlyTheConversationIsNamedAReplyAnswersItsFirstHandle() {
    Dataset snscrape =
        read(
            "old.csv",
            """
        id,date,content,username,conversationId
        1,2021-02-13 09:00:00,@wren the market opens,fern,1
        2,2021-02-13 09:01:00,@fern When?,tilda,1
        3,2021-02-13 09:02:00,@tilda At six,fern,1
        """);
    assertThat(Reading.paths(snscrape)).containsExactly("1:tilda>fern", "1:fern>tilda");
    Dataset twint =
        read(
            "twint.csv",
            """
        id,conversation_id,date,user_id,username,tweet,reply_to,quote_url
        2,1,2021-02-13 09:01:00,11,tilda,@Fern When?,[],
        3,1,2021-02-13 09:02:00,10,fern,@Tilda At six,[],
        4,4,2021-02-13 09:03:00,12,wren,Look,[],https://twitter.com/Tilda/status/9?s=1
        """);
    assertThat(Reading.paths(twint)).containsExactly("1:11>10", "1:10>11", "9:12>11");
  }

  @Test
  void rtweetIsKnownWithoutItsTexts() {
    Dataset dataset =
        read(
            "ids.csv",
            """
        user_id,status_id,created_at,retweet_status_id,retweet_user_id
        x10,x1,2021-02-13 09:00:00,NA,NA
        x11,x2,2021-02-13 09:01:00,x1,x10
        """);
    assertThat(Reading.paths(dataset)).containsExactly("1:11>10");
  }

  @Test
  void anOldArchivesRowHasACellForEachLink() {
    Path file =
        Reading.write(
            folder,
            "2013_01.csv",
            """
        tweet_id,in_reply_to_status_id,in_reply_to_user_id,retweeted_status_id,retweeted_status_user_id,timestamp,source,text,expanded_urls
        1,,,,,2013-01-18 18:01:00 +0000,web,None
        2,,,,,2013-01-18 18:02:00 +0000,web,Two,http://a.example,http://b.example
        """);
    assertThat(Reading.read("author:10", file).dataset().posts().text().stream())
        .containsExactly("None", "Two");
  }

  @Test
  void twarcsEncodedTextsAreDecoded() {
    String row = "%s,10,2021-02-13T09:00:00Z,1,\"\"\"%s\"\"\"\n";
    String header = "id,author_id,created_at,conversation_id,text\n";
    String quoted = row.formatted(1, "Open");
    assertThat(read("one.csv", header + quoted).posts().text().get(0)).isEqualTo("\"Open\"");
    String all = quoted + row.formatted(2, "caf\\u00e9") + row.formatted(3, "a\\nb");
    assertThat(read("all.csv", header + all).posts().text().stream())
        .containsExactly("Open", "café", "a\nb");
  }

  @Test
  void aBlueskyThreadGivesItsRepliesInBothVersions() {
    String post =
        """
        {"uri":"at://did:plc:%1$s/app.bsky.feed.post/1","author":{"did":"did:plc:%1$s"},\
        "record":{"createdAt":"2025-01-01T10:00:00Z","text":"Hello"%2$s}}""";
    String root = post.formatted("a", "");
    String reply =
        post.formatted(
            "b", ",\"reply\":{\"parent\":{\"uri\":\"at://did:plc:a/app.bsky.feed.post/1\"}}");
    String nested =
        """
        {"thread":{"$type":"view","post":%s,"replies":[{"$type":"view","post":%s,"replies":[]}]}}""";
    String flat =
        """
        {"thread":[{"uri":"a","depth":0,"value":{"post":%s}},{"uri":"b","depth":1,"value":{"post":%s}},
        {"uri":"c","depth":1,"value":{"$type":"app.bsky.unspecced.defs#threadItemNotFound"}}]}""";
    for (String thread : List.of(nested, flat)) {
      assertThat(Reading.parents(read("thread.json", thread.formatted(root, reply))).values())
          .containsExactly("did:plc:a");
    }
  }

  @Test
  void weiboCrawlersShiftedRowsSurviveASpreadsheet() {
    Dataset dataset =
        read(
            "6100000002.csv",
            """
        id,bid,正文,视频url,位置,日期,工具,点赞数
        1,,开张,,,2025/3/30 20:03,客户端 1.2.30,1
        A stray line,,,,,,,
        2,,收摊,,,,2025/3/30 20:26,网页版,1
        """);
    assertThat(dataset.posts().id().stream()).containsExactly("1", "2");
    assertThat(dataset.posts().time().get(1) - dataset.posts().time().get(0)).isEqualTo(23 * 60.0);
  }

  @Test
  void youTubeDataToolsIsKnownWithoutItsTexts() {
    Dataset dataset =
        read(
            "comments.csv",
            """
        id,videoId,authorName,publishedAt,isReply,isReplyTo
        c1,v1,fern,2023-05-16 09:00:00,0,
        c2,v1,tilda,2023-05-16 09:05:00,1,c1
        """);
    assertThat(Reading.paths(dataset)).containsExactly("v1:fern>", "v1:tilda>fern");
    assertThat(dataset.interactions().kind().get(0)).isEqualTo(Kind.COMMENT.ordinal());
  }

  private static long tweetId(long seconds) {
    return (seconds * 1000 + 400 - 1_288_834_974_657L) << 22;
  }

  private Dataset read(String name, String text) {
    return Reading.read(Reading.write(folder, name, text)).dataset();
  }
}
