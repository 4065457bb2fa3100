package org.ripplescope.analysis.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Report;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.synthetic.SimulatedMicroblog;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;

/** What holds for every method. */
class EveryMethodTest {
  private static final Dataset DATA = SimulatedMicroblog.of(160, 240, 2200, 2).dataset();
  private static final Map<String, RecommendModel> MODELS = new HashMap<>();

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @ValueSource(
      strings = {
        "blend",
        "trust-mf:topics=8",
        "cbf",
        "icf",
        "ucf",
        "mf",
        "lda:topics=8",
        "ease",
        "popularity"
      })
  private @interface ForEachMethod {}

  private static RecommendModel model(String method) {
    return MODELS.computeIfAbsent(method, _ -> Tiny.fit(method, DATA));
  }

  private static List<List<List<String>>> lists(RecommendModel model, Inputs inputs) {
    return Tiny.ANALYSIS.predict(model, inputs, 5, Progress.NONE).items().stream()
        .map(Tiny::rows)
        .toList();
  }

  @ForEachMethod
  void offersEverybodyAFullListOfWhatTheyDoNotHave(String method) {
    Set<List<String>> known = new HashSet<>();
    IntStream.range(0, DATA.interactions().size())
        .forEach(
            r ->
                known.add(
                    List.of(
                        "u" + DATA.interactions().user().get(r),
                        "p" + DATA.interactions().post().get(r))));
    IntStream.range(0, 240)
        .forEach(p -> known.add(List.of("u" + DATA.posts().user().get(p), "p" + p)));
    IntStream.range(0, DATA.follows().size())
        .forEach(
            r ->
                known.add(
                    List.of(
                        "u" + DATA.follows().follower().get(r),
                        "u" + DATA.follows().followee().get(r))));
    for (List<List<String>> table : lists(model(method), Inputs.of(DATA))) {
      assertThat(table)
          .hasSize(160 * 5)
          .noneMatch(row -> known.contains(List.of(row.get(0), row.get(2))))
          .noneMatch(row -> row.get(0).equals(row.get(2)) || row.get(3).isEmpty());
    }
  }

  @ForEachMethod
  void reasonsAddUpToTheScore(String method) {
    for (String user : List.of("u3", "u19")) {
      Report about = Tiny.ANALYSIS.about(model(method), Inputs.of(DATA), user, Progress.NONE);
      for (String kind : List.of("post", "blogger")) {
        Map<String, Double> sums = new HashMap<>();
        Tiny.rows(about.item(kind + "-reasons").orElseThrow())
            .forEach(row -> sums.merge(row.get(1), Double.valueOf(row.getLast()), Double::sum));
        assertThat(Tiny.rows(about.item("user-" + kind + "s").orElseThrow()))
            .hasSize(20)
            .allSatisfy(
                row ->
                    assertThat(sums.getOrDefault(row.get(1), 0.0))
                        .isCloseTo(Double.valueOf(row.get(2)), within(1e-9)));
      }
    }
  }

  @ForEachMethod
  void isTheSameAtAnyThreadCountAndAfterRestoring(String method) {
    Inputs inputs = Inputs.of(DATA);
    List<List<List<String>>> expected = lists(model(method), inputs);
    assertThat(Parallel.withThreads(1, () -> lists(Tiny.fit(method, DATA), inputs)))
        .isEqualTo(expected);
    RecommendModel restored =
        Tiny.ANALYSIS.method(Candidate.parse(method).method()).restore(model(method).state());
    assertThat(Parallel.withThreads(5, () -> lists(restored, inputs))).isEqualTo(expected);
  }

  @ForEachMethod
  void testRowsChangeNothing(String method) {
    Interactions acts = DATA.interactions();
    IntPredicate late = row -> acts.time().get(row) >= 1_742_000_000;
    Ints moved =
        Ints.generate(acts.size(), r -> (acts.post().get(r) + (late.test(r) ? 7 : 0)) % 240);
    Dataset other =
        DATA.withInteractions(
            Interactions.reposts(acts.user(), moved, acts.parentUser(), acts.time()));
    List<Object> lists = new ArrayList<>();
    for (Dataset data : List.of(DATA, other)) {
      Inputs training = Tiny.fold(data, "time:1740500000,1742000000").training();
      lists.add(lists(Tiny.fit(method, training, Progress.NONE), training));
    }
    assertThat(moved).isNotEqualTo(acts.post());
    assertThat(lists.getLast()).isEqualTo(lists.getFirst());
  }

