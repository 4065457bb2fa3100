package org.ripplescope.cli;

import java.nio.file.Path;
import org.ripplescope.export.Destination;
import org.ripplescope.project.Project;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that writes files. */
abstract class ExportingCommand extends ProjectCommand {
  @Option(names = "--overwrite")
  private boolean overwrite;

  @Mixin final PseudonymFlags pseudonyms = new PseudonymFlags();

  Destination destination(Project project, Path path) {
    return new Destination(project, path, overwrite);
  }
}
