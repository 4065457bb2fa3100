package org.ripplescope.benchmark.suite;

import static org.ripplescope.benchmark.suite.FileFormat.cascades;
import static org.ripplescope.benchmark.suite.FileFormat.follows;
import static org.ripplescope.benchmark.suite.FileFormat.line;
import static org.ripplescope.benchmark.suite.FileFormat.posts;
import static org.ripplescope.benchmark.suite.FileFormat.reposts;
import static org.ripplescope.benchmark.suite.FileFormat.text;
import static org.ripplescope.benchmark.suite.FileFormat.users;
import static org.ripplescope.benchmark.suite.FileFormat.workbook;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** The formats of docs/data.md, each with the fewest columns by which it is recognised. */
final class FileFormats {
  private static final String HEADER = "user,post,parent_user,time";
  private static final String OBJECT =
      json("{'user':'$user','post':'$post','parent_user':'$parent','time':'$iso'}");
  private static final FileFormat.Lines CHINESE =
      line("用户ID,微博ID,用户昵称,转发内容,转发时间").then(reposts("$user,$post,$name,$text,$date"));

  static final FileFormat.Lines NETINF = users("$n,$n").then("").then(cascades(","));
  static final FileFormat NATIVE =
      text("CSV", "interactions.csv", line(HEADER).then(reposts("$user,$post,$parent,$iso")));
  static final FileFormat LONG_IDS =
      text(
          "CSV, long ids",
          "long-ids.csv",
          line(HEADER)
              .then(reposts("did:plc:user-$user,at://feed/post-$post,did:plc:user-$parent,$iso")));
  private static final FileFormat WEIBO_SEARCH =
      text(
          "weibo-search",
          "weibo-search.csv",
          line("id,user_id,用户昵称,微博正文,发布时间,retweet_id")
              .then(posts("$id,$user,$name,$text,$date,"))
              .then(reposts("$id,$user,$name,$text,$date,$post")));
  private static final FileFormat CASCADE_LINES =
      text("cascade per line", "cascades.txt", cascades(" "));

  /** Those that are also timed on the odd shapes. */
  static final List<FileFormat> SHAPED = List.of(NATIVE, WEIBO_SEARCH, CASCADE_LINES);

