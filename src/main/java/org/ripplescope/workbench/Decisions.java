package org.ripplescope.workbench;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.analysis.alignment.views.AlignmentReport;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.study.alignment.AlignmentAnalysis;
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

  /**
   * The reference tables of a result, with an alignment's anchors as they are now. It changes with
   * every decision, and so tells when to show the result again.
   */
  public static List<Origin.Input> references(Manifest manifest, Origin run) {
    if (!run.analysis().equals(AlignmentAnalysis.ID)) {
      return run.references();
    }
    return run.references().stream()
        .map(
            input ->
                manifest
                    .withId(input.id())
                    .map(entry -> entry.as(Content.StoredReference.class).file())
                    .map(file -> new Origin.Input(input.id(), input.name(), file))
                    .orElse(input))
        .toList();
  }

  /** The stored report of a run, with the decisions that have been made since. */
  static Report report(Project project, Entry entry) {
    Content.StoredRun run = entry.as(Content.StoredRun.class);
    Report stored = project.read(run.report(), Report.class, entry.name());
    if (references(project.manifest(), run.origin()).equals(run.origin().references())) {
      return stored;
    }
    AlignmentModel model =
        AlignmentModel.restore(
            project.read(requireNonNull(run.model()), ModelState.class, entry.name()));
    return AlignmentReport.reviewed(
        stored, ReviewedMatches.of(model, current(project, run.origin())));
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