  @ForEachMethod
  void noticesCancelWhileFittingAndRanking(String method) {
    Tracker cancelled = new Tracker();
    cancelled.cancel();
    AtomicInteger checks = new AtomicInteger();
    Tiny.fit(method, Inputs.of(DATA), countdown(checks));
    checks.set(checks.get() / -2);
    assertThatThrownBy(() -> Tiny.fit(method, Inputs.of(DATA), countdown(checks)))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> model(method).posts().suggest(new int[] {1}, _ -> 5, cancelled))
        .isInstanceOf(CancellationException.class);
  }

  /** Counts down at each check, and cancels on reaching zero. */
  private static Progress countdown(AtomicInteger checks) {
    return new Progress() {
      @Override
      public void checkCancelled() {
        if (checks.decrementAndGet() == 0) {
          throw new CancellationException();
        }
      }
    };
  }

  @ForEachMethod
  void tinyDataGivesListsOrSaysWhatItLacks(String method) {
    for (Dataset data : List.of(Tiny.of(1, 1, "00", ""), Tiny.of(3, 2, "00 00 10 11", "20"))) {
      if (method.matches("(cbf|lda).*")
          || (method.startsWith("trust") && data.follows().size() == 0)) {
        assertThatThrownBy(() -> Tiny.fit(method, data))
            .isInstanceOf(InputException.class)
            .hasMessageContaining("Import");
      } else {
        RecommendModel model = Tiny.fit(method, data);
        assertThat(
                new RecommendAnalysis()
                    .report(model, Inputs.of(data), Progress.NONE)
                    .mainTable()
                    .orElseThrow()
                    .rows())
            .isEqualTo(data.users().size() == 1 ? 0 : 3);
        assertThat(Tiny.ANALYSIS.about(model, Inputs.of(data), "u0", Progress.NONE).items())
            .hasSize(8);
      }
    }
  }

  @Test
  void theBlendFindsThePlantedTopicsOfNewcomersAndOfNewPosts() {
    SimulatedMicroblog blog = SimulatedMicroblog.of(600, 1500, 14_000, 1);
    Inputs training = Tiny.fold(blog.dataset(), "time:1740500000,1742000000").training();
    RecommendModel model = Tiny.fit("blend", training, Progress.NONE);
    ToIntFunction<String> topic =
        post -> blog.postTopics().get(Integer.parseInt(post.substring(1)));
    int old = model.feed().posts().end(Catalogue.OLD);
    int newcomers = 0;
    int fresh = 0;
    for (int i = 0; i < 30; i++) {
      int newcomer = 20 * i + 19;
      int regular = i;
      newcomers +=
          (int)
              Tiny.scores(model, "u" + newcomer).keySet().stream()
                  .limit(3)
                  .filter(post -> topic.applyAsInt(post) == blog.userTopics().get(newcomer))
                  .count();
      fresh +=
          (int)
              Tiny.scores(model, "u" + regular).keySet().stream()
                  .filter(post -> model.feed().post(post) >= old)
                  .limit(3)
                  .filter(post -> topic.applyAsInt(post) == blog.userTopics().get(regular))
                  .count();
    }
    // Chance would give 11 of 90.
    assertThat(newcomers).isGreaterThan(45);
    assertThat(fresh).isGreaterThan(45);
  }

  @Test
  void predictsForAnotherDatasetByIdAndNamesWhatIsUnknown() {
    RecommendModel model = Tiny.fit("icf", Tiny.of(2, 3, "00 10 11 12", ""));
    Report report =
        Tiny.ANALYSIS.predict(model, Inputs.of(Tiny.of(3, 4, "01 20", "")), 9, Progress.NONE);
    assertThat(Tiny.rows(report.items().getFirst()).stream().map(row -> row.get(0) + row.get(2)))
        .containsExactlyInAnyOrder("u0p2", "u2p1", "u2p2");
    assertThat(report.notes())
        .containsExactly(
            Message.of("recommend.lists.unknown-users", 1),
            Message.of("recommend.lists.unknown-posts", 1));
  }
}
