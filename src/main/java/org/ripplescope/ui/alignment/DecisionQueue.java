package org.ripplescope.ui.alignment;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.project.Origin;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.PageContext;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Decisions;

/**
 * Stores decisions in the background, one after the other, in the order in which they were made.
 */
final class DecisionQueue {
  private final PageContext context;
  private final Queue<Function<Progress, AnchorTable>> unsaved = new ArrayDeque<>();

  DecisionQueue(PageContext context) {
    this.context = context;
  }

  /** A null decision takes back the one on this pair. */
  void add(String a, String b, @Nullable Decision decision) {
    Workspace workspace = context.workspace();
    Origin origin = context.fitted().run().origin();
    unsaved.add(
        workspace.changing(_ -> Decisions.decide(workspace.project(), origin, a, b, decision)));
    if (unsaved.size() == 1) {
      saveFirst();
    }
  }

  private void saveFirst() {
    Function<Progress, AnchorTable> work = unsaved.element();
    context
        .session()
        .jobs()
        .load(
            () -> work.apply(Progress.NONE),
            _ -> saveNext(),
            cause -> {
              context.session().tell(Notice.Level.ERROR, cause);
              saveNext();
            });
  }

  private void saveNext() {
    unsaved.remove();
    if (!unsaved.isEmpty()) {
      saveFirst();
    }
  }
}
