package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;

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

  private Dataset read(String name, String text) {
    return Reading.read(Reading.write(folder, name, text)).dataset();
  }
}
