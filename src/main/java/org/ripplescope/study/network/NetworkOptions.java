package org.ripplescope.study.network;

import java.util.List;
import java.util.Optional;
import org.ripplescope.data.Dataset;
import org.ripplescope.graph.Estimates;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.Progress;

/** The settings of the network study. */
public final class NetworkOptions {
  static final Option<Optional<TieKind>> TIES =
      Option.auto("network.option.ties", new Domain.Choice<>(TieKind.class));
  static final Option<Boolean> WEIGHTED = Option.flag("network.option.weighted", false);
  static final Option<Boolean> UNDIRECTED = Option.flag("network.option.undirected", false);
  static final Option<String> WHERE = Option.text("network.option.where", "");
  static final Option<String> TEXT = Option.text("network.option.text", "");
  static final Option<String> BY = Option.text("network.option.by", "");
  static final Option<Double> RESOLUTION = Option.real("network.option.resolution", 1, 0.01, 100);
  static final Option<Boolean> EXACT = Option.flag("network.option.exact", false).asAdvanced();
  static final Option<Integer> RESTARTS =
      Option.whole("network.option.restarts", 4, 2, 100).asAdvanced();
  static final Option<Optional<Integer>> RANDOM =
      Option.auto("network.option.random-networks", new Domain.Whole(2, 1000)).asAdvanced();
  static final Option<Optional<Integer>> DRAWN =
      Option.auto("network.option.drawn", new Domain.Whole(2, 2_000_000)).asAdvanced();
  static final Option<String> AROUND = Option.users("network.option.surroundings").asAdvanced();
  public static final Option<Integer> STEPS =
      Option.whole("network.option.steps", 1, 1, 3).asAdvanced();

  static final List<Option<?>> ALL =
      List.of(
          TIES,
          WEIGHTED,
          UNDIRECTED,
          WHERE,
          TEXT,
          BY,
          RESOLUTION,
          EXACT,
          RESTARTS,
          RANDOM,
          DRAWN,
          AROUND,
          STEPS);

  private NetworkOptions() {}

  /** The ties that the options choose of a dataset. */
  public static Ties ties(Dataset whole, Options options, Progress progress) {
    Selection selection = Selection.of(options.get(WHERE), options.get(TEXT));
    TieKind kind = options.get(TIES).or(() -> TieKind.usual(whole)).orElse(TieKind.FOLLOWS);
    Dataset data = whole;
    if (!selection.isAll()) {
      // A condition on users' columns chooses the users, and not the posts that they wrote.
      DatasetRows rows =
          selection.text().isEmpty() && selection.fits(DatasetRows.USERS.of(whole))
              ? DatasetRows.USERS
              : DatasetRows.suiting(selection, whole);
      data = rows.keep(whole, selection.rows(rows.of(whole), progress));
    }
    return Ties.of(data, kind, options.get(UNDIRECTED));
  }

  /** The work that betweenness may take, in visits of an edge: a few seconds. */
  static double budget(Options options, Graph graph) {
    return options.get(EXACT) ? Estimates.EXACT : 5e8 + 700.0 * graph.nodes();
  }

  /** The same for distances, whose estimates settle sooner. */
  static double distanceBudget(Options options) {
    return options.get(EXACT) ? Estimates.EXACT : 2e8;
  }
}
