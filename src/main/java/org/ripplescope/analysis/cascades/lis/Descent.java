package org.ripplescope.analysis.cascades.lis;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Adadelta;
import org.ripplescope.math.Streams;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Options;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Fits one class: Adadelta on shuffled batches, with projection and backtracking (Lin 2007). */
final class Descent {
  private static final float DECAY = 0.95f;
  private static final float CUT = 0.5f;
  private static final int MOST_CUTS = 5;
  private static final double SUFFICIENT_DECREASE = 0.01;

  /** The mean of the printed start, the root of a uniform number up to 0.1. */
  private static final double PRINTED_MEAN = 2 * Math.sqrt(0.1) / 3;

  private static final double PRINTED_FLOOR = 1e-4;
  private static final double PRINTED_EPSILON = 1e-6;

  // The repaired fit takes these as shares of a typical entry, so they suit data of any size.
  private static final double FLOOR = 0.1;
  private static final double FIRST_STEP = 0.05;

  /** Below this many pairs of users, a batch is done before a second thread has woken. */
  private static final long PAIRS_WORTH_SHARING = 150_000;

  private final Episodes episodes;
  private final long seed;
  private final int dimensions;
  private final float floor;
  private final float[] parameters;

  /** The result: the mean of the parameters after the last epochs, which evens out the noise. */
  private final float[] mean;

  private final int averaged;
  private final int firstAveraged;
  private final Adadelta adadelta;
  private final Episode[] batch;
  private final Likelihood[] likelihoods;
  private final double[] losses;

  /** The rows that the batch touches, and for each row of parameters its place among them. */
  private final IntArrayList touched = new IntArrayList();

  private final int[] places;
  private float[] gradient = {};
  private float[] start = {};
  private float[] step = {};

  Descent(Episodes episodes, Options options, long seed) {
    this.episodes = episodes;
    this.seed = seed;
    dimensions = options.get(Lis.DIMENSIONS);
    boolean printed = options.get(Lis.VARIANT) == Lis.Variant.PRINTED;
    double typical = printed ? PRINTED_MEAN : Math.sqrt(episodes.commonRate() / dimensions);
    floor = (float) (printed ? PRINTED_FLOOR : FLOOR * typical);
    parameters = new float[Math.multiplyExact(2 * dimensions, episodes.users())];
    UniformRandomProvider random = Streams.of(seed);
    int epochs = options.get(Lis.EPOCHS);
    averaged = printed ? 1 : Math.ceilDiv(epochs, 2);
    firstAveraged = epochs - averaged;
    mean = new float[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      double drawn = Math.sqrt(random.nextDouble(0.1)) * typical / PRINTED_MEAN;
      parameters[i] = Math.max(floor, (float) drawn);
    }
    double epsilon = printed ? PRINTED_EPSILON : Math.pow(FIRST_STEP * typical, 2);
    adadelta = new Adadelta(parameters.length, DECAY, (float) epsilon);
    batch = new Episode[Math.min(options.get(Lis.BATCH), episodes.count())];
    Arrays.setAll(batch, _ -> new Episode());
    likelihoods = new Likelihood[batch.length];
    Arrays.setAll(likelihoods, i -> new Likelihood(batch[i], parameters, dimensions));
    losses = new double[batch.length];
    places = Ints.missing(2 * episodes.users()).toArray();
  }

  /** One pass over the cascades. Gives the sum of the batches' losses before their steps. */
  double epoch(int epoch, Progress progress) {
    UniformRandomProvider random = Streams.of(seed, epoch);
    int[] order = ArraySampler.shuffle(random, IntStream.range(0, episodes.count()).toArray());
    double loss = 0;
    for (int done = 0; done < order.length; done += batch.length) {
      progress.checkCancelled();
      int size = Math.min(batch.length, order.length - done);
      for (int i = 0; i < size; i++) {
        episodes.fill(batch[i], order[done + i], random);
      }
      loss += descend(size, progress);
    }
    if (epoch >= firstAveraged) {
      Vectors.addScaled(1f / averaged, parameters, 0, mean, 0, mean.length);
    }
    return loss;
  }

  LisFactors factors() {
    int half = parameters.length / 2;
    return new LisFactors(
        dimensions,
        Arrays.copyOfRange(mean, 0, half),
        Arrays.copyOfRange(mean, half, parameters.length));
  }

  private double descend(int size, Progress progress) {
    double loss = loss(size, true, progress);
    touched.clear();
    for (int i = 0; i < size; i++) {
      likelihoods[i].gradient(this::accumulate);
    }
    propose();
    float length = 1;
    for (int cuts = 0; cuts <= MOST_CUTS; cuts++) {
      double foreseen = move(length);
      if (loss(size, false, progress) - loss <= SUFFICIENT_DECREASE * foreseen) {
        return loss;
      }
      length *= CUT;
    }
    move(0);
    return loss;
  }

  private double loss(int size, boolean withGradient, Progress progress) {
    long pairs = 0;
    for (int i = 0; i < size; i++) {
      long sources = batch[i].sources.size();
      pairs += sources * (sources / 2 + batch[i].absent.size());
    }
    IntConsumer evaluate = i -> losses[i] = likelihoods[i].loss(withGradient, progress);
    if (pairs < PAIRS_WORTH_SHARING) {
      IntStream.range(0, size).forEach(evaluate);
    } else {
      Parallel.forEach(size, evaluate);
    }
    return StatUtils.sum(losses, 0, size);
  }

  private void accumulate(int row, float[] values, int from) {
    if (places[row] == Ints.MISSING) {
      places[row] = touched.size();
      touched.add(row);
      gradient = FloatArrays.grow(gradient, touched.size() * dimensions);
      System.arraycopy(values, from, gradient, places[row] * dimensions, dimensions);
    } else {
      Vectors.addScaled(1, values, from, gradient, places[row] * dimensions, dimensions);
    }
  }

  private void propose() {
    start = FloatArrays.grow(start, gradient.length, 0);
    step = FloatArrays.grow(step, gradient.length, 0);
    for (int place = 0; place < touched.size(); place++) {
      int row = touched.getInt(place);
      places[row] = Ints.MISSING;
      for (int d = 0; d < dimensions; d++) {
        int i = place * dimensions + d;
        start[i] = parameters[row * dimensions + d];
        step[i] = adadelta.step(row * dimensions + d, gradient[i]);
      }
    }
  }

  /** Takes this share of the step. Gives the change in loss that the gradient foresees. */
  private double move(float length) {
    double foreseen = 0;
    for (int place = 0; place < touched.size(); place++) {
      int at = touched.getInt(place) * dimensions;
      float change = 0;
      for (int d = 0; d < dimensions; d++) {
        int i = place * dimensions + d;
        float moved = Math.max(floor, start[i] + length * step[i]);
        parameters[at + d] = moved;
        change += gradient[i] * (moved - start[i]);
      }
      foreseen += change;
    }
    return foreseen;
  }
}
