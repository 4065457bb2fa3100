package org.ripplescope.analysis.cascades.views;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.ParentShares;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.analysis.cascades.influence.EventWindow;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * The diffusion graph of one cascade: its known parents, and the model's likeliest for the rest.
 */
public final class Diffusion {
  static final List<Network.EdgeStyle> EDGE_STYLES =
      List.of(
          new Network.EdgeStyle(Message.of("diffusion.observed"), false),
          new Network.EdgeStyle(Message.of("diffusion.inferred"), true));

  /** The size up to which a larger cascade makes a better example. */
  private static final double READABLE = 80;

  private Diffusion() {}

  /** The graph of a post, in a dataset that the model need not have seen. */
  public static Figure of(CascadeModel model, Dataset dataset, String post, Progress progress) {
    Cascades cascades = Cascades.of(dataset);
    int cascade =
        IntStream.range(0, cascades.count())
            .filter(c -> dataset.posts().id().get(cascades.post(c)).equals(post))
            .findFirst()
            .orElseThrow(() -> InputException.of("diffusion.no-cascade", post));
    return figure(model, dataset, cascades, cascade, progress);
  }

  /** The graph of a cascade that is large, branching and still readable. */
  static Figure example(CascadeModel model, Dataset dataset, Cascades cascades, Progress progress) {
    double[] appeal = new double[cascades.count()];
    for (int c = 0; c < appeal.length; c++) {
      int direct = 0;
      int relayed = 0;
      for (int event = cascades.start(c); event < cascades.end(c); event++) {
        direct += cascades.parent(event) == 0 ? 1 : 0;
        relayed += cascades.parent(event) > 0 ? 1 : 0;
      }
      double fit = Math.min(1, READABLE / cascades.size(c));
      appeal[c] = (cascades.size(c) + 5.0 * Math.min(direct, relayed)) * fit * fit;
    }
    return figure(model, dataset, cascades, Sorted.best(appeal), progress);
  }

  private static Figure figure(
      CascadeModel model, Dataset dataset, Cascades cascades, int cascade, Progress progress) {
    Cascades only = cascades.select(new int[] {cascade});
    int count = only.events();
    int[] parents = parents(model, dataset, cascades, cascade, progress);
    RadialTree tree = RadialTree.of(parents);
    TimeSpan unit = TimeSpan.suiting(dataset.clock(), only.time(count - 1) - only.time(0));
    NetworkBuilder graph = new NetworkBuilder();
    for (int node = 0; node < count; node++) {
      int below = tree.descendants()[node];
      graph
          .user(dataset.users(), only.user(node), 1 + below, node == 0 ? 0 : below > 0 ? 1 : 2)
          .at(tree.x()[node], tree.y()[node])
          .appearing(unit.count(only.time(node) - only.time(0)));
      if (node > 0) {
        graph.edge(parents[node], node, 1, only.parent(node) == Ints.MISSING ? 1 : 0);
      }
    }
    return new Figure(
        "diffusion",
        Message.of("diffusion.graph", dataset.posts().id().get(only.post(0)))
            .marked(Message.Mark.IMPERSONAL),
        Message.of("diffusion.graph.caption"),
        graph.build(
            Message.each("diffusion.graph", "author", "relay", "leaf"),
            EDGE_STYLES,
            Message.of("diffusion.graph.time", unit.label())));
  }

  /** The position of each event's parent. Where the model has nothing to say, it is the root. */
  private static int[] parents(
      CascadeModel model, Dataset dataset, Cascades cascades, int cascade, Progress progress) {
    ParentShares shares = ParentShares.in(dataset, cascades, model);
    int root = cascades.start(cascade);
    int[] parents = new int[cascades.size(cascade)];
    double[] best = new double[parents.length];
    for (EventWindow window : shares.windows(cascade)) {
      progress.checkCancelled();
      shares.share(
          window,
          (event, parentEvent, share) -> {
            if (share > best[event - root]) {
              best[event - root] = share;
              parents[event - root] = parentEvent - root;
            }
          });
    }
    return parents;
  }
}
