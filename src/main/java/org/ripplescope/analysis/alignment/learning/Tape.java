package org.ripplescope.analysis.alignment.learning;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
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

  /** Passes the gradients that {@link Loss} has put on results back to all that they came from. */
  public void backward() {
    steps.reversed().forEach(Runnable::run);
  }

  public Tensor times(Tensor left, Tensor right) {
    return record(
        Products.of(left.value(), right.value()), slope -> passProduct(left, right, slope));
  }

  /** {@code bias + Σ inputs[i] · weights[i]}, with the one row of the bias added to every row. */
  Tensor affine(Tensor bias, List<Tensor> inputs, List<Tensor> weights) {
    DenseMatrix sum = Matrices.rows(bias.value(), new int[inputs.getFirst().rows()]);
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
    for (int row = 0; row < x.rows(); row++) {
      for (int i = result.at(row), end = i + x.columns(); i < end; i++) {
        out[i] = centre + Math.copySign(half * out[i] / (2 - out[i]), in[i]);
      }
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
    DenseMatrix dots = new DenseMatrix(x.rows(), 1);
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
          DenseMatrix means = new DenseMatrix(x.rows(), 1);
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
        Matrices.rows(x.value(), chosen),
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
    Tensor result = new Tensor(value, true);
    steps.add(
        () -> {
          if (result.reached()) {
            back.accept(result.gradient());
          }
        });
    return result;
  }

  private static DenseMatrix like(Tensor x) {
    return new DenseMatrix(x.rows(), x.columns());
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
