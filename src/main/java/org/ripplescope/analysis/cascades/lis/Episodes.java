package org.ripplescope.analysis.cascades.lis;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/**
 * The cascades of one class, cut into episodes. The likelihood is quadratic in a cascade's length,
 * so a long one is cut into stretches that see only a weighted sample of their past.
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
    Cascades cascades = data.cascades();
    // Counting from the stretch keeps its short delays exact in floats.
    double origin = cascades.time(stretch.from());
    episode.clear();
    int root = cascades.start(stretch.cascade());
    int from = root;
    while (from < stretch.to()) {
      int width = from == root ? 1 : Math.max(1, (stretch.from() - from) / THINNING);
      int event = width == 1 ? from : from + random.nextInt(width);
      if (event == stretch.from()) {
        episode.firstOwn = episode.sources.size();
      }
      double time = (cascades.time(event) - origin) / scale.unit();
      episode.addSource(cascades.user(event), time, width, parent(stretch, event, episode));
      from += width;
    }
    episode.end = (float) ((scale.end(data, stretch.cascade()) - origin) / scale.unit());
    negatives.draw(stretch.cascade(), random, episode);
  }

  /** The place of an event's parent among the sources; missing unless it is surely among them. */
  private int parent(Stretch stretch, int event, Episode episode) {
    int position = useParents ? data.cascades().parent(event) : Ints.MISSING;
    if (position <= 0) {
      return position;
    }
    int parentEvent = data.cascades().start(stretch.cascade()) + position;
    return parentEvent > stretch.from() - THINNING
        ? episode.sources.size() - (event - parentEvent)
        : Ints.MISSING;
  }
}
