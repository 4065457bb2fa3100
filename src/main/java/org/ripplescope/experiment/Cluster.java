package org.ripplescope.experiment;

import java.util.ServiceLoader;
import org.ripplescope.task.InputException;

/** Runs trials on other machines. Only a build with the {@code spark} profile has one. */
public interface Cluster {
  /** Checks the form of the address, and connects only once there are trials to run. */
  Runner at(String master);

  static Cluster installed() {
    return ServiceLoader.load(Cluster.class)
        .findFirst()
        .orElseThrow(() -> InputException.of("cluster.absent"));
  }
}
