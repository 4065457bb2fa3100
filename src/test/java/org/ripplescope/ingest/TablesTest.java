package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;

/** Native tables as people save them, and what must be refused or asked. */
class TablesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFUser ;POST;Time;Count\r\nann;p1;16.05.2023 09:05;1,5\r\n\r\n;;;\r\nbob;p1;07.05.2023 10:00;1.200\r\n",
        "My export\n\nuser\tcascade\ttime\tcount\nann\tp1\t5/16/2023 9:05 AM\t1.5\nbob\tp1\t5/7/2023 10:00 AM\t1,200\nTotal\t\t\t1201.5",
        "sep=,\ruser,post,time,count,\r\"ann\", p1 ,1684227900000,1.5e0,\r'bob,\"=\"\"p1\"\"\",1683453600000,1200.0,\r",
        "```\nuser post time count\nann p1 2023-05-16T17:05+08:00 1.5\nbob p1 2023-05-07T10:00:00.000Z 1.2k\n```",
        "[{\"user\":\"ann\",\"post\":\"p1\",\"time\":\"16 May 2023 09:05\",\"count\":1.5},\n{\"count\":1200,\"user\":\"bob\",\"post\":\"p1\",\"time\":1683453600}]"
      })
  void spellingDoesNotChangeTheResult(String text) {
    Dataset clean =
        read(
            "",
            "user,post,time,count\nann,p1,2023-05-16T09:05:00Z,1.5\nbob,p1,2023-05-07T10:00:00Z,1200\n");
    assertThat(read("", text)).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      user,post,time~a,p,1683453600~b,p | line 3: The row has 2 cells
      user,post,time~a,p,1683453600~~b,p,1683453600,x~ | line 4: The row has 4 cells
      user,post,time~a,p,1683453600~c,p,1683453700~b,p,16834 | line 4: In column time, "16834" is not a time
      user,post,time~a,p,2023-05-06~b,p,2023-02-30~ | line 3: In column time
      user,post,text~a,p,"x~y"~b,p,"open~c,p,z~ | line 4: A quote opens here
      user,post,text~a,p,x~b,p,"open~c,p,z~d,p,"again~e,p,z~ | line 3: A quote opens here
      user,post,kind~a,p,like~b,p,poke~ | "poke" is none of repost, comment, like
      user,post,count~a,p,1~b,p,-2~ | "-2" is not a count
      user,post,time,time~a,p,1,1~b,p,2,2~ | Two columns are called "time"
      user,post,time~ | no rows
      user,post,time~a,p,01/02/2024~b,p,03/04/2024~ | --dates
      user;post;count~a;p;1.234~b;p;2~ | --decimal
      user,post,time~a,p,45051.5~b,p,45052~ | --clock
      user,post,time~a,p,1~b,q,2~ | --as
      user,post,rating~a,p,1~b,p,80~ | --ratings
      1,2,3~2,3,4~ | no header
      ann,bob~bob,cy~ | --header
      id,user,post~4900123456780300,a,p~4900123456780300,b,p~4900123456780410,c,p~ | a spreadsheet rounded
      """)
  void refusesNamingFileLineAndCause(String text, String cause) {
    assertThatThrownBy(() -> read("", text.replace('~', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("data.csv", cause);
  }

  @Test
  void everyRowIsAccountedFor() {
    Path file =
        Reading.write(
            folder,
            "data.csv",
            "id,user,post,time\n1,a,p,5\n1,a,p,5\n\n2,,p,6\n3,b,p,soon\n1,c,p,7\n4,#d,p,8\n");
    ImportReport.Table table = Reading.read("bad-rows:skip", file).report().tables().getFirst();
    assertThat(List.of(table.kept(), table.duplicates())).containsExactly(2, 1);
    assertThat(table.skipped())
        .map(row -> row.line() + " " + row.cause())
        .containsExactly("5 NO_AUTHOR", "6 BAD_TIME", "7 ID_CONFLICT");
  }

  @Test
  void aLaterRowSettlesTheDateOrder() {
    Dataset dataset =
        read("", "user,post,time\n" + "a,p,01/02/2024\n".repeat(2000) + "b,p,13/02/2024\n");
    assertThat(Clock.UTC.format(dataset.interactions().time().get(0)))
        .isEqualTo("2024-02-01T00:00:00Z");
  }

  @Test
  void incompleteTimesCountFromTheCollectionDate() {
    Dataset dataset =
        read(
            "collected:2024-01-02T12:00",
            "用户ID,微博ID,时间\n1,9,5分钟前\n2,9,昨天 08:15\n3,9,12-30 10:00\n");
    assertThat(dataset.interactions().time().stream().mapToObj(Clock.UTC::format))
        .containsExactly("2024-01-02T03:55:00Z", "2024-01-01T00:15:00Z", "2023-12-30T02:00:00Z");
  }

  @Test
  void ratingsBecomeSentimentAndStay() {
    String text = "user,post,rating\na,p,1\nb,p,3\nc,p,5\n";
    assertThat(read("", text).interactions().sentiment().toArray()).containsExactly(2, 1, 0);
    Dataset strict = read("ratings:3,5", text);
    assertThat(strict.interactions().sentiment().toArray()).containsExactly(2, 2, 0);
    assertThat(strict.interactions().extras().find("rating").orElseThrow().stream())
        .containsExactly("1", "3", "5");
  }

  @Test
  void anEmptyParentIsUnknownAndParentIdsRebuildTheTree() {
    Path posts = Reading.write(folder, "posts.csv", "post,user\np,ann\n");
    Path acts =
        Reading.write(folder, "acts.csv", "id,user,post,parent_user\n1,bob,p,\n2,cy,p,bob\n");
    assertThat(Reading.parents(Reading.read(posts, acts).dataset()).values())
        .containsExactly("", "bob");
    Dataset tree = read("", "id,parent_id,user\n3,2,cy\n1,,ann\n2,1,bob\n");
    assertThat(Reading.sizes(tree)).containsExactly(3, 1, 0, 2, 0);
    assertThat(Reading.parents(tree).values()).containsExactly("bob", "ann");
  }

  @Test
  void appendingResolvesNicknamesAndAuthorsAcrossFiles() {
    Dataset base = read("", "微博ID,原微博ID,用户ID,内容\n11,10,2,好//@小林:去\n12,10,3,转发微博\n");
    Path more = Reading.write(folder, "posts.csv", "微博ID,用户ID,昵称\n10,1,青禾\n20,4,小林\n");
    Dataset joined =
        Importer.append(base, List.of(more), ImportOptions.DEFAULTS, Progress.NONE).dataset();
    assertThat(Reading.sizes(joined)).containsExactly(4, 2, 0, 2, 0);
    assertThat(Reading.parents(joined).values()).containsExactly("4", "1");
    assertThat(joined.interactions().extras().columns()).isEmpty();
  }

  @Test
  void edgesCanBeFlippedOrMutual() {
    assertThat(Reading.follows(read("direction:flipped", "Source,Target\na,b\n")))
        .containsExactly("b>a");
    assertThat(Reading.follows(read("", "% sym unweighted\n1 2\n"))).containsExactly("1>2", "2>1");
    assertThat(read("", "# SNAP\n1\t2\t1683453600\n1\t2\t1683453700\n").follows().time().size())
        .isEqualTo(2);
  }

  @Test
  void aColumnOptionThatFitsNoFileIsRefused() {
    assertThatThrownBy(() -> read("time=wehn", "user,post,when\na,p,1\nb,p,2\n"))
        .hasMessageContaining("No file has a column \"wehn\"");
  }

  @Test
  void cancelStopsTheImport() {
    Tracker cancelled = new Tracker();
    cancelled.cancel();
    Path file = Reading.write(folder, "data.csv", "follower,followee\na,b\n");
    assertThatThrownBy(() -> Importer.read(List.of(file), ImportOptions.DEFAULTS, cancelled))
        .isInstanceOf(CancellationException.class);
  }

  private Dataset read(String options, String text) {
    return Reading.read(options, Reading.write(folder, "data.csv", text)).dataset();
  }
}