  static final List<FileFormat> ALL =
      List.of(
          NATIVE,
          LONG_IDS,
          text("CSV, GBK", "reposts-gbk.csv", Charset.forName("GB18030"), CHINESE),
          text("CSV, UTF-16", "reposts-utf16.csv", StandardCharsets.UTF_16, CHINESE),
          NATIVE.compressed(CompressorStreamFactory.GZIP, "gz"),
          NATIVE.compressed(CompressorStreamFactory.ZSTANDARD, "zst"),
          NATIVE.compressed(CompressorStreamFactory.BZIP2, "bz2"),
          NATIVE.archived("zip"),
          NATIVE.archived("tar"),
          workbook(
              "xlsx",
              "interactions.xlsx",
              line(HEADER.replace(',', '\t')).then(reposts("$user\t$post\t$parent\t$iso"))),
          text(
              "JSON",
              "interactions.json",
              line("[").then(reposts(OBJECT + ",")).then(json("{'user':'1','post':'1'}]"))),
          text("JSON lines", "interactions.jsonl", reposts(OBJECT)),
          text(
              "weibo-crawler",
              "weibo-crawler.csv",
              line("id,bid,用户id,用户昵称,正文,完整日期,源微博id")
                  .then(posts("$id,,$user,$name,$text,$date,"))
                  .then(reposts("$id,,$user,$name,$text,$date,$post"))),
          WEIBO_SEARCH,
          text(
              "weiboSpider",
              "6100000000.csv",
              line("微博id,微博正文,原始图片url,发布时间,发布工具").then(reposts("N03d7$row,今天天气不错,无,$date,网页"))),
          text(
              "nghuyong",
              "nghuyong.jsonl",
              timeline(
                  json(
                      "{'_id':'$id','mblogid':'','created_at':'$date','content':'$text',"
                          + "'user':{'_id':'$user','nick_name':'$name'},'retweet_id':'$post'}"))),
          text(
              "MediaCrawler",
              "mediacrawler.csv",
              line("comment_id,note_id,user_id,nickname,content,create_date_time")
                  .then(reposts("$id,$post,$user,$name,$text,$date+08:00"))),
          text(
              "CED",
              "1_z2XuxbBJv_6100000000.json",
              line("[")
                  .then(
                      reposts(
                          json(
                              "{'mid':'m$id','uid':'$user','parent':'','kids':[],'text':'$text','date':'$date'},")))
                  .then(
                      json(
                          "{'mid':'m','uid':'1','parent':'','kids':[],'text':'','date':'2024-06-01 00:00:00'}]"))),
          text(
              "twarc-csv",
              "twarc.csv",
              line("id,author_id,created_at,text,referenced_tweets.retweeted.id")
                  .then(timeline("$id,$user,$iso,$text,$post"))),
          text(
              "4CAT",
              "4cat.csv",
              line("id,thread_id,body,author,author_id,unix_timestamp,is_retweet,quote_tweet_id")
                  .then(timeline("$id,$id,$text,$name,$user,$unix,no,$post"))),
          text(
              "Zeeschuimer",
              "zeeschuimer.ndjson",
              timeline(
                  json(
                      "{'item_id':'$id','source_platform':'twitter.com','timestamp_collected':1,"
                          + "'data':{'rest_id':'$id','legacy':{'user_id_str':'$user','created_at':'$iso',"
                          + "'full_text':'$text','quoted_status_id_str':'$post'}}}"))),
          workbook(
              "NodeXL",
              "nodexl.xlsx",
              line("Vertex 1\tVertex 2\tRelationship\tImported ID\tTweet\tRetweet ID\tTweet Date")
                  .then(reposts("u$user\tu$parent\tRetweet\t$id\t$text\t$post\t$iso"))),
          text(
              "Reddit",
              "reddit.ndjson",
              reposts(
                  json(
                      "{'id':'c$id','author':'u$user','link_id':'t3_$post','parent_id':'t3_$post',"
                          + "'created_utc':$unix,'body':'$text'}"))),
          text(
              "Stack Exchange",
              "Comments.xml",
              line("<?xml version='1.0' encoding='utf-8'?>\n<comments>")
                  .then(
                      reposts(
                          "<row Id='$id' PostId='$post' Score='0' Text='$text' CreationDate='$iso' UserId='$user'/>"))
                  .then("</comments>")),
          text("Gephi CSV", "gephi.csv", line("Source,Target").then(follows("$from,$to"))),
          text("SNAP", "snap.txt", line("# FromNodeId\tToNodeId").then(follows("$from\t$to"))),
          text("KONECT", "out.follows", line("% asym unweighted").then(follows("$from $to"))),
          text(
              "GEXF",
              "follows.gexf",
              line("<?xml version='1.0'?>\n<gexf><graph defaultedgetype='directed'><nodes>")
                  .then(users("<node id='$n' label='user $n'/>"))
                  .then("</nodes><edges>")
                  .then(follows("<edge source='$from' target='$to'/>"))
                  .then("</edges></graph></gexf>")),
          text(
              "GraphML",
              "follows.graphml",
              line("<?xml version='1.0'?>\n<graphml><graph edgedefault='directed'>")
                  .then(users("<node id='$n'/>"))
                  .then(follows("<edge source='$from' target='$to'/>"))
                  .then("</graph></graphml>")),
          text(
              "GML",
              "follows.gml",
              line("graph [ directed 1")
                  .then(users("node [ id $n ]"))
                  .then(follows("edge [ source $from target $to ]"))
                  .then("]")),
          text(
              "Pajek",
              "follows.net",
              ((FileFormat.Lines) data -> Stream.of("*Vertices " + data.users().size()))
                  .then(users("$n \"user $n\""))
                  .then("*Arcs")
                  .then(follows("$from $to"))),
          CASCADE_LINES,
          text("NetInf", "netinf.txt", NETINF),
          text("FROSTT", "comments.tns", reposts("$to $from 1 1")),
          text("IMM", "graph_ic.inf", follows("$to $from 0.1")),
          text(
              "labelled texts",
              "labelled.csv",
              line("text,label").then(reposts("$text $id,positive"))));

  private FileFormats() {}

  private static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  /** Posts, whose {@code $post} is empty, and then reposts. */
  private static FileFormat.Lines timeline(String template) {
    return posts(template.replace("$post", "")).then(reposts(template));
  }
}
