package org.ripplescope.analysis.alignment.learning;

import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import jdk.incubator.vector.FloatVector;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Elementary;
import org.ripplescope.math.Products;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Vectors;

/**
 * Records a computation on matrices, so that {@link #backward} can apply the chain rule to it. A
 * row is an account. The padding of every row stays zero. Belongs to one thread.
 */
public final class Tape {
  private final List<Runnable> steps = new ArrayList<>();
  private final IdentityHashMap<Tensor, DenseMatrix> transposes = new IdentityHashMap<>();
  private final Scratch scratch = new Scratch();

  /** Starts a new computation in the memory of the last, whose tensors must not be used again. */
  public void clear() {
    steps.clear();
    transposes.clear();
    scratch.clear();
  }

  /** The chosen rows of some data. */
  public Tensor input(DenseMatrix data, int[] chosen) {
    return Tensor.constant(copyRows(data, chosen));
  }

  /** An input with a random share of its cells dropped, and the others scaled to make up for it. */
  public Tensor thinned(Tensor input, float share, UniformRandomProvider random) {
    DenseMatrix thinned = like(input);
    float[] in = input.value().values();
    float[] out = thinned.values();
    for (int row = 0; row < input.rows(); row++) {
      for (int i = thinned.at(row), end = i + input.columns(); i < end; i++) {
        // All ones where the cell stays; a branch could not be predicted.
        int kept = ~(Float.floatToRawIntBits(random.nextFloat() - share) >> 31);
        out[i] = Float.intBitsToFloat(Float.floatToRawIntBits(in[i] / (1 - share)) & kept);
      }
    }
    return Tensor.constant(thinned);
  }

  /** Passes the gradients that {@link Loss} has put on results back to all that they came from. */
  public void backward() {
    steps.reversed().forEach(Runnable::run);
  }

  public Tensor times(Tensor left, Tensor right) {
    DenseMatrix product = scratch.zeros(left.rows(), right.columns());
    Products.add(left.value(), right.value(), product);
    return record(product, slope -> passProduct(left, right, slope));
  }

  /** {@code bias + Σ inputs[i] · weights[i]}, with the one row of the bias added to every row. */
  Tensor affine(Tensor bias, List<Tensor> inputs, List<Tensor> weights) {
    DenseMatrix sum = copyRows(bias.value(), new int[inputs.getFirst().rows()]);
    for (int i = 0; i < inputs.size(); i++) {
      Products.add(inputs.get(i).value(), weights.get(i).value(), sum);
    }
    return record(
        sum,
        slope -> {
          for (int row = 0; row < slope.rows(); row++) {
            Matrices.addRow(1, slope, row, bias.gradient(), 0);
          }
          for (int i = 0; i < inputs.size(); i++) {
            passProduct(inputs.get(i), weights.get(i), slope);
          }
        });
  }

  private void passProduct(Tensor left, Tensor right, DenseMatrix slope) {
    if (left.variable()) {
      Products.add(
          slope,
          transposes.computeIfAbsent(right, _ -> Products.transpose(right.value())),
          left.gradient());
    }
    if (right.variable()) {
      Products.addTransposed(left.value(), slope, right.gradient());
    }
  }

  /** A symmetric matrix times a tensor. */
  public Tensor times(SparseMatrix symmetric, Tensor x) {
    return record(
        Matrices.times(symmetric, x.value()),
        slope -> pass(x, 1, Matrices.times(symmetric, slope)));
  }

  public Tensor transpose(Tensor x) {
    return record(Products.transpose(x.value()), slope -> pass(x, 1, Products.transpose(slope)));
  }

  public Tensor scale(double factor, Tensor x) {
    DenseMatrix scaled = like(x);
    Matrices.add(factor, x.value(), scaled);
    return record(scaled, slope -> pass(x, factor, slope));
  }

  /** {@code x + factor · y}. */
  public Tensor plus(Tensor x, double factor, Tensor y) {
    DenseMatrix sum = like(x);
    Matrices.add(1, x.value(), sum);
    Matrices.add(factor, y.value(), sum);
    return record(
        sum,
        slope -> {
          pass(x, 1, slope);
          pass(y, factor, slope);
        });
  }

  /** Cell by cell. */
  public Tensor multiply(Tensor x, Tensor y) {
    DenseMatrix product = like(x);
    addProducts(x.value(), y.value(), product);
    return record(
        product,
        slope -> {
          addProducts(slope, y.value(), x.gradient());
          addProducts(slope, x.value(), y.gradient());
        });
  }

  /** Cell by cell, {@code share · x + (1 − share) · y}. */
  public Tensor blend(Tensor share, Tensor x, Tensor y) {
    DenseMatrix blend = like(x);
    float[] shares = share.value().values();
    float[] first = x.value().values();
    float[] second = y.value().values();
    for (int i = 0; i < first.length; i += FLOATS.length()) {
      FloatVector base = load(second, i);
      load(first, i).sub(base).mul(load(shares, i)).add(base).intoArray(blend.values(), i);
    }
    return record(
        blend,
        slope -> {
          float[] toShare = share.gradient().values();
          float[] toFirst = x.gradient().values();
          float[] toSecond = y.gradient().values();
          for (int i = 0; i < first.length; i += FLOATS.length()) {
            FloatVector whole = load(slope.values(), i);
            FloatVector part = whole.mul(load(shares, i));
            load(first, i)
                .sub(load(second, i))
                .mul(whole)
                .add(load(toShare, i))
                .intoArray(toShare, i);
            part.add(load(toFirst, i)).intoArray(toFirst, i);
            whole.sub(part).add(load(toSecond, i)).intoArray(toSecond, i);
          }
        });
  }

  public Tensor tanh(Tensor x) {
    return squash(x, 1, 0);
  }

