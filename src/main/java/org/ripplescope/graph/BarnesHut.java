package org.ripplescope.graph;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Parallel;

/**
 * For each point, the sum over all others of mass times direction over distance, with far groups
 * taken as single points. Points are sorted along the Morton curve, so a cell of the tree is a
 * range of them. All points of a leaf share one walk of the tree and are summed in vector lanes.
 */
final class BarnesHut {
  private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

  /** A cell counts as a point from further away than its diagonal over this. */
  private static final float THETA = 1.2f;

  private static final int LEAF = 32;
  private static final int LEAVES_PER_BLOCK = 32;

  /**
   * A layout of so few points is over before vector code has been compiled, and is slow till then.
   */
  private static final int FEW = 3000;

  /** Added to squared distances: a point's force on itself is then zero, and none is infinite. */
  private static final float SOFTENING = 0.01f;

  /** The points {@code from} to {@code to}, with their centre of mass and their bounds. */
  private record Cell(
      int from,
      int to,
      float mass,
      float x,
      float y,
      float left,
      float right,
      float bottom,
      float top,
      @Nullable Cell first,
      @Nullable Cell second) {}

  private final float[] x;
  private final float[] y;
  private final float[] mass;

  /** Each point's Morton code above its index, sorted. */
  private final long[] keys;

  private final float[] sortedX;
  private final float[] sortedY;
  private final float[] sortedMass;
  private final List<Cell> leaves = new ArrayList<>();

  /** Reads the arrays afresh at each {@link #compute}. */
  BarnesHut(float[] x, float[] y, float[] mass) {
    this.x = x;
    this.y = y;
    this.mass = mass;
    keys = new long[x.length];
    sortedX = new float[x.length + LANES.length()];
    sortedY = new float[x.length + LANES.length()];
    sortedMass = new float[x.length];
  }

  void compute(float[] forceX, float[] forceY) {
    if (x.length == 0) {
      return;
    }
    sort();
    leaves.clear();
    Cell root = build(0, x.length);
    Parallel.forEach(
        Math.ceilDiv(leaves.size(), LEAVES_PER_BLOCK),
        block -> {
          FloatArrayList sources = new FloatArrayList();
          int end = Math.min(leaves.size(), (block + 1) * LEAVES_PER_BLOCK);
          for (Cell leaf : leaves.subList(block * LEAVES_PER_BLOCK, end)) {
            sources.clear();
            gather(root, leaf, sources);
            if (x.length <= FEW) {
              sumPlainly(leaf, sources.elements(), sources.size(), forceX, forceY);
            } else {
              sum(leaf, sources.elements(), sources.size(), forceX, forceY);
            }
          }
        });
  }

  private void sort() {
    float reach = Float.MIN_NORMAL;
    for (int i = 0; i < x.length; i++) {
      reach = Math.max(reach, Math.max(Math.abs(x[i]), Math.abs(y[i])));
    }
    for (int i = 0; i < x.length; i++) {
      long code =
          spread((int) (32767 * (1 + x[i] / reach))) << 1
              | spread((int) (32767 * (1 + y[i] / reach)));
      keys[i] = code << 31 | i;
    }
    LongArrays.radixSort(keys);
    for (int i = 0; i < x.length; i++) {
      sortedX[i] = x[point(i)];
      sortedY[i] = y[point(i)];
      sortedMass[i] = mass[point(i)];
    }
  }

  private int point(int rank) {
    return (int) keys[rank] & Integer.MAX_VALUE;
  }

  /** Sixteen bits with a zero between each two. */
  private static long spread(int bits) {
    long spread = (bits | bits << 8) & 0x00ff00ffL;
    spread = (spread | spread << 4) & 0x0f0f0f0fL;
    spread = (spread | spread << 2) & 0x33333333L;
    return (spread | spread << 1) & 0x55555555L;
  }

  /** Splits at the highest bit in which the keys differ, so no cell is empty. */
  private Cell build(int from, int to) {
    if (to - from <= LEAF) {
      leaves.add(leaf(from, to));
      return leaves.getLast();
    }
    long bit = Long.highestOneBit(keys[from] ^ keys[to - 1]);
    int found = Arrays.binarySearch(keys, from, to, keys[to - 1] & -bit);
    Cell a = build(from, found < 0 ? -found - 1 : found);
    Cell b = build(a.to, to);
    float total = a.mass + b.mass;
    return new Cell(
        from,
        to,
        total,
        (a.mass * a.x + b.mass * b.x) / total,
        (a.mass * a.y + b.mass * b.y) / total,
        Math.min(a.left, b.left),
        Math.max(a.right, b.right),
        Math.min(a.bottom, b.bottom),
        Math.max(a.top, b.top),
        a,
        b);
  }

