package org.ripplescope.analysis.cascades.fast;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.views.CascadeReport;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Streams;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Option;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Fits fast LIS by expectation-maximisation with gamma priors. A pass costs at most O((events ×
 * terms + users) × dimensions) and counts every absent user. A repost with a known parent has that
 * one term in its hazard. The fit can go on with further cascades, from where it stands. Belongs to
 * one thread.
 */
public final class LisFit {
  public static final Option<Integer> DIMENSIONS =
      Option.whole("cascades.option.dimensions", 32, 1, 512);

  private static final int PASSES_PER_SENTIMENT = 5;
  private static final float LEAST_HAZARD = 1e-30f;

  private final int dimensions;
  private final UserRows rows;
  private final List<LisDimensionBlock> blocks;
  private final DoubleArrayList loss = new DoubleArrayList();
  private DelayKernel kernel;

  private LisFit(
      int dimensions, UserRows rows, List<LisDimensionBlock> blocks, DelayKernel kernel) {
    this.rows = rows;
    this.dimensions = dimensions;
    this.blocks = blocks;
    this.kernel = kernel;
  }

  /** The bytes of a fit with so many classes. */
  public static double memory(Sizes sizes, int dimensions, int classes) {
    double steps = Math.min(sizes.events(), sizes.events() / 5 + 3 * sizes.parentless());
    double sweeps = Float.BYTES * steps * (DelayKernel.TERMS + dimensions) + 40 * sizes.events();
    double matrix = Float.BYTES * sizes.users() * dimensions;
    int whileFitting = 3;
    int inEachClass = 2;
    return sweeps + matrix * (whileFitting + inEachClass * classes);
  }

  /** Random factors, and a kernel that spans the delays of these cascades. */
  public static LisFit start(CascadeData data, int dimensions, long seed) {
    UserRows rows = UserRows.of(data);
    IntFunction<LisDimensionBlock> block =
        b -> {
          int used = Math.min(LisDimensionBlock.WIDTH, dimensions - b * LisDimensionBlock.WIDTH);
          float[] influence = new float[rows.count() * LisDimensionBlock.WIDTH];
          float[] susceptibility = new float[influence.length];
          UniformRandomProvider[] random = new UniformRandomProvider[used];
          Arrays.setAll(random, lane -> Streams.of(seed, b * LisDimensionBlock.WIDTH + lane));
          for (int at = 0; at < influence.length; at += LisDimensionBlock.WIDTH) {
            for (int lane = 0; lane < used; lane++) {
              influence[at + lane] = random[lane].nextFloat(0.01f, 2) / dimensions;
              susceptibility[at + lane] = random[lane].nextFloat(0.01f, 2) / rows.users();
            }
          }
          return new LisDimensionBlock(influence, susceptibility, rows, used, dimensions, null);
        };
    List<LisDimensionBlock> blocks =
        Parallel.map(Math.ceilDiv(dimensions, LisDimensionBlock.WIDTH), block);
    return new LisFit(dimensions, rows, blocks, DelayKernel.spanning(data.cascades()));
  }

  /** Makes passes over cascades of two or more users, which were watched until {@code end}. */
  public void run(Cascades cascades, double end, int passes, Progress progress) {
    LisSteps steps = LisSteps.of(cascades, rows);
    float[] decay = kernel.decays(steps.start(), steps.times(), end, progress);
    List<LisDimensionBlock.Passes> work =
        Parallel.map(blocks.size(), b -> blocks.get(b).new Passes(cascades, steps, decay));
    List<LisSweeps> sweeps = work.stream().map(block -> block.sweeps).toList();
    KnownDelays delays = new KnownDelays(cascades, kernel.rates().get(0));
    RowLinks known = steps.known().weighted(new float[steps.known().size()]);
    RowLinks unknown = steps.unknown().weighted(new float[steps.unknown().size()]);
    for (int pass = 0; pass < passes; pass++) {
      progress.update((double) pass / passes);
      Parallel.forEach(work.size(), b -> work.get(b).findHazards(kernel, progress));
      double logHazards =
          divide(steps.known(), sweeps.stream().map(s -> s.knownHazard).toList(), known)
              + divide(steps.unknown(), sweeps.stream().map(s -> s.unknownHazard).toList(), unknown)
              + delays.logDensity(kernel);
      double integrated =
          Vectors.sumBlocks(
              Parallel.map(
                  work.size(),
                  b -> new float[] {(float) work.get(b).update(known, unknown, progress)}))[0];
      loss.add((integrated - logHazards) / cascades.reposts() - Math.log(kernel.rates().get(0)));
      // The kernel waits its turn, since all three parts moving at once would overshoot.
      if (loss.size() % 2 == 0) {
        reweigh(delays, sweeps);
      }
      CascadeReport.previewLoss(loss.elements(), loss.size(), progress);
    }
  }

