package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Dataset;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.task.Progress;

/** Files without ids that overlap, or are read twice. */
class OverlapTest {
  @TempDir Path folder;

  private Imported append(Dataset base, String text) {
    return Importer.append(
        base,
        List.of(Reading.write(folder, "data.txt", text)),
        ImportOptions.DEFAULTS,
        Progress.NONE);
  }

  private Dataset read(String text) {
    return Reading.read(Reading.write(folder, "data.txt", text)).dataset();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user,post,time,text\na,p,1,\nb,p,2,好\nb,p,2,好\nc,p,3,\n",
        "user,parent_user,time\na,b,1\na,c,1\na,c,1\nc,b,2\n"
      })
  void appendingATimedFileAgainChangesNothing(String text) {
    Dataset once = read(text);
    Imported twice = append(once, text);
    assertThat(once.interactions().size()).isEqualTo(4);
    assertThat(twice.dataset()).isEqualTo(once);
    assertThat(twice.report().duplicates()).isEqualTo(4);
  }

  @Test
  void aFollowKeepsEachTimeOnceWhereFilesOverlap() {
    String text = "follower,followee,time\na,b,1\na,b,1\na,b,2\nb,c,2\n";
    Dataset once = read(text);
    assertThat(once.follows().time().toArray()).containsExactly(1, 1, 2, 2);
    assertThat(append(once, text).dataset()).isEqualTo(once);
    Dataset more = append(once, "follower,followee,time\na,b,2\na,b,2\na,b,3\n").dataset();
    assertThat(more.follows().time().toArray()).containsExactly(1, 1, 2, 2, 3, 2);
  }

  @Test
  void onlyRowsThatAgreeInEveryCellAreDuplicates() {
    Dataset first =
        read("user,post,time,kind,site\na,p,1,repost,x\nb,p,2,repost,x\nc,p,3,repost,x\n");
    Imported both =
        append(
            first,
            "user,post,time,kind,site,parent_user\na,p,1,like,x,\nb,p,2,repost,x,a\nb,p,2,repost,x,a\nc,p,3,repost,y,\nc,q,3,repost,x,\n");
    assertThat(both.report().duplicates()).isEqualTo(1);
    assertThat(both.dataset().interactions().size()).isEqualTo(7);
    assertThat(both.dataset().interactions().parentUser().get(1)).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user,post,kind\na,p,like\nb,p,like\n",
        "token,user,value\nx,a,1\ny,b,2\n",
        "1,10 2,20 3,30\n2,15 3,40 4,50\n"
      })
  void aCopyWhoseRowsCannotBeMatchedSinglyIsRefused(String text) {
    assertThatThrownBy(() -> append(read(text), text)).hasMessageContaining("count them twice");
  }

  @Test
  void untimedRowsMayRecur() {
    Dataset first = read("user,parent_user\na,b\nc,b\nd,b\n");
    assertThat(append(first, "user,parent_user\na,b\nd,b\n").dataset().interactions().size())
        .isEqualTo(5);
  }

  @Test
  void cascadeFilesOfOneNameKeepTheirCascadesApart() {
    Dataset all = read("1,10 2,20 3,30\n2,15 3,40\n");
    all = append(all, "4,10 5,20 6,30\n5,15 6,40\n").dataset();
    all = append(all, "7,10 8,20 9,30\n8,15 9,40\n").dataset();
    assertThat(all.posts().size()).isEqualTo(6);
  }

  @Test
  void aProjectInsideTheFolderIsNotData() throws IOException {
    Dataset alone = read("user,post,time\na,p,1\nb,p,2\n");
    Files.createDirectories(folder.resolve("study/store/history"));
    Files.createDirectories(folder.resolve("study/exports"));
    Reading.write(folder, "study/project.json", "{\"formatVersion\": 1}");
    Reading.write(folder, "study/store/history/1.json", "{\"formatVersion\": 1}");
    Reading.write(folder, "study/pseudonyms.key", "0123456789abcdef".repeat(4) + "\n");
    Reading.write(folder, "study/exports/edges.csv", "source,target\na,b\n");
    Imported beside = Reading.read(folder);
    assertThat(beside.dataset()).isEqualTo(alone);
    assertThat(beside.report().toString()).doesNotContain("pseudonyms", "0123456789abcdef");
  }
}
