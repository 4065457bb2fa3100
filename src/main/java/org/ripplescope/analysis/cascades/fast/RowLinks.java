package org.ripplescope.analysis.cascades.fast;

import static org.ripplescope.analysis.cascades.fast.LisDimensionBlock.WIDTH;
import static org.ripplescope.math.Vectors.load;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.ripplescope.math.Vectors;

/**
 * Weighted links from the rows of one array of lanes to those of another: a sparse matrix.
 *
 * @param source where each link's lanes start in the first array
 * @param target the same in the second
 */
record RowLinks(int[] source, int[] target, float[] weight) {
  /** Links go in stretches of this many, so that a kernel is called often and compiled early. */
  private static final int STRETCH = 256;

  int size() {
    return weight.length;
  }

  RowLinks reversed() {
    return new RowLinks(target, source, weight);
  }

  RowLinks weighted(float[] weights) {
    return new RowLinks(source, target, weights);
  }

  /** Adds each link's weight times its source to its target. */
  void carry(float[] sources, float[] targets) {
    for (int from = 0; from < size(); from += STRETCH) {
      carry(from, Math.min(size(), from + STRETCH), sources, targets);
    }
  }

  /** The same for some of the links. */
  void carry(int from, int to, float[] sources, float[] targets) {
    for (int i = from; i < to; i++) {
      load(sources, source[i])
          .mul(weight[i])
          .add(load(targets, target[i]))
          .intoArray(targets, target[i]);
    }
  }

  /** Fills in the dot product of each link's two ends. */
  void dots(float[] sources, float[] targets, float[] dots) {
    for (int i = 0; i < size(); i++) {
      dots[i] = dot(i, sources, targets);
    }
  }

  private float dot(int link, float[] sources, float[] targets) {
    return Vectors.sumLanes(load(sources, source[link]).mul(load(targets, target[link])));
  }

  /** Collects links between rows. */
  static final class Builder {
    private final IntArrayList source = new IntArrayList();
    private final IntArrayList target = new IntArrayList();
    private final FloatArrayList weight = new FloatArrayList();

    /** Adds a link of weight 1, and returns its number. */
    int add(int sourceRow, int targetRow) {
      source.add(sourceRow * WIDTH);
      target.add(targetRow * WIDTH);
      weight.add(1);
      return size() - 1;
    }

    void repeat(int link) {
      weight.elements()[link]++;
    }

    int size() {
      return weight.size();
    }

    RowLinks build() {
      return new RowLinks(source.toIntArray(), target.toIntArray(), weight.toFloatArray());
    }
  }
}
