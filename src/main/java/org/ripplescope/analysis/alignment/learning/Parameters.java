package org.ripplescope.analysis.alignment.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.math.Adam;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.RmsProp;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/** The weights of one network, with their optimiser and the random stream of their training. */
public final class Parameters {
  private final List<Tensor> tensors = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final IntFunction<Step> optimiser;
  private final UniformRandomProvider random;

  private interface Step {
    void apply(float[] values, float[] gradient, double rate);
  }

  private Parameters(IntFunction<Step> optimiser, long seed) {
    this.optimiser = optimiser;
    random = Streams.of(seed);
  }

  public static Parameters withAdam(long seed) {
    return new Parameters(size -> new Adam(size)::step, seed);
  }

  public static Parameters withRmsProp(long seed) {
    return new Parameters(size -> new RmsProp(size)::step, seed);
  }

  public UniformRandomProvider random() {
    return random;
  }

  public List<Tensor> all() {
    return List.copyOf(tensors);
  }

  public Tensor add(DenseMatrix start) {
    tensors.add(new Tensor(start, true));
    steps.add(optimiser.apply(start.values().length));
    return tensors.getLast();
  }

  /** A layer's weights, at Glorot's scale. */
  public Tensor weights(int inputs, int outputs) {
    return add(Matrices.gaussian(inputs, outputs, Math.sqrt(2.0 / (inputs + outputs)), random));
  }

  Tensor bias(int outputs) {
    return add(new DenseMatrix(1, outputs));
  }

  /** Takes steps. {@code batch} puts the terms of one step's loss on the tape. */
  public void train(int count, double rate, Consumer<Tape> batch, Progress progress) {
    for (int step = 0; step < count; step++) {
      progress.update((double) step / count);
      Tape tape = new Tape();
      batch.accept(tape);
      tape.backward();
      for (int t = 0; t < tensors.size(); t++) {
        if (tensors.get(t).reached()) {
          float[] gradient = tensors.get(t).gradient().values();
          steps.get(t).apply(tensors.get(t).value().values(), gradient, rate);
          Arrays.fill(gradient, 0);
        }
      }
    }
  }
}
