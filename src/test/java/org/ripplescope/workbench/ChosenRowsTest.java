package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.export.pseudonym.PseudonymOptions;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

class ChosenRowsTest {
  private static final Dataset EVENT = SimulatedEvent.sample();

  @TempDir Path folder;
  private Project project;
  private Entry all;

  @BeforeEach
  void store() {
    project = Project.at(folder.resolve("p"));
    all = Datasets.add(project, "all", EVENT, List.of());
  }

  @Test
  void aKeptPostKeepsItsWholeCascade() {
    Posts posts = EVENT.posts();
    Texts followers = EVENT.users().extras().find("followers").orElseThrow();
    Texts labels = posts.extras().find("label").orElseThrow();
    IntPredicate meant =
        post ->
            labels.get(post).equals("rumor")
                && Long.parseLong(followers.get(posts.user().get(post))) >= 1000;
    Dataset kept = prepare(Map.of("where", "label = rumor and followers >= 1000"));
    assertThat(kept.posts().id().stream().toList())
        .isNotEmpty()
        .isEqualTo(
            IntStream.range(0, posts.size()).filter(meant).mapToObj(posts.id()::get).toList());
    assertThat(kept.interactions().size())
        .isEqualTo(EVENT.interactions().post().stream().filter(meant).count());
  }

  @Test
  void aWindowCanMeanThePostsWrittenThen() {
    double end = SimulatedEvent.START + 3 * Clock.DAY;
    Dataset written = prepare(Map.of("window", "posts", "to", EVENT.clock().format(end)));
    assertThat(written.posts().size())
        .isEqualTo(EVENT.posts().time().stream().filter(time -> time < end).count());
    assertThat(written.interactions().time().stream().max().orElseThrow()).isGreaterThan(end);
  }

  @Test
  void aColumnOfTheInteractionsSelectsAmongThem() {
    Dataset comments = prepare(Map.of("where", "kind = comment"));
    assertThat(comments.interactions().size())
        .isEqualTo(
            EVENT.interactions().kind().stream()
                .filter(kind -> kind == Kind.COMMENT.ordinal())
                .count());
  }

  @Test
  void theRowsOfAResultStandForTheirUsers() {
    Table top = Datasets.report(project, all).table("most-reposted").orElseThrow();
    String least = top.column("responses").text(4);
    Dataset kept = prepare(Map.of("table", "all/most-reposted", "where", "responses >= " + least));
    Set<String> meant =
        IntStream.range(0, 5).mapToObj(top.column("user")::text).collect(Collectors.toSet());
    assertThat(kept.users().id().stream()).containsAll(meant);
    assertThat(kept.interactions().user().stream().mapToObj(kept.users().id()::get))
        .isSubsetOf(meant);
  }

  @Test
  void anEmptySelectionMakesNothing() {
    assertThatThrownBy(() -> prepare(Map.of("where", "label = rumour")))
        .hasMessageContaining("No row");
    assertThat(project.manifest().entries()).hasSize(1);
  }

  @Test
  void aSelectedUserIsNamedByNoExportUnderPseudonyms() {
    Entry kept =
        Preparation.prepare(
            project,
            all,
            "kept",
            Map.of("table", "users", "where", "user in (u7, u12)"),
            Progress.NONE);
    Pseudonymiser naming =
        Pseudonymiser.of(PseudonymOptions.ON, project, List.of(kept), Progress.NONE);
    Message step = kept.as(Content.StoredDataset.class).steps().getLast();
    assertThat(step.format()).contains("u7");
    assertThat(naming.message(step).format() + naming.setting("where", "user = u7"))
        .contains("user in (")
        .doesNotContainPattern("\\bu(7|12)\\b");
  }

  @Test
  void driversNeverIncludeASelection() {
    Quota quota =
        Quota.of(
            EVENT, Options.resolve(DriverOptions.ALL, Map.of("exclude", "followers > 100000")));
    assertThat(quota.excluded().cardinality())
        .isPositive()
        .isEqualTo(
            EVENT.users().extras().find("followers").orElseThrow().stream()
                .filter(cell -> Long.parseLong(cell) > 100_000)
                .count());
  }

  @Test
  void oneCascadeIsReadyToBeDescribedAndNotToBeModelled() {
    Entry one =
        Preparation.prepare(project, all, "one", Map.of("where", "post = p100"), Progress.NONE);
    assertThat(ready(one))
        .contains("shapes", "tree", "timeline")
        .doesNotContain("cascades", "opinion", "drivers", "recommend");
    assertThat(ready(all)).contains("cascades", "opinion", "drivers", "recommend");
  }

  private List<String> ready(Entry entry) {
    return Readiness.of(project, entry).stream()
        .filter(each -> each.cause().isEmpty())
        .map(each -> each.study().id())
        .toList();
  }

  private Dataset prepare(Map<String, String> settings) {
    return Datasets.load(
        project, Preparation.prepare(project, all, "kept", settings, Progress.NONE));
  }
}