  /**
   * Gives {@code shares} the reposts' weights over their hazards, and returns the sum of the logs
   * of the hazards.
   *
   * @param parts each block's part of the hazards
   */
  private static double divide(RowLinks reposts, List<float[]> parts, RowLinks shares) {
    float[] hazards = Vectors.sumBlocks(parts);
    double logs = 0;
    for (int i = 0; i < hazards.length; i++) {
      float hazard = Math.max(hazards[i], LEAST_HAZARD);
      logs += reposts.weight()[i] * Math.log(hazard);
      shares.weight()[i] = reposts.weight()[i] / hazard;
    }
    return logs;
  }

  private void reweigh(KnownDelays known, List<LisSweeps> sweeps) {
    double[] weights = new double[DelayKernel.TERMS];
    Arrays.setAll(
        weights,
        r ->
            (1 + known.events(kernel, r) + total(r, b -> sweeps.get(b).termEvents))
                / (1 + Math.max(0, total(r, b -> sweeps.get(b).termExposure))));
    Vectors.scale(1 / Arrays.stream(weights).sum(), weights, 0, weights.length);
    kernel = new DelayKernel(kernel.rates(), Doubles.of(weights));
  }

  /** Dimension by dimension, so that the width of a block changes no digit. */
  private double total(int term, IntFunction<double[]> ofBlock) {
    int width = LisDimensionBlock.WIDTH;
    return IntStream.range(0, dimensions)
        .mapToDouble(d -> ofBlock.apply(d / width)[term * width + d % width])
        .sum();
  }

  /** The negative log-likelihood per repost at the start of each pass so far. */
  public double[] loss() {
    return loss.toDoubleArray();
  }

  /** A copy of the factors as they stand. */
  public LinearLis model() {

    float[] influence = new float[Math.multiplyExact(rows.count(), dimensions)];
    float[] susceptibility = new float[influence.length];
    for (int first = 0; first < dimensions; first += LisDimensionBlock.WIDTH) {
      LisDimensionBlock block = blocks.get(first / LisDimensionBlock.WIDTH);

      for (int row = 0; row < rows.count(); row++) {
        int to = row * dimensions + first;
        for (int lane = 0, from = row * LisDimensionBlock.WIDTH; lane < block.used; lane++) {
          influence[to + lane] = rounded(block.influence[from + lane]);
          susceptibility[to + lane] = rounded(block.susceptibility[from + lane]);
        }
      }
    }
    return new LinearLis(new LisFactors(dimensions, influence, susceptibility), rows, kernel);
  }

  /** To 8 significant bits, far finer than the data tells, so that a stored model packs to half. */
  private static float rounded(float value) {
    return Float.intBitsToFloat((Float.floatToRawIntBits(value) + 0x8000) & 0xFFFF0000);
  }

  /**
   * One model for each class of the data. Each starts from this fit and is drawn towards it, since
   * a class alone has too few events for most users.
   */
  public List<LinearLis> bySentiment(CascadeData data, Progress progress) {
    int classes = data.classCount();
    if (classes == 1) {
      return List.of(model());
    }
    IntFunction<LinearLis> refined =
        k -> {
          progress.update((double) k / classes);
          int[] own =
              IntStream.range(0, data.cascades().count())
                  .filter(c -> data.classOf(c) == k)
                  .toArray();
          LisFit branch =
              new LisFit(
                  dimensions,
                  rows,
                  blocks.stream().map(LisDimensionBlock::branch).toList(),
                  kernel);
          branch.run(
              data.cascades().select(own), data.lastTime(), PASSES_PER_SENTIMENT, progress.quiet());
          return branch.model();
        };
    return IntStream.range(0, classes).mapToObj(refined).toList();
  }
}
