package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.SharedData;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** The public datasets import with the options that docs/data.md gives, to their known sizes. */
class RealDataTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cascades/weibo-ced | core-events.tsv.gz core-cascades.tsv | | 6048 1578 0 33529 0
      cascades/weibo-ced | emoticon-posts.tar.gz | | * 484 0 * 0
      cascades/twitter-urls | cascades.txt.gz split.tsv | | * * 0 * 0
      cascades/stackexchange/android | . | direction:undirected | * 679 0 29022 *
      cascades/stackexchange/christianity | . | direction:undirected | * 589 0 15327 *
      cascades/kronecker | . | | 1024 1001 0 32476 2042
      drivers/twitter-politicians | . | | * 0 0 19760 59073
      drivers/sinanet | edge.txt | | 3467 0 0 0 *
      drivers/sinanet | content.txt | as:users user=line | 3490 0 0 0 0
      drivers/nethept | graph_ic.inf | | 15229 0 0 0 62752
      drivers/slashdot | soc-Slashdot0902.txt.gz | direction:flipped | 82168 0 0 0 870161
      opinion/bitcoin-otc | soc-sign-bitcoinotc.csv.gz | user=1 parent_user=2 rating=3 time=4 ratings:-1,2 | 5881 0 0 35592 0
      opinion/bitcoin-otc | otc.tns.gz | | 5881 0 0 35592 0
      opinion/bitcoin-otc | otc_gt.csv | as:users user=1 | 316 0 0 0 0
      opinion/se-quantum | . | | * * * * 0
      opinion/se-travel | . | | * * * * 0
      opinion/synthetic | planted.tns planted-relevance.csv | | 2000 0 0 * 0
      opinion/synthetic | scale-66754.tns.gz | | 66754 0 0 838376 0
      recommend/weibo-reposts | . | | * 3387 0 36553 0
      recommend/lastfm-2k | split.tsv.gz user_friends.dat.gz | post=artistID | 1892 0 17632 92834 25434
      recommend/lastfm-2k | user_artists.dat.gz user_taggedartists.dat.gz | post=artistID | 1892 0 * 92834 0
      recommend/lastfm-2k | artists.dat.gz | as:posts text=name | 0 17632 0 0 0
      recommend/ciao | rating.txt.gz | user=1 post=2 rating=4 time=6 | 2248 0 16861 36065 0
      recommend/ciao | trust.txt.gz | | * 0 0 0 57544
      alignment/foursquare-twitter | a_edges.csv.gz | | 5313 0 0 0 76972
      alignment/foursquare-twitter | b_edges.csv.gz | | 5120 0 0 0 164919
      alignment/douban | a_edges.csv.gz a_attrs.csv.gz | direction:undirected | 3906 0 0 0 16328
      alignment/acm-dblp | b_edges.csv.gz b_attrs.csv.gz | direction:undirected | 9916 0 0 0 89616
      alignment/mathoverflow-15m | a_edges.csv.gz | | 6307 0 0 0 *
      alignment/mathoverflow-full | b_edges.csv.gz | | 21082 0 0 0 *
      """)
  void datasetsHaveTheirPublishedSizes(String folder, String files, String options, String sizes) {
    List<Integer> found = Reading.sizes(read(folder, files, options).dataset());
    assertThat(String.join(" ", found.stream().map(String::valueOf).toList()))
        .matches(sizes.replace("*", "\\d+"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      alignment/douban | anchors_train.csv | | anchors | 223
      opinion/se-travel | topics.csv | | topics | 24
      opinion/se-quantum | gold.csv | | gold | 1069
      cascades/weibo-ced | emoticons.tsv | | lexicon | 56
      opinion/sentiment | starter-lexicon-zh.tsv | as:lexicon | lexicon | 358
      opinion/sentiment | weibo2018-train.txt.gz | fields:3 label=2 text=3 | labelled | 10000
      opinion/sentiment | smp2020-usual-eval.json.gz | | labelled | 1830
      opinion/sentiment | tweeteval-test_text.txt.gz tweeteval-test_labels.txt.gz | | labelled | 12284
      recommend/lastfm-2k | tags.dat.gz | as:table | table | 11946
      drivers/sinanet | clusters.txt | as:table fields:1 header:none | table | 10
      drivers | reference-drivers.tsv | as:table | table | 28
      """)
  void referenceTablesAreRecognised(
      String folder, String files, String options, String type, int rows) {
    Imported imported = read(folder, files, options);
    assertThat(imported.hasDataset()).isFalse();
    assertThat(imported.references()).hasSize(1);
    Reference table = imported.references().values().iterator().next();
    assertThat(Names.of(table.type())).isEqualTo(type);
    assertThat(table.size()).isEqualTo(rows);
  }

  @Test
  void theSplitJoinsCascadesByLineNumber() {
    Dataset dataset =
        read("cascades/stackexchange/android", "cascades.txt.gz split.tsv", "").dataset();
    assertThat(dataset.clock()).isEqualTo(Clock.RELATIVE);
    int post = new IdIndex(dataset.posts().id()).find("353");
    assertThat(dataset.posts().extras().find("part").orElseThrow().get(post)).isEqualTo("train");
  }

  @Test
  void anAnswerCarriesItsQuestionsTitleEvenWhenCommentsComeFirst() {
    Dataset comments = read("opinion/se-quantum", "Comments.xml.gz", "").dataset();
    Path file = SharedData.path("opinion/se-quantum/Posts.xml.gz");
    Dataset dataset =
        Importer.append(comments, List.of(file), ImportOptions.DEFAULTS, Progress.NONE).dataset();
    Posts posts = dataset.posts();
    int answer = new IdIndex(posts.id()).find("18");
    assertThat(posts.id().get(posts.parentPost().get(answer))).isEqualTo("1");
    assertThat(posts.text().get(answer))
        .startsWith("Can a Turing machine simulate a quantum computer?\n")
        .doesNotContain("<p>");
    assertThat(Reading.parents(dataset)).containsEntry("7", "27");
  }

  private static Imported read(String folder, String files, String options) {
    Path[] paths =
        Arrays.stream(files.split(" ", -1))
            .map(file -> SharedData.path(folder + "/" + file))
            .toArray(Path[]::new);
    return Reading.read(options == null ? "" : options, paths);
  }
}
