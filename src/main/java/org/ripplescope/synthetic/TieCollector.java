package org.ripplescope.synthetic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.graphstream.algorithm.generator.BaseGenerator;
import org.graphstream.stream.SinkAdapter;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;

/** Gathers what GraphStream's generators make, as mutual ties among users numbered in turn. */
final class TieCollector {
  private final long seed;
  private final IntArrayList sources = new IntArrayList();
  private final IntArrayList targets = new IntArrayList();
  private int users;

  TieCollector(long seed) {
    this.seed = seed;
  }

  /** Runs a generator until it ends or has added so many users. */
  void collect(BaseGenerator generator, int most) {
    collect(generator, most, 1);
  }

  /** The same, keeping each tie with some chance. */
  void collect(BaseGenerator generator, int most, double kept) {
    Map<String, Integer> rows = new HashMap<>();
    Map<String, int[]> edges = new LinkedHashMap<>();
    generator.setRandomSeed(Streams.derive(seed, 0, users));
    generator.addSink(
        new SinkAdapter() {
          @Override
          public void nodeAdded(String source, long time, String node) {
            rows.put(node, users++);
          }

          @Override
          public void edgeAdded(
              String source, long time, String edge, String from, String to, boolean directed) {
            edges.put(edge, new int[] {rows.getOrDefault(from, -1), rows.getOrDefault(to, -1)});
          }

          @Override
          public void edgeRemoved(String source, long time, String edge) {
            edges.remove(edge);
          }
        });
    generator.begin();
    for (boolean more = true; more && rows.size() < most; ) {
      more = generator.nextEvents();
    }
    generator.end();
    UniformRandomProvider random = Streams.of(seed, 2, users);
    edges.values().stream()
        .filter(_ -> random.nextDouble() < kept)
        .forEach(ends -> add(ends[0], ends[1]));
  }

  void add(int one, int other) {
    sources.addAll(IntArrayList.of(one, other));
    targets.addAll(IntArrayList.of(other, one));
  }

  Graph graph() {
    return Graph.of(users, sources.toIntArray(), targets.toIntArray());
  }
}
