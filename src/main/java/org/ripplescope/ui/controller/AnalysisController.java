package org.ripplescope.ui.controller;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.study.Study;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Generation;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** Sets up runs and comparisons, starts them, and shows them as they go. */
public record AnalysisController(ProjectContext context) {
  /** Opens fresh options; on generated data they start with what was generated beside it. */
  public void ask(Study study, boolean comparing, String... datasets) {
    Navigator navigator = context.navigator();
    navigator.setUp(
        Setup.of(study, comparing, datasets)
            .suggested(context.manifest(), navigator.current().get()));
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
          resume(entry);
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

  private Job start(Message title, Function<Progress, Entry> work, Consumer<Message> refused) {
    return context
        .jobs()
        .start(title, context.workspace().changing(work), context.navigator()::open, refused);
  }
}
