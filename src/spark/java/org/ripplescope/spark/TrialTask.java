package org.ripplescope.spark;

import java.io.Serializable;
import java.util.concurrent.CancellationException;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.ripplescope.task.Progress;
import scala.Function1;
import scala.collection.Iterator;

/** What an executor does with a partition, which holds one trial. */
final class TrialTask implements Function1<Iterator<String>, byte[]>, Serializable {
  private final Broadcast<BroadcastExperiment> data;

  TrialTask(Broadcast<BroadcastExperiment> data) {
    this.data = data;
  }

  @Override
  public byte[] apply(Iterator<String> partition) {
    TaskContext task = TaskContext.get();
    Progress untilKilled =
        new Progress() {
          @Override
          public void checkCancelled() {
            if (task.isInterrupted()) {
              throw new CancellationException();
            }
          }
        };
    return data.value()
        .run(partition.next(), Math.max(1, task.cpuAmount().intValue()), untilKilled);
  }
}
