package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.schema.Question;

/** Tables in the shapes that people make themselves: each is read rightly or asked about. */
class UnknownLayoutsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,comment;0,The sound is great but they hurt;1,No            | --column text=comment
          Comment;the user said to post it on time;and so on;ok       | --column text=Comment
          id;1500000000000000001;1500000000000000002                  | only a guess
          C,B,A,;0,1,0,A;0,0,1,B;1,0,0,C                              | --as table
          name,e1,e2,e3;ann,1,0,1;bo,0,1,1                            | user-by-post
          用户昵称,评论内容,被回复用户;甲,好,;乙,对,甲;丙,嗯,甲          | --file-column post
          Date,User,Tweet,Url;2022-01-01,ann,a b c,u/1;2022-01-02,ann,d e f,u/2 | --as posts --column post=Url
          """)
  void asks(String rows, String offered) {
    assertThatThrownBy(() -> Reading.read(file("data.csv", rows)))
        .isInstanceOf(Question.Unanswered.class)
        .hasMessageContaining(offered);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          微博ID,用户昵称,是否原创,原作者;1,甲,原创,;2,乙,转发,甲;3,丙,转发,甲                     | 3 1 0 2 0
          博主昵称,博文内容,博文链接,评论人,评论内容;甲,晴,u/1,乙,是;甲,晴,u/1,丙,对;丁,雨,u/2,乙,唉 | 4 2 0 3 0
          tweet_id,author_id,text,in_response_to_tweet_id;11,a,hi,;12,b,yo,11                  | 2 1 0 1 0
          {"ann": ["bo", "cy"], "bo": ["cy"], "cy": []}                                        | 3 0 0 0 3
          [[{"user": "a", "post": "p", "kind": "like"}], [{"user": "b", "post": "p"}]]         | 2 0 1 2 0
          """)
  void reads(String rows, String sizes) {
    assertThat(
            Reading.sizes(Reading.read(file("data.txt", rows)).dataset()).stream()
                .map(String::valueOf))
        .containsExactly(sizes.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user,post,time;a,p,202305061200;b,p,202305061330;Total,,404610122530",
        "user,post,time;a,p,\"202,305,061,200\"",
        "user,post,time;a,p,2.02305061200E+11",
        "user,post,date,time;a,p,45052,12:00:00"
      })
  void readsTimesThatWentThroughASpreadsheet(String rows) {
    double time = Reading.read(file("reposts.csv", rows)).dataset().interactions().time().get(0);
    assertThat(Clock.UTC.format(time)).isEqualTo("2023-05-06T12:00:00Z");
  }

  @Test
  void aCascadeWithoutAnIdIsSkipped() {
    Path file = file("paths.txt", "1 7 1683334800 1 7:0 7/8:60;NaN 7 1683334800 1 7:0 7/9:60");
    assertThat(Reading.read(file).report().skipped()).containsEntry(Cause.NO_POST_ID, 1);
  }

  @Test
  void rowsOfSeveralFilesGetIdsOfTheirOwn() {
    Path[] files = {file("a.csv", "user,text;ann,hi"), file("b.csv", "user,text;bo,yo")};
    assertThat(Reading.read("as:posts post=row", files).dataset().posts().text().stream())
        .containsExactly("hi", "yo");
  }

  @Test
  void aHostileRelationIsNotJoinedUnasked() {
    Path file = file("monks.net", "*Vertices 3;*Arcs :1 \"like\";1 2;*Arcs :2 \"dislike\";1 3");
    assertThatThrownBy(() -> Reading.read(file)).hasMessageContaining("like, dislike, all");
    assertThat(Reading.read("relation:like", file).dataset().follows().size()).isEqualTo(1);
    assertThat(Reading.read("relation:all", file).dataset().follows().size()).isEqualTo(2);
  }

  private Path file(String name, String rows) {
    return Reading.write(folder, name, rows.replace(';', '\n') + "\n");
  }
}
