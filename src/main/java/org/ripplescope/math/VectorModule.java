package org.ripplescope.math;

import java.lang.module.ModuleFinder;
import org.ripplescope.task.InputException;

/**
 * Java's incubating vector module, which the kernels need.
 *
 * <p>Named on the command line, it makes Java print a warning that no switch turns off, and forgo
 * the start-up cache. So the launchers leave it out and let us load it once Java is up, by the
 * internal call with which Java loads its own agents' modules. Where that fails, the program starts
 * again with {@link #OPTION}.
 */
public final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";
  public static final String OPTION = "--add-modules=" + NAME;
  private static final boolean PRESENT = ModuleLayer.boot().findModule(NAME).isPresent() || load();

  private VectorModule() {}

  /** Whether this Java has the module, but will give it only to a process started with it. */
  public static boolean needsOption() {
    return !PRESENT && ModuleFinder.ofSystem().find(NAME).isPresent();
  }

  /** Call this before any kernel is used. */
  public static void require() {
    if (!PRESENT) {
      throw InputException.of("library.vector-module", OPTION);
    }
  }

  private static boolean load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
      Class.forName(NAME + ".Vector", false, VectorModule.class.getClassLoader());
      return true;
    } catch (ReflectiveOperationException | LinkageError refusedOrGone) {
      return false;
    }
  }
}
