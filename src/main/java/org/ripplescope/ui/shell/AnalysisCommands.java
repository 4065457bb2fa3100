package org.ripplescope.ui.shell;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** The controller that starts runs and comparisons and shows them as they go. */
final class AnalysisCommands {
  private final Session session;
  private final Workspace workspace;
  private final Project project;
  private final Pages pages;
  private final SidePanel side;

  /** The running comparisons, by the name of their trials' folder, which copies share. */
  private final ObservableMap<String, Job> comparing = FXCollections.observableHashMap();

  /** The runs under way, each with what shows its result. */
  private final Map<Job, AtomicReference<Pages>> running = new LinkedHashMap<>();

  /** The id of the result that the options on the right were opened from. */
  private @Nullable String earlier;

  AnalysisCommands(Session session, Workspace workspace, Pages pages, SidePanel side) {
    this.side = side;
    this.session = session;
    this.workspace = workspace;
    this.project = workspace.project();
    this.pages = pages;
  }

  void setEarlier(@Nullable String id) {
    earlier = id;
  }

  void run(Request asked, @Nullable String method, Consumer<Message> refused) {
    Request request = asked.rerunning(earlier);
    AtomicReference<Pages> shownIn = new AtomicReference<>();
    Job job =
        session
            .jobs()
            .start(
                Message.of(
                    "window.job.run", Objects.requireNonNullElse(method, request.analysis())),
                workspace.changing(progress -> Runs.run(project, request, method, progress)),
                entry -> Objects.requireNonNull(shownIn.get()).open(entry),
                refused);
    followRun(job, shownIn);
  }

  /** Shows the tasks that {@code old} began, and then their results. */
  void takeOver(AnalysisCommands old) {
    old.running.forEach(this::followRun);
    old.comparing.forEach(this::followComparison);
  }

  void compare(Request asked, Comparisons.Design design, Consumer<Message> refused) {
    Request request = asked.rerunning(earlier);
    session
        .jobs()
        .start(
            Message.of("window.job.plan"),
            workspace.changing(_ -> Comparisons.create(project, request, design)),
            entry -> {
              resume(entry);
              pages.open(entry);
              // Its table is wide.
              side.hideOptions();
              Focus.intoNew(pages.node());
            },
            refused);
  }

  void resume(Entry entry) {
    String key = entry.as(Content.StoredComparison.class).trials();
    if (!comparing.containsKey(key)) {
      Job job =
          session
              .jobs()
              .start(
                  Message.of("window.job.compare", entry.name()),
                  progress -> Comparisons.resume(project, entry, Parallel.threads(), progress),
                  _ -> {});
      followComparison(key, job);
    }
  }

  /** The job that is running a comparison's trials; null while there is none. */
  ObjectBinding<Job> jobOf(Content.StoredComparison comparison) {
    return Bindings.valueAt(comparing, comparison.trials());
  }

  /** For a refusal that has nowhere else to show. */
  void refuse(Message cause) {
    session.tell(Notice.Level.ERROR, cause);
  }

  private void followRun(Job job, AtomicReference<Pages> shownIn) {
    shownIn.set(pages);
    running.put(job, shownIn);
    job.onEnd(() -> running.remove(job));
    pages.showWhile(job, new LivePage(job, session.dark()));
  }

  private void followComparison(String key, Job job) {
    comparing.put(key, job);
    job.onEnd(() -> comparing.remove(key));
  }
}
