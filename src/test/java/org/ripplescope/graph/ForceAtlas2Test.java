package org.ripplescope.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;

class ForceAtlas2Test {
  @Test
  void separatesPlantedCommunities() {
    Communities graph = Communities.plant(1200, 6000, 6, 1);
    assertThat(graph.purity(graph.layout(7))).isGreaterThan(0.9);
  }

  @Test
  void givesTheSamePositionsAtAnyThreadCount() {
    Communities graph = Communities.plant(9000, 20_000, 4, 2);
    Supplier<double[]> layout =
        () -> {
          ForceAtlas2 running = new ForceAtlas2(graph.nodes(), graph.source(), graph.target(), 3);
          for (int step = 0; step < 5; step++) {
            running.step();
          }
          return running.positions().x();
        };
    assertThat(Parallel.withThreads(1, layout)).isEqualTo(Parallel.withThreads(3, layout));
  }

  @Test
  void settlesAPairWhereTheForcesBalance() {
    ForceAtlas2.Positions at =
        ForceAtlas2.layout(2, new int[] {0}, new int[] {1}, 1, Progress.NONE);
    // Repulsion 2 * 2 * 2 / d against the edge's d and gravity's 0.08 * 2 * d / 2.
    assertThat(Math.hypot(at.x()[0] - at.x()[1], at.y()[0] - at.y()[1]))
        .isCloseTo(Math.sqrt(8 / 1.08), within(0.02));
  }

  @Test
  void approximatesTheExactRepulsion() {
    int n = 3000;
    SplittableRandom random = new SplittableRandom(5);
    float[] x = new float[n];
    float[] y = new float[n];
    float[] mass = new float[n];
    for (int i = 0; i < n; i++) {
      x[i] = (float) (random.nextGaussian(0, 100) + 600 * (i % 3));
      y[i] = (float) random.nextGaussian(0, 200);
      mass[i] = random.nextInt(1, 20);
    }
    float[] forceX = new float[n];
    float[] forceY = new float[n];
    new BarnesHut(x, y, mass).compute(forceX, forceY);
    double error = 0;
    double size = 0;
    for (int i = 0; i < n; i++) {
      double exactX = 0;
      double exactY = 0;
      for (int j = 0; j < n; j++) {
        double push = i == j ? 0 : mass[j] / Point2D.distanceSq(x[i], y[i], x[j], y[j]);
        exactX += push * (x[i] - x[j]);
        exactY += push * (y[i] - y[j]);
      }
      error += Math.hypot(forceX[i] - exactX, forceY[i] - exactY);
      size += Math.hypot(exactX, exactY);
    }
    assertThat(error / size).isLessThan(0.03);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 70})
  void placesNodesWithoutEdgesApart(int nodes) {
    double[] x = ForceAtlas2.layout(nodes, new int[0], new int[0], 1, Progress.NONE).x();
    assertThat(Arrays.stream(x).filter(Double::isFinite).distinct()).hasSize(nodes);
  }

  @Test
  void noticesCancel() {
    Tracker tracker = new Tracker();
    tracker.cancel();
    assertThatThrownBy(() -> ForceAtlas2.layout(2, new int[] {0}, new int[] {1}, 1, tracker))
        .isInstanceOf(CancellationException.class);
  }
}
