package org.ripplescope.analysis.drivers.views;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.paper.BayesianNetwork;
import org.ripplescope.analysis.drivers.paper.InfluentialRank;
import org.ripplescope.analysis.drivers.paper.JointActivation;
import org.ripplescope.analysis.drivers.paper.PaperMethods;
import org.ripplescope.data.Users;
import org.ripplescope.graph.PageRank;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Tables 1 to 4 of Wu, Du and Su (2013): the leading users by each measure. */
public final class PaperTables {
  private static final int ROWS = 10;
  private static final double[] ALPHAS = {0, 0.2, 0.4, 0.6, 0.8, 1};

  private final Campaign campaign;
  private final double[] pageRank;
  private final double[] influence;

  private PaperTables(Campaign campaign, double alpha, Progress progress) {
    this.campaign = campaign;
    pageRank = PageRank.of(campaign.channels().followees(), progress.slice(0, 0.5));
    influence = InfluentialRank.of(campaign, alpha, progress.slice(0.5, 1));
  }

  /** Table 1 needs a topic, and is left out without one. */
  public static Report of(Campaign campaign, Options options, Progress progress) {
    progress.stage(Message.of("drivers.stage.tables"));
    PaperTables tables =
        new PaperTables(campaign, options.get(PaperMethods.ALPHA), progress.slice(0, 0.3));
    List<Item> items = new ArrayList<>();
    double[] interest = campaign.interest();
    if (interest != null) {
      items.add(tables.leaders("top-interest", interest));
    }
    items.add(tables.leaders("top-pagerank", tables.pageRank));
    items.add(tables.byAlpha(progress.slice(0.3, 0.7)));
    items.add(tables.sideBySide(options, progress.slice(0.7, 1)));
    return Report.of(items);
  }

  private Table leaders(String name, double[] scores) {
    int[] top = top(scores);
    List<Column> columns = DriverColumns.ranked(campaign.users(), top);
    columns.add(DriverColumns.followers(campaign, top));
    columns.add(DriverColumns.numbers("pagerank", top.length, i -> pageRank[top[i]]));
    double[] interest = campaign.interest();
    if (interest != null) {
      columns.add(DriverColumns.numbers("interest", top.length, i -> interest[top[i]]));
      columns.add(
          DriverColumns.numbers("interest_place", top.length, i -> place(interest, top[i])));
    }
    columns.add(DriverColumns.numbers("ir_place", top.length, i -> place(influence, top[i])));
    return DriverColumns.table(name, columns);
  }

  private Table byAlpha(Progress progress) {
    List<Column> columns = new ArrayList<>();
    columns.add(Column.ranks(DriverColumns.help("rank"), Math.min(ROWS, pageRank.length)));
    for (int i = 0; i < ALPHAS.length; i++) {
      Progress part = progress.slice((double) i / ALPHAS.length, (i + 1.0) / ALPHAS.length);
      columns.add(
          names(
              "alpha_" + Column.Numbers.exact(ALPHAS[i]),
              Message.of("drivers.column.alpha", ALPHAS[i]),
              top(InfluentialRank.of(campaign, ALPHAS[i], part))));
    }
    return DriverColumns.table("top-by-alpha", columns);
  }

  private Table sideBySide(Options options, Progress progress) {
    int count = Math.max(ROWS, options.get(PaperMethods.CANDIDATES));
    int[] candidates = Sorted.top(influence, count);
    DoubleArrayList reach = new DoubleArrayList();
    new BayesianNetwork(campaign.goal(), options)
        .activate(candidates, z -> reach.add(JointActivation.reach(campaign.goal(), z)), progress);
    int[] best = top(reach.toDoubleArray());
    List<Column> columns =
        DriverColumns.ranked(
            campaign.users(), Arrays.stream(best).map(c -> candidates[c]).toArray());
    columns.add(DriverColumns.numbers("own_reach", best.length, i -> reach.getDouble(best[i])));
    columns.add(names("by_ir", DriverColumns.help("by_ir"), top(influence)));
    columns.add(names("by_pagerank", DriverColumns.help("by_pagerank"), top(pageRank)));
    return DriverColumns.table("top-reach", columns, candidates.length);
  }

  /** Users by name where the data has names; ids can be linked instead. */
  private Column names(String name, Message help, int[] rows) {
    Users users = campaign.users();
    Column.Role role = users.name().anyPresent() ? Column.Role.PLAIN : Column.Role.USER;
    return Column.ids(name, help, role, users.labels(rows));
  }

  private static int[] top(double[] scores) {
    return Sorted.top(scores, ROWS);
  }

  private static double place(double[] scores, int user) {
    return 1.0 + Arrays.stream(scores).filter(score -> score > scores[user]).count();
  }
}
