package org.ripplescope.ui.controller;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.study.coding.Coder;
import org.ripplescope.study.coding.Coding;
import org.ripplescope.study.coding.Documents;
import org.ripplescope.study.coding.LabelledDataset;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.workbench.Codings;
import org.ripplescope.workbench.Datasets;

/** Stores the labels that the user gives, and makes datasets of them. */
public record CodingController(ProjectContext context) {
  /** For background work. */
  public Coding open(Entry run, Progress progress) {
    return Codings.open(context.project(), run, progress);
  }

  /** Stores a label after those before it, and then runs {@code ended} even if that failed. */
  public void label(Entry run, Coder coder, String item, int category, Runnable ended) {
    context.change(
        project -> Codings.label(project, run, coder, item, category),
        _ -> ended.run(),
        cause -> {
          context.session().fail(cause);
          ended.run();
        });
  }

  /** For background work. */
  public Map<Integer, Integer> corrections(Origin.Input input, Dataset data) {
    return Codings.corrections(context.project(), input, data);
  }

  public void correct(Origin.Input dataset, String item, int sentiment) {
    context.change(
        project -> Codings.correct(project, dataset, item, sentiment),
        run -> context.session().succeed("coding.corrected", run.name()));
  }

  /** The same for a row of a dataset's posts or interactions. */
  public void correct(Entry dataset, boolean post, int row, int sentiment) {
    context
        .jobs()
        .load(
            () -> {
              Documents documents = new Documents(Datasets.load(context.project(), dataset));
              return documents.item(post ? row : documents.ofInteraction(row));
            },
            item -> correct(dataset.datasets().getFirst(), item, sentiment));
  }

  public void labelRest(Entry run, boolean sentiment) {
    String free = context.manifest().freeName(run.datasets().getFirst().name() + "-coded");
    TextField name = Controls.named("name", new TextField(free));
    TextField column = Controls.named("column", new TextField(LabelledDataset.USUAL_COLUMN));
    VBox form =
        new VBox(
            Controls.paragraph(
                say(sentiment ? "coding.rest.sentiment" : "coding.rest.categories"),
                Styles.TEXT_MUTED),
            Controls.field(say("window.name"), say("window.name.help"), name));
    if (!sentiment) {
      form.getChildren()
          .add(Controls.field(say("coding.rest.column"), say("coding.rest.column.help"), column));
    }
    FormDialog.Submit submit =
        dialog -> {
          String typed = name.getText();
          String heading = column.getText();
          Function<Progress, Entry> work =
              progress -> {
                Workers.finishChanges();
                return Codings.labelRest(context.project(), run, typed, heading, progress);
              };
          dialog.run(
              context.jobs(),
              Message.of("coding.stage.labelling"),
              context.workspace().changing(work),
              context.navigator()::open);
        };
    FormDialog.of(context.window(), "coding.rest", Controls.styled(form, "form"), submit).show();
  }
}
