package org.ripplescope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

class AnchorsTest {
  private static final Problem PROBLEM = Problem.small();
  private static final AnchorTable KNOWN = new AnchorTable(PROBLEM.anchors());
  private static final AnchorTable TEST = new AnchorTable(PROBLEM.test());

  @Test
  void tooFewSwappedOrConflictingAnchorsAreExplained() {
    refused(KNOWN.select(row -> row < 9), "9 can be used, and at least 10");
    refused(AnchorTable.of(KNOWN.b(), KNOWN.a()), "in the right order");
    refused(
        AnchorTable.of(Texts.of("a1", "a1"), Texts.of("b1", "b2")),
        "\"a1\" of dataset A is paired with both \"b1\" and \"b2\"");
    assertThatThrownBy(() -> AnchorTable.of(Inputs.of(PROBLEM.a(), PROBLEM.b()), Options.DEFAULTS))
        .hasMessageContaining("--as anchors");
  }

  private static void refused(AnchorTable table, String words) {
    assertThatThrownBy(() -> PROBLEM.withAnchors(table).run("shared-neighbours"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(words);
  }

  @Test
  void aFewUnknownAccountsAreLeftOutWithANote() {
    Anchors anchors =
        Anchors.of(
            AnchorTable.of(Texts.of("a1", "a2", "a2", "a3"), Texts.of("b1", "b2", "b2", "nobody")),
            PROBLEM.inputs());
    assertThat(anchors.known().size()).isEqualTo(2);
    assertThat(anchors.notes().getFirst().format())
        .contains("1 of the 4 pairs", "\"nobody\"", "dataset B");
  }

  @ParameterizedTest
  @ValueSource(strings = {"percolation", "cosnet", "master:dimension=16", "shared-neighbours"})
  void decisionsBindARerunButAreNeverHidden(String method) {
    AlignmentModel first = PROBLEM.run(method).model();
    AnchorTable table = KNOWN;
    for (int row = 0; row < 20; row++) {
      table = table.deciding(TEST.a().get(row), TEST.b().get(row), Decision.ACCEPTED);
    }
    Anchors accepted = Anchors.of(table, PROBLEM.inputs());
    int a =
        Arrays.stream(first.open())
            .filter(
                x ->
                    !accepted.all().hasA(x)
                        && !accepted.all().hasB(first.confidences().get(x).indices()[0]))
            .findFirst()
            .orElseThrow();
    int b = first.confidences().get(a).indices()[0];
    table = table.deciding(first.idsA().get(a), first.idsB().get(b), Decision.REJECTED);

    AlignmentModel second = PROBLEM.withAnchors(table).run(method).model();
    assertThat(second.accepted().size()).isEqualTo(20);
    assertThat(second.hidden().size()).isEqualTo(first.hidden().size());
    assertThat(second.confidences().get(a).indices()).doesNotContain(b);
    assertThat(second.ranking().backward().get(b).indices()).doesNotContain(a);
  }

  @Test
  void acceptingReplacesARivalAndNeverAKnownPair() {
    AnchorTable table =
        KNOWN.deciding("x", "y", Decision.ACCEPTED).deciding("x", "z", Decision.ACCEPTED);
    assertThat(table.size()).isEqualTo(KNOWN.size() + 1);
    assertThat(table.b().get(KNOWN.size())).isEqualTo("z");
    assertThat(table.deciding("x", "z", null).a()).isEqualTo(KNOWN.a());
    assertThatThrownBy(() -> KNOWN.deciding(KNOWN.a().get(0), "y", Decision.ACCEPTED))
        .hasMessageContaining("known pair");
  }

  @Test
  void theEvidenceListsTheFriendsAndWordsThatBothAccountsHave() {
    AlignmentModel model = PROBLEM.run("percolation").model();
    int a = model.open()[0];
    int b = model.matches().ofA(a);
    Report evidence =
        Problem.ANALYSIS.about(model, PROBLEM.inputs(), model.idsA().get(a), Progress.NONE);
    NetworkPair networks = NetworkPair.of(PROBLEM.inputs());
    Pairs paired = model.anchors().plus(model.matches());
    long shared =
        networks
            .a()
            .ties()
            .successors(a)
            .filter(x -> networks.b().ties().find(b, paired.ofA(x)) >= 0)
            .count();
    assertThat(evidence.tables().getFirst().rows()).isPositive().isEqualTo(shared);
    Posts posts = PROBLEM.b().posts();
    assertThat(
            IntStream.range(0, posts.size())
                .filter(p -> posts.user().get(p) == b)
                .mapToObj(p -> posts.text().get(p) + posts.location().get(p)))
        .anyMatch(
            text ->
                text.toLowerCase(Locale.ROOT)
                    .contains(evidence.tables().getLast().column("word").text(0)));
    assertThatThrownBy(
            () ->
                Problem.ANALYSIS.predict(
                    model, Inputs.of(PROBLEM.b(), PROBLEM.a()), 3, Progress.NONE))
        .hasMessageContaining("start a new run");
  }
}
