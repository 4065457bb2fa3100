package org.ripplescope.ui.alignment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.analysis.alignment.Problem;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.AlignmentSample;
import org.ripplescope.workbench.Decisions;
import org.ripplescope.workbench.Fitted;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.Titles;

class ReviewPageTest extends WindowFixture {
  @Test
  void keysStoreDecisionsThatUndoTakesBack() {
    Problem problem = Problem.small();
    Project project = open(problem.a());
    AlignmentSample.add(
        project,
        new SimulatedAccounts(problem.a(), problem.b(), problem.anchors(), problem.test()));
    Entry run =
        Runs.run(
            project,
            Request.of("alignment", Map.of("anchors", "known-pairs"), "microblog", "forum"),
            null,
            Progress.NONE);
    Fitted<?> fitted = Runs.open(project, run);
    AlignmentModel model = fitted.model(AlignmentModel.class);
    checkOrders(Review.of(ReviewedMatches.of(model, fitted.inputs()), fitted.inputs()), problem);
    doubleClickOn(shown(Titles.PLAIN.of(run)));
    click("Review matches");
    shown(".review-friends");
    await(() -> lookup(".review-friends").queryLabeled().getText().contains("shared"));

    interact(shown("#review-accounts")::requestFocus);
    type(KeyCode.A, KeyCode.RIGHT, KeyCode.R);
    await(
        () ->
            lookup("#review-tally").queryLabeled().getText().startsWith("1 accepted, 1 rejected"));
    Anchors stored =
        Anchors.of(
            Decisions.current(project, run.as(Content.StoredRun.class).origin()), problem.inputs());
    int[] order = model.open();
    assertThat(stored.accepted().ofA(order[0]))
        .isEqualTo(model.confidences().get(order[0]).indices()[0]);
    assertThat(stored.rejected().has(order[1], model.confidences().get(order[1]).indices()[1]))
        .isTrue();

    project.undo();
    await(
        () ->
            lookup("#review-tally").queryLabeled().getText().startsWith("1 accepted, 0 rejected"));
    click("Best matches");
    fill("#filter", "decision = accepted");
    await(() -> lookup("#row-count").queryLabeled().getText().startsWith("1 "));
  }

  private static void checkOrders(Review review, Problem problem) {
    AlignmentModel model = review.verdicts().model();
    assertThat(review.accounts(Review.Filter.ALL, Review.Order.UNCERTAIN, ""))
        .map(a -> Math.abs(model.confidence(a) - model.threshold()))
        .isSorted();
    int first = model.open()[0];
    String partner = model.idsB().get(model.matches().ofA(first));
    Review later =
        review.with(
            new AnchorTable(problem.anchors())
                .deciding(model.idsA().get(first), partner, Decision.ACCEPTED));
    assertThat(later.accounts(Review.Filter.ALL, Review.Order.CONFIDENT, "")).startsWith(first);
    assertThat(later.accounts(Review.Filter.ALL, Review.Order.UNDECIDED, "")).endsWith(first);
  }
}
