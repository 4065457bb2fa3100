package org.ripplescope.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Crowd;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.experiment.Experiment;
import org.ripplescope.experiment.Trial;
import org.ripplescope.option.Options;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;

class ExecutorMemoryIT {
  private final Analysis<?> analysis = Studies.analysis("recommend");
  private final Experiment<?> experiment =
      new Experiment<>(
          analysis,
          new Crowd(30_000, 30_000, 200_000, 0, 0).inputs(analysis),
          Holdout.NONE,
          Options.DEFAULTS,
          1);

  private long megabytes(int cores, String... methods) {
    SparkConf settings = new SparkConf(false).set("spark.executor.cores", Integer.toString(cores));
    List<Trial> trials =
        Stream.of(methods).map(method -> new Trial(method, Options.DEFAULTS, 0, 0)).toList();
    return SparkRunner.megabytes(settings, experiment, trials, new BroadcastExperiment(experiment));
  }

  @Test
  void anExecutorHasRoomForItsLargestTrials() {
    assertThat(megabytes(1, "popularity")).isEqualTo(1024);
    long one = megabytes(1, "popularity", "ease");
    assertThat(one).isBetween(2048L, 9000L);
    assertThat(megabytes(2, "ease")).isBetween(2 * one - 400, 2 * one);
  }
}
