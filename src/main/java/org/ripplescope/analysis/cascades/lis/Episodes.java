package org.ripplescope.analysis.cascades.lis;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/**
 * The cascades of one class, cut into episodes. The likelihood is quadratic in a cascade's length,
 * so a long one is cut into stretches that see only their known parents and a weighted sample of
 * their past.
 */
final class Episodes {
  /** A cascade is exact up to this many members. */
  static final int EXACT = 512;

  private static final int STRETCH = 128;

  /** A past member who is d places back stands for about d over this many. */
  private static final int THINNING = 16;

  private final CascadeData data;
  private final TimeScale scale;
  private final Negatives negatives;
  private final boolean useParents;
  private final List<Stretch> stretches = new ArrayList<>();

  private record Stretch(int cascade, int from, int to) {}

  Episodes(CascadeData data, int k, TimeScale scale, Negatives negatives, boolean useParents) {
    this.useParents = useParents;
    this.data = data;
    this.scale = scale;
    this.negatives = negatives;
    Cascades cascades = data.cascades();
    for (int c = 0; c < cascades.count(); c++) {
      int from = cascades.start(c);
      while (data.classOf(c) == k && from < cascades.end(c)) {
        int to = Math.min(cascades.end(c), from + (from == cascades.start(c) ? EXACT : STRETCH));
        stretches.add(new Stretch(c, from, to));
        from = to;
      }
    }
  }

  int count() {
    return stretches.size();
  }

  int users() {
    return data.userCount();
  }

  /** The one rate for all pairs at which these cascades would draw as many reposts as they did. */
  double commonRate() {
    Cascades cascades = data.cascades();
    double reposts = 0;
    double exposure = 0;
    for (Stretch stretch : stretches) {
      double end = scale.end(data, stretch.cascade());
      for (int event = stretch.from(); event < stretch.to(); event++) {
        reposts += event > cascades.start(stretch.cascade()) ? 1 : 0;
        exposure += Math.log1p((end - cascades.time(event)) / scale.unit());
      }
    }
    return reposts / ((1 + exposure) * users());
  }

  void fill(Episode episode, int index, UniformRandomProvider random) {
    Stretch stretch = stretches.get(index);
    episode.clear();
    borrowPast(episode, stretch, random);
    int[] parents = new int[stretch.to() - stretch.from()];
    Int2IntOpenHashMap borrowed = new Int2IntOpenHashMap(new int[] {root(stretch)}, new int[] {0});
    for (int own = 0; own < parents.length; own++) {
      int position = useParents ? data.cascades().parent(stretch.from() + own) : Ints.MISSING;
      int parent = position == Ints.MISSING ? Ints.MISSING : root(stretch) + position;
      parents[own] = parent;
      if (parent != Ints.MISSING && parent < stretch.from() && !borrowed.containsKey(parent)) {
        borrowed.put(parent, episode.sources.size());
        add(episode, stretch, parent, 1, Ints.MISSING);
      }
    }
    episode.firstOwn = episode.sources.size();
    for (int own = 0; own < parents.length; own++) {
      int place =
          parents[own] >= stretch.from()
              ? episode.firstOwn + parents[own] - stretch.from()
              : borrowed.getOrDefault(parents[own], Ints.MISSING);
      add(episode, stretch, stretch.from() + own, 1, place);
    }
    episode.end = (float) since(stretch, scale.end(data, stretch.cascade()));
    negatives.draw(stretch.cascade(), random, episode);
  }

  /** The root, then one member from each of ever shorter runs up to the stretch. */
  private void borrowPast(Episode episode, Stretch stretch, UniformRandomProvider random) {
    int from = root(stretch);
    while (from < stretch.from()) {
      int run = from == root(stretch) ? 1 : Math.max(1, (stretch.from() - from) / THINNING);
      add(episode, stretch, from + random.nextInt(run), run, Ints.MISSING);
      from += run;
    }
  }

  private void add(Episode episode, Stretch stretch, int event, int weight, int parent) {
    Cascades cascades = data.cascades();
    episode.addSource(cascades.user(event), since(stretch, cascades.time(event)), weight, parent);
  }

  private int root(Stretch stretch) {
    return data.cascades().start(stretch.cascade());
  }

  /** Counting from the stretch keeps its short delays exact in floats. */
  private double since(Stretch stretch, double time) {
    return (time - data.cascades().time(stretch.from())) / scale.unit();
  }
}
