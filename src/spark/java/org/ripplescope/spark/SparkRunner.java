package org.ripplescope.spark;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.ripplescope.experiment.Experiment;
import org.ripplescope.experiment.MemoryBudget;
import org.ripplescope.experiment.Runner;
import org.ripplescope.experiment.Trial;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.project.WireFormat;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Runs each trial as one Spark task. Spark runs the task of a lost worker again elsewhere, which is
 * safe because a trial is a pure function.
 */
final class SparkRunner implements Runner {
  private static final int POLL_MILLIS = 100;

  private static final String MEMORY = "spark.executor.memory";

  /** How long to go without an executor. Spark would wait for ever for one that no worker fits. */
  private static final String WAIT = "spark.ripplescope.wait";

  private static final String DEFAULT_WAIT = "120s";

  private static final double MEGABYTE = 1 << 20;
  private static final long LEAST_MEGABYTES = 1024;

  /** What Spark reserves of an executor's heap for itself. */
  private static final long SPARK_MEGABYTES = 300;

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
    SparkConf settings = master.settings();
    BroadcastExperiment data = new BroadcastExperiment(experiment);
    settings.setIfMissing(MEMORY, megabytes(settings, experiment, trials, data) + "m");
    long memory = settings.getSizeAsMb(MEMORY);
    long wait = waitSeconds(settings);
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      BlockingQueue<byte[]> results = new LinkedBlockingQueue<>();
      FutureAction<BoxedUnit> job = submit(spark, data, trials, results);
      long idleMillis = 0;
      for (int received = 0; received < trials.size(); ) {
        progress.checkCancelled();
        // Asked first: a job that has ended has queued all that it will.
        boolean ended = job.isCompleted();
        byte[] result = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (result != null) {
          finished.accept(WireFormat.unpack(result, TrialResult.class));
          received++;
        } else if (ended) {
          throw explain(job.value().get().failed().get(), memory);
        } else if (!hasExecutor(spark)) {
          progress.stage(Message.of("cluster.stage.waiting", memory));
          idleMillis += POLL_MILLIS;
          if (TimeUnit.MILLISECONDS.toSeconds(idleMillis) >= wait) {
            throw InputException.of("cluster.no-worker", memory, wait);
          }
        } else {
          idleMillis = 0;
          if (received == 0) {
            progress.stage(Message.of("cluster.stage.started"));
          }
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** An executor's heap: the data, and the largest trial on each of its task slots. */
  static long megabytes(
      SparkConf settings, Experiment<?> experiment, List<Trial> trials, BroadcastExperiment data) {
    int threads = Math.max(1, settings.getInt("spark.task.cpus", 1));
    int slots = Math.max(1, settings.getInt("spark.executor.cores", 1) / threads);
    double trial =
        Parallel.withThreads(
            threads,
            () ->
                MemoryBudget.forTrials(experiment.analysis(), experiment.inputs()).roomFor(trials));
    return Math.max(
        LEAST_MEGABYTES,
        SPARK_MEGABYTES + (long) Math.ceil((data.memory() + slots * trial) / MEGABYTE));
  }

  /** Unlike {@code collect}, hands over each result as it arrives, so that it is stored at once. */
  private static FutureAction<BoxedUnit> submit(
      JavaSparkContext spark,
      BroadcastExperiment data,
      List<Trial> trials,
      BlockingQueue<byte[]> results) {
    List<Object> partitions = IntStream.range(0, trials.size()).<Object>mapToObj(p -> p).toList();
    return spark
        .sc()
        .submitJob(
            spark
                .parallelize(trials.stream().map(WireFormat::toJson).toList(), trials.size())
                .rdd(),
            new TrialTask(spark.broadcast(data)),
            CollectionConverters.asScala(partitions).toList(),
            (_, result) -> {
              results.add(result);
              return BoxedUnit.UNIT;
            },
            () -> BoxedUnit.UNIT);
  }

  private static boolean hasExecutor(JavaSparkContext spark) {
    // The driver counts as an executor.
    return spark.isLocal() || spark.sc().statusTracker().getExecutorInfos().length > 1;
  }

  private static long waitSeconds(SparkConf settings) {
    try {
      return settings.getTimeAsSeconds(WAIT, DEFAULT_WAIT);
    } catch (NumberFormatException e) {
      throw new InputException(Message.of("cluster.wait", settings.get(WAIT)), e);
    }
  }

  /** A failure on an executor reaches the driver as text. */
  private static InputException explain(Throwable failure, long memory) {
    String account = String.valueOf(failure.getMessage());
    Message message;
    if (account.contains(UnsupportedClassVersionError.class.getSimpleName())) {
      message = Message.of("cluster.old-java");
    } else if (account.contains(OutOfMemoryError.class.getSimpleName())
        || account.contains("code 52")) {
      message = Message.of("cluster.memory", memory, Math.ceilDiv(2 * memory, 1024) + "g");
    } else {
      message = Message.of("cluster.failed", account.lines().findFirst().orElse(""));
    }
    return new InputException(message, failure);
  }
}
