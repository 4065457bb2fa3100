package org.ripplescope.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.ripplescope.experiment.Experiment;
import org.ripplescope.experiment.PackedExperiment;
import org.ripplescope.experiment.Trial;
import org.ripplescope.project.WireFormat;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The broadcast data of a comparison. An executor unpacks it once, for all of its trials. */
final class BroadcastExperiment implements Serializable {
  private final byte[] packed;
  private transient @Nullable Experiment<?> opened;

  BroadcastExperiment(Experiment<?> experiment) {
    packed = WireFormat.pack(PackedExperiment.of(experiment));
  }

  /** About what an executor holds: the broadcast blocks, these bytes, and the data unpacked. */
  double memory() {
    return 4.0 * packed.length;
  }

  /** Runs a trial, given as JSON, and packs its result. */
  byte[] run(String trial, int threads, Progress progress) {
    return WireFormat.pack(
        Parallel.withThreads(
            threads, () -> experiment().run(WireFormat.fromJson(trial, Trial.class), progress)));
  }

  private synchronized Experiment<?> experiment() {
    if (opened == null) {
      opened = WireFormat.unpack(packed, PackedExperiment.class).open();
    }
    return opened;
  }
}
