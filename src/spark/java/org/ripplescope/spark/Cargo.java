package org.ripplescope.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.ripplescope.experiment.Experiment;
import org.ripplescope.experiment.Trial;
import org.ripplescope.project.Parcels;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Shipment;

/** The broadcast data of a comparison. An executor unpacks it once, for all of its trials. */
final class Cargo implements Serializable {
  private final byte[] shipment;
  private transient @Nullable Experiment<?> opened;

  Cargo(Experiment<?> experiment) {
    shipment = Parcels.pack(Shipment.of(experiment));
  }

  /** About what an executor holds: the broadcast blocks, these bytes, and the data unpacked. */
  double memory() {
    return 4.0 * shipment.length;
  }

  /** Runs a trial, given as JSON, and packs its result. */
  byte[] run(String trial, int threads, Progress progress) {
    return Parcels.pack(
        Parallel.withThreads(
            threads, () -> experiment().run(Parcels.fromJson(trial, Trial.class), progress)));
  }

  private synchronized Experiment<?> experiment() {
    if (opened == null) {
      opened = Parcels.unpack(shipment, Shipment.class).open();
    }
    return opened;
  }
}
