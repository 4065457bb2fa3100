package org.ripplescope.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Makes the projects in sample-projects/ anew: it takes that folder, and fills in the ones that it
 * lacks.
 */
public final class SampleMaker {
  private static final Map<String, Consumer<Project>> SAMPLES =
      Map.ofEntries(
          Map.entry("simulated-accounts", AlignmentSample::fill),
          Map.entry("simulated-opinions", OpinionSample::fill),
          Map.entry("simulated-cascades", SampleMaker::cascades),
          Map.entry("simulated-community", SampleMaker::community),
          Map.entry("simulated-event", SampleMaker::event),
          Map.entry("simulated-drivers", DriverSample::fill),
          Map.entry("simulated-recommendations", RecommendSample::fill));

  private SampleMaker() {}

  public static void main(String[] args) {
    SAMPLES.forEach(
        (name, fill) -> {
          Project project = Project.at(Path.of(args[0], name));
          if (!project.exists()) {
            project.change(
                Message.NONE, edit -> edit.describe(Message.of("sample." + name).format()));
            fill.accept(project);
            project.clearHistory();
          }
        });
  }

  static void add(Project project, String name, Dataset dataset) {
    Datasets.add(project, name, dataset, List.of(Message.of("workbench.step.simulated")));
  }

  private static void community(Project project) {
    Generator generator = Studies.generator(Generator.COMMUNITY);
    Entry data = Generation.generate(project, generator, Map.of(), 1, "microblog", Progress.NONE);
    Generation.runAll(project, generator, data, Progress.NONE);
  }

  private static void event(Project project) {
    Generator generator = Studies.generator(Generator.EVENT);
    Entry data = Generation.generate(project, generator, Map.of(), 1, "flood", Progress.NONE);
    Generation.runAll(project, generator, data, Progress.NONE);
  }

  private static void cascades(Project project) {
    add(project, "simulated", new SimulatedCascades(300, 1500, 1, Progress.NONE).dataset());
    Runs.run(project, Request.of("cascades", Map.of()), "sent-lis", Progress.NONE);
  }
}
