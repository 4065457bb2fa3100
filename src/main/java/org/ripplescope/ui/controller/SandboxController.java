package org.ripplescope.ui.controller;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.ripplescope.export.Destination;
import org.ripplescope.export.GifFormat;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Figure;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Sandboxes;

/**
 * Moves networks, exercises and animations into and out of the sandbox. A method that returns work
 * reads the user's choices on the FX thread, and the work is then done off it.
 *
 * @param exports those of the entry that the sandbox's users came from, if any
 */
public record SandboxController(ExportController exports) {
  public ProjectContext context() {
    return exports.context();
  }

  public List<Entry> sources() {
    return Sandboxes.sources(context().manifest());
  }

  public void take(Entry source, SandboxSetup setup, Consumer<SandboxSetup> done) {
    context()
        .jobs()
        .start(
            Message.of("sandbox.job.network"),
            progress -> Sandboxes.take(context().project(), source, setup, progress),
            done);
  }

  public void save(
      String name, SandboxNetwork network, Consumer<Entry> done, Consumer<Message> refused) {
    context().change(project -> Sandboxes.save(project, name, network), done, refused);
  }

  public Function<Progress, Path> write(SandboxExercise exercise, Path file) {
    Function<Progress, Pseudonymiser> naming = exports.naming();
    boolean anonymous = context().session().pseudonyms().get();
    return progress ->
        Sandboxes.write(exercise, anonymous, naming.apply(progress), destination(file));
  }

  public Function<Progress, Path> animate(int frames, IntFunction<Figure> frame, Path file) {
    Function<Progress, Pseudonymiser> chosen = exports.naming();
    return progress -> {
      Pseudonymiser naming = chosen.apply(progress);
      return destination(file)
          .write(to -> GifFormat.write(frames, i -> naming.figure(frame.apply(i)), to, progress));
    };
  }

  private Destination destination(Path file) {
    return new Destination(context().project(), file, false);
  }
}
