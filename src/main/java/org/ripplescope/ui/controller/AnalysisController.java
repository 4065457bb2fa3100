package org.ripplescope.ui.controller;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.experiment.TimeEstimate;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.study.Study;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Generation;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** Sets up runs and comparisons, starts them, and shows them as they go. */
public record AnalysisController(ProjectContext context) {
  /** A comparison of no more trials starts without an estimate of its time. */
  private static final int FEW_TRIALS = 30;

  /** One that will take longer asks first. */
  private static final double PATIENT_SECONDS = 60;

  /** Opens fresh options; on generated data they start with what was generated beside it. */
  public void ask(Study study, boolean comparing, String... datasets) {
    Navigator navigator = context.navigator();
    navigator.setUp(
        Setup.of(study, comparing, datasets)
            .suggested(context.manifest(), navigator.current().get()));
  }

  /** To be called off the FX thread. */
  public Dataset data(String name) {
    return Datasets.load(context.project(), context.project().manifest().named(name));
  }

  /** Whether a dataset brings its own query, anchors and answers. */
  public boolean suggestsOptions(Entry dataset) {
    return Generation.generated(dataset);
  }

  public void run(Request request, @Nullable String method, Consumer<Message> refused) {
    Message title =
        Message.of("window.job.run", Objects.requireNonNullElse(method, request.analysis()));
    context
        .navigator()
        .showWhile(
            start(
                title,
                progress -> Runs.run(context.project(), request, method, progress),
                refused));
  }

  /** Runs every analysis that generated data was made for. */
  public void runAll(Generator generator, Entry data) {
    start(
        Message.of("generate.job.run"),
        progress -> Generation.runAll(context.project(), generator, data, progress).getFirst(),
        context.session()::fail);
  }

  public void compare(Request request, Comparisons.Design design, Consumer<Message> refused) {
    Consumer<Entry> planned =
        entry -> {
          if (entry.as(Content.StoredComparison.class).plan().trials().size() > FEW_TRIALS) {
            estimate(entry);
          } else {
            resume(entry);
          }
          context.navigator().open(entry);
          // Its table is wide.
          context.navigator().side().hideOptions();
        };
    Function<Progress, Entry> plan =
        context.workspace().changing(_ -> Comparisons.create(context.project(), request, design));
    context.jobs().start(Message.of("window.job.plan"), plan, planned, refused);
  }

  public void resume(Entry entry) {
    Content.StoredComparison comparison = entry.as(Content.StoredComparison.class);
    if (context.workspace().jobOf(comparison).get() == null) {
      Function<Progress, ?> work =
          progress -> Comparisons.resume(context.project(), entry, Parallel.threads(), progress);
      Job job = context.jobs().start(Message.of("window.job.compare", entry.name()), work, _ -> {});
      context.workspace().setJobOf(comparison, job);
    }
  }

  private void estimate(Entry entry) {
    Consumer<TimeEstimate> decide =
        time -> {
          if (time.seconds() < PATIENT_SECONDS && !time.atLeast()) {
            context.session().tell(Notice.Level.SUCCESS, time.describe());
            resume(entry);
          } else {
            FormDialog.of(
                    context.window(),
                    "window.estimate",
                    Controls.paragraph(Controls.say("window.estimate.text", time.describe())),
                    dialog -> {
                      dialog.close();
                      resume(entry);
                    })
                .show();
          }
        };
    Job job =
        context
            .jobs()
            .start(
                Message.of("window.job.estimate"),
                progress ->
                    Comparisons.estimate(context.project(), entry, Parallel.threads(), progress),
                // Later, when this job has made way for the one that runs the trials.
                time -> Workers.later(() -> decide.accept(time)));
    context.workspace().setJobOf(entry.as(Content.StoredComparison.class), job);
  }

  private Job start(Message title, Function<Progress, Entry> work, Consumer<Message> refused) {
    return context
        .jobs()
        .start(title, context.workspace().changing(work), context.navigator()::open, refused);
  }
}