  private Cell leaf(int from, int to) {
    float total = 0;
    float sumX = 0;
    float sumY = 0;
    float left = sortedX[from];
    float right = left;
    float bottom = sortedY[from];
    float top = bottom;
    for (int i = from; i < to; i++) {
      total += sortedMass[i];
      sumX += sortedMass[i] * sortedX[i];
      sumY += sortedMass[i] * sortedY[i];
      left = Math.min(left, sortedX[i]);
      right = Math.max(right, sortedX[i]);
      bottom = Math.min(bottom, sortedY[i]);
      top = Math.max(top, sortedY[i]);
    }
    return new Cell(
        from, to, total, sumX / total, sumY / total, left, right, bottom, top, null, null);
  }

  /** Lists x, y and mass of all that acts on a leaf. */
  private void gather(Cell cell, Cell leaf, FloatArrayList sources) {
    float dx = Math.max(0, Math.max(leaf.left - cell.x, cell.x - leaf.right));
    float dy = Math.max(0, Math.max(leaf.bottom - cell.y, cell.y - leaf.top));
    float width = cell.right - cell.left;
    float height = cell.top - cell.bottom;
    boolean holdsLeaf = cell.from <= leaf.from && leaf.to <= cell.to;
    if (!holdsLeaf && THETA * THETA * (dx * dx + dy * dy) >= width * width + height * height) {
      add(sources, cell.x, cell.y, cell.mass);
    } else if (cell.first != null && cell.second != null) {
      gather(cell.first, leaf, sources);
      gather(cell.second, leaf, sources);
    } else {
      for (int i = cell.from; i < cell.to; i++) {
        add(sources, sortedX[i], sortedY[i], sortedMass[i]);
      }
    }
  }

  private static void add(FloatArrayList sources, float x, float y, float mass) {
    sources.add(x);
    sources.add(y);
    sources.add(mass);
  }

  /** Gives the same bits as {@link #sum}. */
  private void sumPlainly(Cell leaf, float[] sources, int length, float[] forceX, float[] forceY) {
    for (int i = leaf.from; i < leaf.to; i++) {
      float fx = 0;
      float fy = 0;
      for (int s = 0; s < length; s += 3) {
        float dx = sortedX[i] - sources[s];
        float dy = sortedY[i] - sources[s + 1];
        float push = sources[s + 2] / (dx * dx + dy * dy + SOFTENING);
        fx += dx * push;
        fy += dy * push;
      }
      forceX[point(i)] = fx;
      forceY[point(i)] = fy;
    }
  }

  private void sum(Cell leaf, float[] sources, int length, float[] forceX, float[] forceY) {
    float[] lanes = new float[2 * LANES.length()];
    for (int first = leaf.from; first < leaf.to; first += LANES.length()) {
      sumLanes(first, sources, length, lanes);
      for (int lane = 0; lane < Math.min(LANES.length(), leaf.to - first); lane++) {
        forceX[point(first + lane)] = lanes[lane];
        forceY[point(first + lane)] = lanes[LANES.length() + lane];
      }
    }
  }

  private void sumLanes(int first, float[] sources, int length, float[] lanes) {
    FloatVector px = FloatVector.fromArray(LANES, sortedX, first);
    FloatVector py = FloatVector.fromArray(LANES, sortedY, first);
    FloatVector fx = FloatVector.zero(LANES);
    FloatVector fy = fx;
    for (int s = 0; s < length; s += 3) {
      FloatVector dx = px.sub(sources[s]);
      FloatVector dy = py.sub(sources[s + 1]);
      FloatVector push =
          FloatVector.broadcast(LANES, sources[s + 2])
              .div(dx.mul(dx).add(dy.mul(dy)).add(SOFTENING));
      fx = fx.add(dx.mul(push));
      fy = fy.add(dy.mul(push));
    }
    fx.intoArray(lanes, 0);
    fy.intoArray(lanes, LANES.length());
  }
}
