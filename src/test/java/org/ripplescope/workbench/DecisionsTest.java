package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.Programs.ripplescope;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Programs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.analysis.alignment.Problem;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A decision shows wherever the pair does. */
class DecisionsTest {
  @TempDir Path folder;
  private Project project;
  private Entry run;
  private AlignmentModel model;

  @BeforeEach
  void align() {
    Problem problem = Problem.small();
    project = Project.at(folder.resolve("p"));
    AlignmentSample.add(
        project,
        new SimulatedAccounts(problem.a(), problem.b(), problem.anchors(), problem.test()));
    run = run();
    model = Runs.open(project, run).model(AlignmentModel.class);
  }

  private Entry run() {
    Request request =
        Request.of("alignment", Map.of("anchors", "known-pairs"), "microblog", "forum");
    return Runs.run(project, request, "shared-neighbours", Progress.NONE);
  }

  /** The account at a place in the run's order, and one of its candidates. */
  private List<String> pair(int account, int candidate) {
    int a = model.open()[account];
    return List.of(
        model.idsA().get(a), model.idsB().get(model.confidences().get(a).indices()[candidate]));
  }

  private void decide(List<String> pair, @Nullable Decision decision) {
    Decisions.decide(
        project,
        run.as(Content.StoredRun.class).origin(),
        pair.getFirst(),
        pair.getLast(),
        decision);
  }

  /** The pair's verdict, on which export and predict must agree. */
  private String verdict(Entry entry, List<String> pair) {
    List<String> verdicts =
        List.of(
                ripplescope("export", project.folder(), entry.name()),
                ripplescope("predict", project.folder(), entry.name(), "--top", "1"))
            .stream()
            .flatMap(String::lines)
            .map(line -> line.split(",", -1))
            .filter(cells -> List.of(cells[0], cells[2]).equals(pair))
            .map(cells -> cells[4].replace("\"", ""))
            .toList();
    assertThat(verdicts).hasSize(2).containsOnly(verdicts.getFirst());
    return verdicts.getFirst();
  }

  private Map<Message, String> card(String id) {
    return UserCard.of(project, run, id).sections().stream()
        .map(UserCard.Section::values)
        .filter(values -> values.containsKey(Message.of("card.match")))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aRejectedMatchIsNoMatchAnywhereUntilThatIsUndone() {
    List<String> pair = pair(0, 0);
    String before = ripplescope("export", project.folder(), run.name());
    assertThat(verdict(run, pair)).isEqualTo("match");
    decide(pair, Decision.REJECTED);

    assertThat(verdict(run, pair)).isEqualTo("rejected");
    assertThat(ripplescope("export", project.folder(), run.name()))
        .isEqualTo(before.replaceFirst(",match,", ",rejected,"));
    Path html = folder.resolve("report.html");
    ripplescope("report", project.folder(), run.name(), "--all", "--to", html);
    assertThat(Programs.text(html))
        .contains(">rejected<", (model.matches().size() - 1) + " have a match", "and rejected 1.");
    for (int side = 0; side < 2; side++) {
      assertThat(card(pair.get(side)))
          .containsEntry(Message.of("card.match"), "None found")
          .containsEntry(Message.of("card.rejected"), pair.get(1 - side));
    }
    for (int other = 1; other < 20; other++) {
      Table friends =
          Runs.open(project, run)
              .about(pair(other, 0).getFirst(), Progress.NONE)
              .tables()
              .getFirst();
      String name = Runs.open(project, run).inputs().dataset().users().label(model.open()[0]);
      for (int row = 0; row < friends.rows(); row++) {
        assertThat(friends.column("a").text(row)).isNotEqualTo(name);
      }
    }

    project.undo();
    assertThat(ripplescope("export", project.folder(), run.name())).isEqualTo(before);
  }

  @Test
  void anAcceptedPairDisplacesBothItsRivalsAndCanBeRejectedAfterARerun() {
    List<String> crossed = List.of(pair(0, 0).getFirst(), pair(1, 0).getLast());
    decide(crossed, Decision.ACCEPTED);
    assertThat(verdict(run, crossed)).isEqualTo("accepted");
    assertThat(verdict(run, pair(0, 0))).isEqualTo("no match");
    assertThat(verdict(run, pair(1, 0))).isEqualTo("no match");
    assertThat(card(crossed.getFirst())).containsValue("Accepted by you");

    Entry again = run();
    assertThat(verdict(again, crossed)).isEqualTo("accepted");
    decide(crossed, Decision.REJECTED);
    assertThat(verdict(again, crossed)).isEqualTo("rejected");
    assertThat(verdict(run(), crossed)).isEqualTo("rejected");
  }
}
