package org.ripplescope.workbench;

import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** The user's decisions on the matches of a run, kept in the anchors table that the run used. */
public final class Decisions {
  private Decisions() {}

  /** The table as it is now, which a rerun would read. */
  public static AnchorTable current(Project project, Origin run) {
    return read(project, table(project.manifest(), run));
  }

  /** Stores a decision as one undoable step; null takes the pair's decision back. */
  public static AnchorTable decide(
      Project project, Origin run, String a, String b, @Nullable Decision decision) {
    return project.change(
        Message.of("review.change", a),
        edit -> {
          Entry entry = table(edit.state(), run);
          AnchorTable changed = read(project, entry).deciding(a, b, decision);
          Reference reference = changed.reference();
          edit.replace(
              entry.withContent(
                  new Content.StoredReference(
                      edit.put(reference), reference.type(), reference.size())));
          return changed;
        });
  }

  private static Entry table(Manifest manifest, Origin run) {
    Origin.Input anchors = run.references().getFirst();
    return manifest
        .withId(anchors.id())
        .orElseThrow(() -> InputException.of("workbench.input.deleted", anchors.name()));
  }

  private static AnchorTable read(Project project, Entry entry) {
    return new AnchorTable(
        project.read(
            entry.as(Content.StoredReference.class).file(), Reference.class, entry.name()));
  }
}
