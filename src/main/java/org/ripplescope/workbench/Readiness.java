package org.ripplescope.workbench;

import java.util.List;
import java.util.Optional;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;

/**
 * Whether a dataset can feed a study.
 *
 * @param cause why it cannot, or why the answer would say little; empty if it is ready
 */
public record Readiness(Study study, boolean runs, Optional<Message> cause) {
  /** For every study. */
  public static List<Readiness> of(Project project, Entry entry) {
    Dataset data = Datasets.load(project, entry);
    int datasets = project.manifest().ofKind(Content.StoredDataset.class).size();
    return Studies.all().stream()
        .map(
            study -> {
              Optional<Message> lack = study.lack(data);
              return new Readiness(
                  study,
                  lack.isEmpty(),
                  lack.or(
                      () ->
                          datasets < study.datasetCount()
                              ? Optional.of(Message.of("analysis.weak.alone"))
                              : study.weakness(data)));
            })
        .toList();
  }
}
