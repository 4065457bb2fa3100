package org.ripplescope.ui.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Report;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.AnswerView;
import org.ripplescope.ui.kit.CardGrid;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;

/** The panels that say what a dataset is good for and how a result was made. */
final class DetailPanels {
  private static final double FACT_WIDTH = 170;

  private DetailPanels() {}

  static Node dataset(ProjectView view, Entry entry, Report report) {
    CardGrid questions = new CardGrid(280);
    view.session()
        .jobs()
        .load(
            () -> {
              Dataset dataset = Datasets.load(view.workspace().project(), entry);
              return Studies.analyses().stream().map(analysis -> analysis.lack(dataset)).toList();
            },
            lacks ->
                FrameScheduler.add(
                    questions,
                    Studies.analyses(),
                    analysis ->
                        questions
                            .getChildren()
                            .add(
                                new QuestionCard(
                                    view,
                                    analysis,
                                    lacks.get(Studies.analyses().indexOf(analysis)),
                                    entry.id()))));
    VBox steps = new VBox(6);
    for (Message step : entry.as(Content.StoredDataset.class).steps()) {
      steps
          .getChildren()
          .add(
              Controls.paragraph(
                  Controls.say("window.page.step", steps.getChildren().size() + 1, step)));
    }
    return summary(
        report,
        List.of(
            OverviewPage.section("window.page.can-answer", questions),
            OverviewPage.section("window.page.steps", steps)));
  }

  static Node origin(Content.Result result) {
    return page(OverviewPage.section("window.page.origin", Controls.pairs(labelled(result))));
  }

  /** How a result was made, with its options under the labels that their form gives them. */
  private static SequencedMap<Message, String> labelled(Content.Result result) {
    Study study = Studies.named(result.origin().analysis());
    Map<Message, Option<?>> options = new HashMap<>();
    (study instanceof Analysis<?> analysis && result instanceof Content.StoredRun run
            ? analysis.optionsOf(analysis.method(run.method()))
            : study.allOptions())
        .forEach(option -> options.putIfAbsent(Message.text(option.name()), option));
    SequencedMap<Message, String> lines = new LinkedHashMap<>();
    Entries.provenance(result)
        .forEach(
            (name, value) -> {
              Option<?> option = options.get(name);
              lines.put(
                  option == null ? name : option.label(),
                  option == null ? value : name + "=" + value);
            });
    return lines;
  }

  /** A report's answer, or else its facts; then {@code middle}; then the rest of its words. */
  static Node summary(Report report, List<Node> middle) {
    List<Node> sections = new ArrayList<>(middle);
    boolean answers = !report.answer().isEmpty();
    if (answers) {
      sections.addFirst(new AnswerView(report.answer()));
    }
    if (!report.facts().isEmpty()) {
      CardGrid facts = new CardGrid(FACT_WIDTH);
      report.facts().forEach(fact -> facts.getChildren().add(Controls.fact(fact)));
      sections.add(answers ? sections.size() : 0, FrameScheduler.fill(facts));
    }
    if (!report.notes().isEmpty()) {
      VBox notes = new VBox(8);
      report.notes().forEach(note -> notes.getChildren().add(Controls.paragraph(note.format())));
      sections.add(OverviewPage.section("window.report.notes", notes));
    }
    return page(sections.toArray(Node[]::new));
  }

  private static Node page(Node... sections) {
    return Controls.scrolling(
        Controls.styled(FrameScheduler.fill(new VBox(sections)), "overview", "inner"));
  }
}
