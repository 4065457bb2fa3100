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
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.PageRank;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Tables 1 to 4 of Wu, Du and Su (2013): the leading users by each measure. */
public final class PaperTables {
  private static final String HELP = "drivers.column";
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
    Users users = campaign.users();
    TableBuilder<Integer> table =
        Table.over(HELP, top(scores))
            .ranks()
            .user("user", users, user -> user)
            .names(users)
            .count("followers", campaign.channels().followers()::degree)
            .measure("pagerank", user -> pageRank[user]);
    double[] interest = campaign.interest();
    if (interest != null) {
      table
          .share("interest", user -> interest[user])
          .count("interest_place", user -> place(interest, user));
    }
    return table
        .count("ir_place", user -> place(influence, user))
        .build(name, "drivers.table." + name);
  }

  private Table byAlpha(Progress progress) {
    TableBuilder<Integer> table = Table.over(HELP, Math.min(ROWS, pageRank.length)).ranks();
    for (int i = 0; i < ALPHAS.length; i++) {
      Progress part = progress.slice((double) i / ALPHAS.length, (i + 1.0) / ALPHAS.length);
      table
          .text(
              "alpha_" + Column.Numbers.exact(ALPHAS[i]),
              naming(),
              leaders(InfluentialRank.of(campaign, ALPHAS[i], part)))
          .titled(Message.of("term.alpha", ALPHAS[i]))
          .help("drivers.column.alpha", ALPHAS[i]);
    }
    return table.build("top-by-alpha", "drivers.table.top-by-alpha");
  }

  private Table sideBySide(Options options, Progress progress) {
    int count = Math.max(ROWS, options.get(PaperMethods.CANDIDATES));
    int[] candidates = Sorted.top(influence, count);
    DoubleArrayList reach = new DoubleArrayList();
    new BayesianNetwork(campaign.goal(), options)
        .activate(candidates, z -> reach.add(JointActivation.reach(campaign.goal(), z)), progress);
    return Table.over(HELP, top(reach.toDoubleArray()))
        .ranks()
        .user("user", campaign.users(), c -> candidates[c])
        .names(campaign.users())
        .measure("own_reach", reach::getDouble)
        .text("by_ir", naming(), leaders(influence))
        .text("by_pagerank", naming(), leaders(pageRank))
        .build("top-reach", "drivers.table.top-reach", candidates.length);
  }

  /** Users go by name where the data has names; ids can be linked instead. */
  private Role naming() {
    return campaign.users().name().anyPresent() ? Role.NAME : Role.USER;
  }

  private Texts leaders(double[] scores) {
    return campaign.users().labels(top(scores));
  }

  private static int[] top(double[] scores) {
    return Sorted.top(scores, ROWS);
  }

  private static double place(double[] scores, int user) {
    return 1.0 + Arrays.stream(scores).filter(score -> score > scores[user]).count();
  }
}