  public Tensor sigmoid(Tensor x) {
    return squash(x, 0.5f, 0.5f);
  }

  /** {@code centre + half · tanh(half · x)}. */
  private Tensor squash(Tensor x, float half, float centre) {
    DenseMatrix result = like(x);
    float[] in = x.value().values();
    float[] out = result.values();
    for (int i = 0; i < out.length; i++) {
      out[i] = 2 * half * Math.abs(in[i]);
    }
    Elementary.oneMinusExp(out, out.length);
    for (int i = 0; i < out.length; i += FLOATS.length()) {
      FloatVector rise = load(out, i);
      FloatVector size = rise.mul(half).div(rise.neg().add(2));
      size.blend(size.neg(), load(in, i).lt(0)).add(centre).intoArray(out, i);
    }
    for (int row = 0; row < x.rows() && x.columns() < result.stride(); row++) {
      Arrays.fill(out, result.at(row) + x.columns(), result.at(row + 1), 0);
    }
    return record(
        result,
        slope -> {
          float[] from = slope.values();
          float[] to = x.gradient().values();
          for (int i = 0; i < to.length; i++) {
            to[i] += from[i] * (half * half - (out[i] - centre) * (out[i] - centre));
          }
        });
  }

  /** The product of each row of x with the same row of y, as one column. */
  public Tensor dots(Tensor x, Tensor y) {
    DenseMatrix dots = scratch.zeros(x.rows(), 1);
    addDots(x.value(), y.value(), dots, 0);
    return record(
        dots,
        slope -> {
          addWeighed(slope, 0, y.value(), x.gradient());
          addWeighed(slope, 0, x.value(), y.gradient());
        });
  }

  /** Row by row, the sum of the parts, each times its own column of the weights. */
  public Tensor mix(Tensor weights, List<Tensor> parts) {
    DenseMatrix sum = like(parts.getFirst());
    for (int p = 0; p < parts.size(); p++) {
      addWeighed(weights.value(), p, parts.get(p).value(), sum);
    }
    return record(
        sum,
        slope -> {
          for (int p = 0; p < parts.size(); p++) {
            addWeighed(weights.value(), p, slope, parts.get(p).gradient());
            addDots(slope, parts.get(p).value(), weights.gradient(), p);
          }
        });
  }

  /** Of each row. */
  public Tensor softmax(Tensor x) {
    DenseMatrix shares = Matrices.softmax(x.value());
    return record(
        shares,
        slope -> {
          DenseMatrix means = scratch.zeros(x.rows(), 1);
          addDots(slope, shares, means, 0);
          Vectors.scale(-1, means.values(), 0, means.values().length);
          addProducts(slope, shares, x.gradient());
          addWeighed(means, 0, shares, x.gradient());
        });
  }

  /** Each row scaled to length one. */
  public Tensor unit(Tensor x) {
    DenseMatrix unit = x.value().unitRows();
    return record(
        unit,
        slope -> {
          for (int row = 0; row < x.rows(); row++) {
            float length = Matrices.dot(x.value(), row, unit, row);
            if (length > 0) {
              float along = Matrices.dot(slope, row, unit, row);
              Matrices.addRow(1 / length, slope, row, x.gradient(), row);
              Matrices.addRow(-along / length, unit, row, x.gradient(), row);
            }
          }
        });
  }

  /** The chosen rows, in the given order. */
  public Tensor rows(Tensor x, int[] chosen) {
    return record(
        copyRows(x.value(), chosen),
        slope -> {
          for (int i = 0; i < chosen.length; i++) {
            Matrices.addRow(1, slope, i, x.gradient(), chosen[i]);
          }
        });
  }

  /** The parts side by side. */
  public Tensor join(List<Tensor> parts) {
    return record(
        Matrices.join(parts.stream().map(Tensor::value).toList()),
        slope -> {
          int from = 0;
          for (Tensor part : parts) {
            DenseMatrix to = part.gradient();
            for (int row = 0; row < to.rows(); row++) {
              Vectors.addScaled(
                  1, slope.values(), slope.at(row) + from, to.values(), to.at(row), to.columns());
            }
            from += to.columns();
          }
        });
  }

  private Tensor record(DenseMatrix value, Consumer<DenseMatrix> back) {
    Tensor result = new Tensor(value, true, scratch);
    steps.add(
        () -> {
          if (result.reached()) {
            back.accept(result.gradient());
          }
        });
    return result;
  }

  private DenseMatrix like(Tensor x) {
    return scratch.zeros(x.rows(), x.columns());
  }

  private DenseMatrix copyRows(DenseMatrix x, int[] chosen) {
    return Matrices.copyRows(x, chosen, scratch.zeros(chosen.length, x.columns()));
  }

  private static void pass(Tensor to, double factor, DenseMatrix slope) {
    if (to.variable()) {
      Matrices.add(factor, slope, to.gradient());
    }
  }

  private static void addProducts(DenseMatrix x, DenseMatrix y, DenseMatrix sum) {
    float[] a = x.values();
    float[] b = y.values();
    float[] to = sum.values();
    for (int i = 0; i < to.length; i++) {
      to[i] += a[i] * b[i];
    }
  }

  private static void addDots(DenseMatrix x, DenseMatrix y, DenseMatrix sum, int column) {
    for (int row = 0; row < x.rows(); row++) {
      sum.values()[sum.at(row) + column] += Matrices.dot(x, row, y, row);
    }
  }

  private static void addWeighed(DenseMatrix weights, int column, DenseMatrix x, DenseMatrix sum) {
    for (int row = 0; row < x.rows(); row++) {
      Matrices.addRow(weights.get(row, column), x, row, sum, row);
    }
  }
}
