package org.ripplescope.math;

import org.ripplescope.task.InputException;

/**
 * Java's incubating vector module, which the kernels need.
 *
 * <p>Named on the command line, it makes Java print a warning that no switch turns off, and forgo
 * its cached module graph. So the launchers leave it out and let us load it once Java is up, by the
 * call with which Java loads its own agents' modules.
 */
public final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";
  private static final boolean PRESENT = ModuleLayer.boot().findModule(NAME).isPresent() || load();

  private VectorModule() {}

  /** Call this before any kernel is used. */
  public static void require() {
    if (!PRESENT) {
      throw InputException.of("library.vector-module", "--add-modules=" + NAME);
    }
  }

  private static boolean load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
      return true;
    } catch (ReflectiveOperationException notStartedByALauncher) {
      return false;
    }
  }
}
