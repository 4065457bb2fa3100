package org.ripplescope.spark;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.ripplescope.experiment.Experiment;
import org.ripplescope.experiment.Runner;
import org.ripplescope.experiment.Trial;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.project.Parcels;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Runs each trial as one Spark task. Spark runs the task of a lost worker again elsewhere, which is
 * safe because a trial is a pure function.
 */
final class SparkRunner implements Runner {
  private static final int POLL_MILLIS = 100;

  private final Master master;

  SparkRunner(Master master) {
    this.master = master;
  }

  @Override
  public void run(
      Experiment<?> experiment,
      List<Trial> trials,
      Consumer<TrialResult> finished,
      Progress progress) {
    progress.stage(Message.of("cluster.stage.connecting", master.url()));
    try (JavaSparkContext spark = new JavaSparkContext(master.settings())) {
      BlockingQueue<byte[]> results = new LinkedBlockingQueue<>();
      FutureAction<BoxedUnit> job = submit(spark, experiment, trials, results);
      for (int received = 0; received < trials.size(); ) {
        progress.checkCancelled();
        // Asked first: a job that has ended has queued all that it will.
        boolean ended = job.isCompleted();
        byte[] result = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (result != null) {
          finished.accept(Parcels.unpack(result, TrialResult.class));
          received++;
        } else if (ended) {
          throw explain(job.value().get().failed().get(), spark.sc());
        } else if (received == 0) {
          progress.stage(standing(spark.sc()));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** Unlike {@code collect}, hands over each result as it arrives, so that it is stored at once. */
  private static FutureAction<BoxedUnit> submit(
      JavaSparkContext spark,
      Experiment<?> experiment,
      List<Trial> trials,
      BlockingQueue<byte[]> results) {
    List<Object> partitions = IntStream.range(0, trials.size()).<Object>mapToObj(p -> p).toList();
    return spark
        .sc()
        .submitJob(
            spark.parallelize(trials.stream().map(Parcels::toJson).toList(), trials.size()).rdd(),
            new TrialTask(spark.broadcast(new Cargo(experiment))),
            CollectionConverters.asScala(partitions).toList(),
            (_, result) -> {
              results.add(result);
              return BoxedUnit.UNIT;
            },
            () -> BoxedUnit.UNIT);
  }

  private static Message standing(SparkContext spark) {
    // The driver counts as an executor.
    return spark.isLocal() || spark.statusTracker().getExecutorInfos().length > 1
        ? Message.of("cluster.stage.started")
        : Message.of("cluster.stage.waiting", spark.executorMemory());
  }

  /** A failure on an executor reaches the driver as text. */
  private static InputException explain(Throwable failure, SparkContext spark) {
    String account = String.valueOf(failure.getMessage());
    Message message;
    if (account.contains(UnsupportedClassVersionError.class.getSimpleName())) {
      message = Message.of("cluster.old-java");
    } else if (account.contains(OutOfMemoryError.class.getSimpleName())
        || account.contains("code 52")) {
      message = Message.of("cluster.memory", spark.executorMemory());
    } else {
      message = Message.of("cluster.failed", account.lines().findFirst().orElse(""));
    }
    return new InputException(message, failure);
  }
}
