package org.ripplescope.analysis.cascades.views;

import java.util.List;
import java.util.function.IntPredicate;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.analysis.cascades.tree.TreeFigure;
import org.ripplescope.analysis.cascades.tree.TreeLayout;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The repost tree of one cascade, divided at the moment of a forecast. */
public final class ForecastTree {
  private static final int SEEN = 0;
  private static final int FORESEEN = 1;
  private static final int MISSED = 2;

  private final Dataset dataset;
  private final Tree tree;

  /** Takes the cascade as the only one of {@code cascade}. */
  public ForecastTree(CascadeModel model, Dataset dataset, Cascades cascade, Progress progress) {
    this.dataset = dataset;
    tree = Diffusion.tree(model, dataset, cascade, 0, progress);
  }

  /**
   * The tree as it stood then, with what followed.
   *
   * @param members how many events the forecast has seen
   * @param listed whether it lists the user of an event
   */
  public Figure after(int members, IntPredicate listed, Message post) {
    Figure whole =
        TreeFigure.of(
            "forecast-tree",
            dataset,
            tree,
            TreeLayout.RADIAL,
            event -> event < members ? SEEN : listed.test(event) ? FORESEEN : MISSED,
            List.of(
                Message.of("forecast.tree.seen"),
                Message.of("forecast.tree.foreseen"),
                Network.faint(Message.of("forecast.tree.missed"))));
    // The moment is the forecast's, so the tree gets no time bar of its own.
    Network network = (Network) whole.plot();
    return whole
        .withPlot(network.with(network.nodes().timeless(), network.view()))
        .named(
            whole.name(),
            Message.of("forecast.tree"),
            Message.of("forecast.tree.caption", post, members));
  }
}
