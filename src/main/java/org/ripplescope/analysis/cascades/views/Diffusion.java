package org.ripplescope.analysis.cascades.views;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.ParentShares;
import org.ripplescope.analysis.cascades.influence.EventWindow;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.analysis.cascades.tree.TreeFigure;
import org.ripplescope.analysis.cascades.tree.TreeLayout;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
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
    return figure(dataset, tree(model, dataset, post, progress));
  }

  public static Tree tree(CascadeModel model, Dataset dataset, String post, Progress progress) {
    Cascades cascades = Cascades.of(dataset);
    int row = dataset.posts().id().indexOf(post);
    int cascade =
        IntStream.range(0, cascades.count())
            .filter(c -> cascades.post(c) == row)
            .findFirst()
            .orElseThrow(() -> InputException.of("diffusion.no-cascade", post));
    return tree(model, dataset, cascades, cascade, progress);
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
    return figure(dataset, tree(model, dataset, cascades, Sorted.best(appeal), progress));
  }

  private static Figure figure(Dataset dataset, Tree tree) {
    return TreeFigure.of("diffusion", dataset, tree, TreeLayout.RADIAL);
  }

  /** Where the model has nothing to say of a member's parent, it is the root. */
  static Tree tree(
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
    return Tree.inferred(cascades, cascade, parents);
  }
}
